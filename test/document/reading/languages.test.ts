import { describe, expect, test } from 'vitest';
import { fixDocument } from '../../../src/index.js';
import { ask, plan } from '../samples.js';
import { briefly, entriesOf, statusesOf, table } from './cases.js';

/** Each has its words parted by ` | `. The labels are those of a question, a status, an answer, a date, an owner and a decision. */
const LANGUAGES = {
  English: {
    titles: 'Open Questions | Unresolved questions',
    asks: 'Do we charge?',
    reply: 'It is free',
    labels: 'Question | Status | Answer | Date | Owner | Decision',
    date: 'March 2, 2026',
    Open: 'Open | In review',
    Resolved: 'Resolved | Confirmed',
    Deferred: 'On hold',
    placeholder: 'TBD',
    none: 'None.',
    suggestion: 'Proposed',
    history: 'Revision History | Version | Date | Author | Changes',
  },
  Russian: {
    titles: 'Открытые вопросы | 7. Нерешённые вопросы',
    asks: 'Берём ли мы плату?',
    reply: 'Это бесплатно',
    labels: 'Вопрос | Статус | Ответ | Дата | Ответственный | Решение',
    date: '2 марта 2026',
    Open: 'Открыт | На обсуждении',
    Resolved: 'Решён | Закрыт',
    Deferred: 'Отложен',
    placeholder: 'Уточняется',
    none: 'Нет.',
    suggestion: 'Предложение',
    history: 'История изменений | Версия | Дата | Автор | Изменения',
  },
  Chinese: {
    titles: '开放问题 | 七、待确认问题 | 支付模块的开放问题',
    asks: '是否收费？',
    reply: '免费',
    labels: '问题 | 状态 | 回答 | 日期 | 负责人 | 决定',
    date: '2026年3月2日',
    Open: '待确认 | 讨论中 | 部分已确认',
    Resolved: '已确认 | 已解决',
    Deferred: '暂缓',
    placeholder: '待补充',
    none: '暂无。',
    suggestion: '建议',
    history: '修订记录 | 版本 | 日期 | 作者 | 变更内容',
  },
  Japanese: {
    titles: '未決事項 | 5. 未決事項一覧',
    asks: '料金を取るか',
    reply: '無料とする',
    labels: '質問 | 状態 | 回答 | 日付 | 担当 | 決定',
    date: '2026年3月2日',
    Open: '未決 | 検討中',
    Resolved: '確定済み | 解決済み | 解消済',
    Deferred: '保留',
    placeholder: '未定',
    none: '特になし',
    suggestion: '仮決定',
    history: '改訂履歴 | 版 | 日付 | 作成者 | 変更内容',
  },
  Korean: {
    titles: '미해결 질문 | 미해결질문 목록',
    asks: '요금을 받을까?',
    reply: '무료',
    labels: '질문 | 상태 | 답변 | 날짜 | 담당자 | 결정',
    date: '2026년 3월 2일',
    Open: '검토 중 | 검토중 | 결정 필요',
    Resolved: '결정 | 해결됨',
    Deferred: '보류',
    placeholder: '미정',
    none: '없음',
    suggestion: '잠정',
    history: '변경 이력 | 버전 | 날짜 | 작성자 | 변경 내용',
  },
  German: {
    titles: 'Offene Fragen | Offene technische Fragen',
    asks: 'Kostet es etwas?',
    reply: 'Es ist gratis',
    labels: 'Frage | Status | Antwort | Datum | Zuständig | Entscheidung',
    date: '2. März 2026',
    Open: 'offen | nicht geklärt',
    Resolved: 'geklärt | Erledigt',
    Deferred: 'vertagt',
    placeholder: 'steht noch aus',
    none: 'Keine.',
    suggestion: 'Vorschlag',
    history: 'Änderungshistorie | Version | Datum | Autor | Änderungen',
  },
  French: {
    titles: 'Questions ouvertes | Points en suspens',
    asks: 'Est-ce payant ?',
    reply: 'Il est gratuit',
    labels: 'Question | Statut | Réponse | Date | Responsable | Décision',
    date: '2 mars 2026',
    Open: 'Ouverte | À trancher',
    Resolved: 'Traité | Résolue',
    Deferred: 'Reporté',
    placeholder: 'À compléter',
    none: 'Aucune.',
    suggestion: 'Proposition',
    history: 'Historique des versions | Version | Date | Auteur | Modifications',
  },
  Spanish: {
    titles: 'Preguntas abiertas | Dudas pendientes',
    asks: '¿Se cobra?',
    reply: 'Es gratis',
    labels: 'Pregunta | Estado | Respuesta | Fecha | Responsable | Decisión',
    date: '2 de marzo de 2026',
    Open: 'Sin cerrar | Pendiente',
    Resolved: 'Resuelta | Cerrada',
    Deferred: 'Aplazada',
    placeholder: 'Por definir',
    none: 'Ninguna.',
    suggestion: 'Propuesta',
    history: 'Historial de cambios | Versión | Fecha | Autor | Cambios',
  },
  Portuguese: {
    titles: 'Questões em aberto | Perguntas abertas',
    asks: 'Há taxa?',
    reply: 'É grátis',
    labels: 'Pergunta | Situação | Resposta | Data | Responsável | Decisão',
    date: '2 de março de 2026',
    Open: 'Em aberto | Provisório',
    Resolved: 'Confirmado | Resolvida',
    Deferred: 'Adiada',
    placeholder: 'A definir',
    none: 'Nenhuma.',
    suggestion: 'Provisório',
    history: 'Histórico de revisões | Versão | Data | Autor | Alterações',
  },
};

