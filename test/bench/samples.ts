// Made-up requirements documents with the mix of real ones: prose, lists, tables, comments and a third questions.
const WORDS =
  `the a of to and in for each must should member loan branch record system request notice report desk copy hold
  fee catalogue service staff within before after every daily shown kept sent checked approved returned`.split(/\s+/);

export function writer(seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const words = (count: number) => Array.from({ length: count }, () => WORDS[below(WORDS.length)]).join(' ');
  const sentence = () =>
    `The ${words(4 + below(8))} ${['', '', '', '`code` ', '**firm** ', '“so” '][below(6)]}${words(3)}.`;
  const prose = (count: number) => Array.from({ length: count }, sentence).join(' ');
  return { below, words, sentence, prose };
}

export const NOW = { now: '2026-03-05T10:00:00Z' };
export const SIGNATURE = { date: '2026-03-05', author: 'Product Owner' };

export const idOf = (number: number) => `Q-${String(number).padStart(3, '0')}`;

export function question(number: number, { status = 'Open', answered = number % 3 > 0, sections = 8 } = {}): string {
  const { words, prose } = writer(number);
  const answer = answered ? `${prose(2)}\n\n- ${words(6)}\n- ${words(5)}\n` : '';
  const target = (step: number) => 2 + ((number + step) % sections);
  return `#### ${idOf(number)}: About ${words(3)}

**Status:** ${status}  
**Asked by:** Requirements Agent  
**Date:** 2026-03-02  

**Question:**  
${prose(1)} Is case ${number} ${words(7)}?

**Answer:**  
${answer}
**Integration Targets:**  
- Section ${target(0)}: Area ${target(0)} (${words(3)})
- Section ${target(1)}

---

`;
}

function area(number: number, requirements: number): string {
  const { words, prose, sentence } = writer(number * 7919);
  const requirement = (index: number) => `### FR-${number}${index}: ${words(3)}

**Description:** ${prose(2)}  
**Priority:** High

- [ ] ${sentence()}
- [ ] ${sentence()}

`;
  return `## ${number}. Area ${number}

<!-- ${words(12)} -->

${prose(3)} See ${idOf(1)}.

| Item | Owner | Detail |
|------|-------|--------|
| ${words(2)} | Staff | ${words(8)} |
| ${words(2)} | Staff | ${words(8)} |

${Array.from({ length: requirements }, (_, index) => requirement(index)).join('')}---

`;
}

export function requirements(questions: string, sections = 8, perSection = 3): string {
  const areas = Array.from({ length: sections }, (_, index) => area(index + 2, perSection)).join('');
  const history =
    '| Version | Date | Author | Changes |\n|---|---|---|---|\n| 0.1 | 2026-03-01 | Product Owner | Draft |';
  return `# Requirements\n\n## 1. Control\n\n### Revision History\n\n${history}\n\n${areas}## 99. Risks\n\n### Open Questions\n\n${questions}`;
}

export const repeat = (count: number, make: (number: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index + 1)).join('');

/** A valid document of about this many kilobytes. */
export function realistic(kilobytes: number): string {
  const sections = Math.round(kilobytes * 0.37);
  return requirements(
    repeat(Math.round(kilobytes * 0.6), (number) => question(number, { sections })),
    sections,
  );
}

export const OPENING = '<question_claude number=1>\n    <text>\n    Which queue should we use?\n    </text>\n';
const block = (name: string, text: string) =>
  `    <${name}>\n        <text>\n        ${text}\n        </text>\n    </${name}>\n`;

export function conversation(turns: number): string {
  const exchange = (index: number) =>
    block('user_response', `Why does \`drain()\` stall on batch ${index}?`) +
    block(
      'response_claude',
      'It waits for an acknowledgement.\n        - Raise the limit, or\n        - send in parts.',
    );
  return `${OPENING}${Array.from({ length: turns / 2 }, (_, index) => exchange(index)).join('')}</question_claude>\n`;
}

export function done<T>(result: { ok: boolean; value?: T; error?: { message: string } }): T {
  if (!result.ok) throw new Error(result.error?.message);
  return result.value as T;
}
