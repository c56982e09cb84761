import { keyOf, toPattern } from '../../text/wording.js';
import { FIELD_NAMES, type FieldName, LABELS, STATUSES, type Status } from '../format/question.js';
import { ENGLISH, type Vocabulary } from '../format/vocabulary.js';

/** What a label or a column header stands for. */
export interface Meaning {
  readonly name: FieldName | undefined;
  /** `added` words came by option: the linter accepts them like the canonical one. */
  readonly kind: 'canonical' | 'added' | 'synonym' | 'note';
  readonly decides: boolean;
}

export interface LabelMeaning {
  /** `undefined` for a label that the vocabulary does not have. */
  readonly meaning: Meaning | undefined;
  /** Whether it says more than the vocabulary's word, as `Decision (March)` does. */
  readonly qualified: boolean;
}

/** Looks up keys among entries, of which those that end in ` *` match whatever starts with them. */
export class Phrases<T = true> {
  private readonly whole = new Map<string, T>();
  private readonly starts: [string, T][] = [];

  add(entries: readonly string[] | undefined, value: T): this {
    for (const entry of entries ?? []) {
      const key = keyOf(entry);
      if (key === '') continue;
      if (!this.whole.has(key)) this.whole.set(key, value);
      if (entry.endsWith(' *')) this.starts.push([`${key} `, value]);
    }
    return this;
  }

  exact(key: string): T | undefined {
    return this.whole.get(key);
  }

  get(key: string): T | undefined {
    const whole = this.whole.get(key);
    if (whole !== undefined) return whole;
    for (const entry of this.starts) if (key.startsWith(entry[0])) return entry[1];
    return undefined;
  }

  find(test: (key: string) => boolean): T | undefined {
    for (const [key, value] of this.whole) if (test(key)) return value;
    return undefined;
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }
}

/** A vocabulary, ready for look-ups. */
export interface Lexicon {
  readonly sections: readonly (readonly string[])[];
  readonly exactSections: Phrases;
  readonly sectionHints: Phrases;
  /** Matches a key that has a word which some section title needs, so that other titles are passed over quickly. */
  readonly sectionWord: RegExp;
  readonly asides: Phrases;
  readonly histories: Phrases;
  readonly labels: Phrases<Meaning>;
  /** Matches a header that could name the question column, so that other tables are passed over quickly. */
  readonly questionWord: RegExp;
  /** What the labels of one document have meant so far, since it uses a few of them many times. */
  readonly seenLabels: Map<string, LabelMeaning>;
  readonly columns: Phrases<'id' | 'title'>;
  readonly statuses: Phrases<Status>;
  readonly addedStatuses: Phrases;
  readonly statusSymbols: readonly (readonly [string, Status])[];
  readonly placeholders: Phrases;
  readonly prompts: Phrases;
  readonly leanings: Phrases;
  readonly empties: Phrases;
  readonly leadingStatus: RegExp;
  readonly statusMark: RegExp;
}

const WORDY = /[\p{L}\p{N}]/u;
const NOT_WORD = String.raw`(?![\p{L}\p{N}])`;
/** Where a mark may open: at the start, in brackets or bold, or after punctuation that sets it off. */
const MARK_OPENER = String.raw`(^|[([]|\?\*\* |\*\*|[—–|→?:.] ?| --? |~~ )[*_]{0,2}`;

type Lists = Exclude<keyof Vocabulary, 'labels' | 'statuses'>;

function compile(added: Vocabulary): Omit<Lexicon, 'seenLabels'> {
  const all = (list: Lists): string[] => [...(added[list] ?? []), ...ENGLISH[list]];
  const phrases = (...lists: Lists[]): Phrases => new Phrases().add(lists.flatMap(all), true);
  const labels = new Phrases<Meaning>();
  for (const name of FIELD_NAMES) labels.add([LABELS[name]], { name, kind: 'canonical', decides: false });
  labels.add(added.decisions, { name: 'answer', kind: 'added', decides: true });
  for (const name of FIELD_NAMES) labels.add(added.labels?.[name], { name, kind: 'added', decides: false });
  for (const name of FIELD_NAMES) labels.add(ENGLISH.labels[name], { name, kind: 'synonym', decides: false });
  labels.add(ENGLISH.decisions, { name: 'answer', kind: 'synonym', decides: true });
  labels.add(all('notes'), { name: undefined, kind: 'note', decides: false });
  const columns = new Phrases<'id' | 'title'>();
  for (const name of ['id', 'title'] as const) columns.add(added.labels?.[name], name).add(ENGLISH.labels[name], name);
  return {
    sections: all('sections').map((phrase) => keyOf(phrase).split(' ')),
    exactSections: phrases('exactSections', 'sections'),
    sectionHints: phrases('sectionHints'),
    sectionWord: new RegExp(
      [...all('sections'), ...all('sectionHints')]
        .map((phrase) => toPattern(keyOf(phrase).split(' ').at(-1) ?? ''))
        .join('|'),
    ),
    asides: phrases('asides', 'histories'),
    histories: phrases('histories'),
    labels,
    questionWord: new RegExp(
      [...(added.labels?.question ?? []), ...ENGLISH.labels.question]
        .map((label) => toPattern(keyOf(label).split(' ')[0] ?? ''))
        .join('|'),
      'iu',
    ),
    columns,
    ...compileStatuses(added),
    placeholders: phrases('placeholders'),
    prompts: phrases('prompts'),
    leanings: phrases('leanings'),
    empties: phrases('empties'),
  };
}

function compileStatuses(
  added: Vocabulary,
): Pick<Lexicon, 'statuses' | 'addedStatuses' | 'statusSymbols' | 'leadingStatus' | 'statusMark'> {
  const entries = [added.statuses, ENGLISH.statuses].flatMap((table) =>
    STATUSES.flatMap((status) => (table?.[status] ?? []).map((word) => [word, status] as const)),
  );
  const statuses = new Phrases<Status>();
  for (const [word, status] of entries) statuses.add([word], status);
  const anyWord = entries
    .filter(([word]) => WORDY.test(word))
    .map(([word]) => toPattern(keyOf(word)).replaceAll(' ', "[ '’_-]"))
    .sort((a, b) => b.length - a.length)
    .join('|');
  return {
    statuses,
    addedStatuses: new Phrases().add(
      STATUSES.flatMap((status) => added.statuses?.[status] ?? []),
      true,
    ),
    statusSymbols: entries.filter(([word]) => word.trim() !== '' && !WORDY.test(word)),
    leadingStatus: new RegExp(String.raw`^[^\p{L}\p{N}]{0,12}(${anyWord})${NOT_WORD}`, 'iu'),
    statusMark: new RegExp(`${MARK_OPENER}(${anyWord})${NOT_WORD}`, 'giu'),
  };
}

const BUILT_IN = compile({});

export function lexiconOf(added: Vocabulary | undefined): Lexicon {
  return { ...(added === undefined ? BUILT_IN : compile(added)), seenLabels: new Map() };
}