describe.each(Object.entries(LANGUAGES))('%s', (_, words) => {
  const { asks, reply, suggestion } = words;
  const titles = words.titles.split(' | ');
  const [question, status, answer, date, owner, decision] = words.labels.split(' | ');
  const section = (body) => `## ${titles[0]}\n\n${body}\n`;
  const headed = (fields) => section(`### Q1: ${asks}\n\n${fields}`);

  test.each(titles)('has the title %s, in either normal form', (title) => {
    for (const form of ['NFC', 'NFD'])
      expect(briefly(`## ${title.normalize(form)}\n\n${asks}\n`)).toEqual([`Open: ${asks}`]);
  });

  test('has labels and columns', () => {
    const [labels, values] = [
      [question, status, answer, date, owner],
      [asks, words.Deferred, reply, words.date, 'Ann'],
    ];
    const expected = [{ question: asks, status: 'Deferred', answer: reply, date: '2026-03-02', owner: 'Ann' }];
    expect(entriesOf(headed(labels.map((label, at) => `**${label}：** ${values[at]}`).join('\n')))).toMatchObject(
      expected,
    );
    expect(entriesOf(section(table(labels.join(' | '), values.join(' | '))))).toMatchObject(expected);
  });

  test.each(['Open', 'Resolved', 'Deferred'])('has words for %s in a field, a mark and a heading', (expected) => {
    for (const word of words[expected].split(' | ')) {
      const sources = [
        headed(`**${status}:** ${word}`),
        section(`- [${word}] ${asks}`),
        section(`### ${word}\n\n- ${asks}`),
      ];
      expect([word, ...sources.map((source) => statusesOf(source))]).toEqual([word, expected, expected, expected]);
    }
  });

  test('has a placeholder, and a way to say that there are no questions', () => {
    expect(briefly(headed(`**${decision}:** ${words.placeholder}`))).toEqual([`Q1 Open: ${asks}`]);
    expect(briefly(section(`- ${words.none}`))).toEqual([]);
  });

  test('settles by a decision, and not by a suggestion', () => {
    expect(statusesOf(headed(`**${decision}:** ${reply}`))).toBe('Resolved');
    const suggested = [
      `**${suggestion}:** ${reply}`,
      `**${decision}:** ${suggestion}: ${reply}`,
      `**${decision} (${suggestion}):** ${reply}`,
      `**${decision}:** ${reply} (${suggestion})`,
    ];
    expect(suggested.map((fields) => statusesOf(headed(fields)))).toEqual(['Open', 'Open', 'Open', 'Open']);
  });

  test('has a history table', () => {
    const [title, ...columns] = words.history.split(' | ');
    const source = plan(ask({ status: 'open' }))
      .replace('Revision History', title)
      .replace('Version | Date | Author | Changes', columns.join(' | '));
    expect(fixDocument(source, { date: '2026-04-09', author: 'Ann' }).text).toContain(
      '| Draft |\n| 0.2 | 2026-04-09 | Ann |',
    );
  });
});
