import { isOwnPath, spellingsOf } from '../../text/paths.js';
import { distance, nearest } from '../../text/wording.js';
import { AND } from '../language/english-grammar.js';
import { keyOf } from '../language/keys.js';
import { type Node, titleOf } from '../read/outline/node.js';
import type { Reading } from '../read/reading.js';
import { Catalogue, inOrder, titleKey } from './section-catalogue.js';
import { type Form, fileOfTarget, formOf, unescapeTarget, withoutNotes } from './target-syntax.js';

/** The sections that a target names, or that it might name. A `missing` one has none. */
export interface Match {
  readonly kind: 'resolved' | 'ambiguous' | 'missing';
  readonly nodes: readonly Node[];
  /** Where a missing one says that it is, if that is another file. */
  readonly elsewhere?: { readonly file: string; readonly rest: string };
}

const MISSING: Match = { kind: 'missing', nodes: [] };
const CONJUNCTION = new RegExp(` ${AND} | & |[/,:] ?`);
const RANGE_END = /\d\)$/;
const GOES_ON = /^[-.][\p{L}\p{N}]/u;
const MAX_SUGGESTIONS = 3;

function matchOf(nodes: readonly Node[]): Match {
  return { kind: nodes.length === 0 ? 'missing' : nodes.length === 1 ? 'resolved' : 'ambiguous', nodes };
}

function remember(known: Map<string, Match>, key: string, find: () => Match): Match {
  const match = known.get(key) ?? find();
  known.set(key, match);
  return match;
}

/** Finds the sections that targets name. It never guesses. */
export class Resolver {
  private readonly catalogue: Catalogue;
  private readonly byTarget = new Map<string, Match>();
  /** Many targets differ in their notes alone. */
  private readonly byName = new Map<string, Match>();

  constructor(private readonly reading: Reading) {
    this.catalogue = new Catalogue(reading);
  }

  resolve(target: string): Match {
    return remember(this.byTarget, target, () => {
      const text = unescapeTarget(target);
      if (text.length > this.reading.context.maxInlineLength) return MISSING;
      const elsewhere = fileOfTarget(text);
      if (elsewhere === undefined) return this.find(text);
      const { path } = this.reading.options;
      if (elsewhere.file === '' || spellingsOf(elsewhere.file).some((file) => isOwnPath(path, file)))
        return this.find(elsewhere.rest);
      // A section may be called `AGENTS.md`, or `Changes in README.md`.
      const titled = matchOf(
        this.catalogue.withTitle(titleKey(keyOf(titleOf(this.reading.context, text).title)), false),
      );
      return titled.kind === 'missing' || text.startsWith('[') ? { ...MISSING, elsewhere } : titled;
    });
  }

  /** The sections whose titles are nearest to a target's by edit distance. One with its number comes first. */
  suggest(target: string): Node[] {
    if (this.resolve(target).elsewhere !== undefined) return [];
    const { number, title } = titleOf(this.reading.context, withoutNotes(unescapeTarget(target)).at(-1)?.text ?? '');
    const key = keyOf(title);
    const score = (node: Node): number => {
      if (key === '') return Math.abs(Number.parseFloat(node.number ?? '0') - Number.parseFloat(number ?? '0'));
      const apart = Math.min(distance(key, node.key), distance(key, node.key.slice(0, key.length)) + 0.5);
      return number !== null && node.number === number ? Math.min(apart, 1) : apart;
    };
    const content = this.catalogue.sections.filter(
      (node) => node.section === undefined && (key !== '' || node.number !== null),
    );
    return nearest(content, score, MAX_SUGGESTIONS);
  }

  private find(target: string): Match {
    const forms = withoutNotes(target);
    for (const [index, { text, note }] of forms.entries()) {
      // Words in brackets can only be part of a name where some title has brackets, or they are a range.
      if (!this.catalogue.hasBrackets && forms[index + 1]?.note.startsWith('(') && !RANGE_END.test(text)) continue;
      const match = remember(this.byName, text, () => this.findForm(formOf(text), text));
      if (match.kind === 'missing') continue;
      if (note === '' || (!this.catalogue.hasBrackets && text.includes(': '))) return match;
      const { number, title } = titleOf(this.reading.context, text);
      // `Latency (p99)` does not name `Latency (p95)`.
      if (note.startsWith('(') && number === null && match.nodes.every((node) => node.title.startsWith(`${title} (`))) {
        continue;
      }
      // In `Section 8 (Goals)` the brackets may hold a title, which then has to agree.
      const named = match.kind === 'resolved' && title === '' ? this.findStep(`${text} ${note}`) : MISSING;
      return named.kind === 'missing' ? match : named;
    }
    return MISSING;
  }

  private findForm(form: Form, text: string): Match {
    switch (form.kind) {
      case 'anchor': {
        const node = this.catalogue.withSlug(form.slug);
        return node === undefined ? MISSING : matchOf([node]);
      }
      case 'range':
        return this.findRange(form);
      case 'several':
        return this.findEach(form.numbers);
      case 'path': {
        const whole = this.findStep(text);
        return whole.kind === 'resolved' || form.steps.length === 1 ? whole : this.findPath(form.steps);
      }
    }
  }

  private findEach(numbers: readonly string[]): Match {
    const matches = numbers.map((number) => matchOf(this.catalogue.withNumber(number)));
    if (matches.length === 0) return MISSING;
    return (
      matches.find(({ kind }) => kind !== 'resolved') ?? {
        kind: 'resolved',
        nodes: inOrder(matches.flatMap(({ nodes }) => nodes)),
      }
    );
  }

  private findRange({ from, to, open }: Extract<Form, { kind: 'range' }>): Match {
    const parent = from.slice(0, from.lastIndexOf('.') + 1);
    const [first, last] = [Number(from.slice(parent.length)), Number(to.slice(parent.length))];
    if (!to.startsWith(parent) || !Number.isInteger(last) || last < first) return MISSING;
    const { catalogue } = this;
    const numbers = catalogue.numbersBetween(parent, first, last);
    const hasEnds = open || [from, to].every((end) => catalogue.withNumber(end).length > 0);
    return hasEnds ? this.findEach([...new Set(numbers)]) : MISSING;
  }

  private findPath(steps: readonly string[]): Match {
    let nodes = this.findStep(steps[0] as string).nodes;
    let agrees = true;
    for (const step of steps.slice(1)) {
      const matches = nodes.map((within) => this.findStep(step, within));
      agrees &&= matches.every(({ kind }) => kind !== 'ambiguous');
      nodes = inOrder(matches.flatMap((match) => match.nodes));
    }
    const { number } = titleOf(this.reading.context, steps[0] as string);
    agrees &&= number === null || this.findStep(steps[0] as string).kind === 'resolved';
    return agrees || nodes.length === 0 ? matchOf(nodes) : { kind: 'ambiguous', nodes };
  }

  /** Finds one section by its number, its title, or both. */
  private findStep(text: string, within?: Node): Match {
    const { catalogue } = this;
    const { number, title } = titleOf(this.reading.context, text);
    if (number === null) return matchOf(this.findTitle(title, within));
    const numbered = catalogue.withNumber(number, within);
    if (title === '' || (numbered.length === 1 && numbered[0]?.title === title)) return matchOf(numbered);
    if (!catalogue.hasNumbers) return matchOf(catalogue.withTitle(titleKey(keyOf(title)), false, within));
    const key = titleKey(keyOf(title));
    const tries: (() => Node[])[] = [
      () => numbered.filter((node) => titleKey(node.key) === key),
      () => numbered.flatMap((node) => catalogue.withTitle(key, false, node)),
      () => numbered.filter((node) => titleKey(node.key).startsWith(`${key} `)),
      () => numbered.flatMap((node) => this.findTitle(title, node)),
      () => numbered.filter((node) => node.title.split(CONJUNCTION).some((part) => titleKey(keyOf(part)) === key)),
    ];
    for (const attempt of tries) {
      const nodes = attempt();
      if (nodes.length > 0) return matchOf(nodes);
    }
    const elsewhere = numbered.length === 0 ? [] : this.findTitle(title, within);
    return elsewhere.length === 0 ? MISSING : { kind: 'ambiguous', nodes: inOrder([...numbered, ...elsewhere]) };
  }

  private findTitle(title: string, within: Node | undefined): Node[] {
    const key = titleKey(keyOf(title));
    if (key === '') return [];
    const exact = this.catalogue.withTitle(key, false, within);
    if (exact.length > 0) return exact;
    // `FR-1` opens `FR-1: Login` but not `FR-1.2: Lockout`, and `Non` is not short for `Non-Goals`.
    const start = title.toLowerCase();
    const cutsWord = (whole: string): boolean => whole.startsWith(start) && GOES_ON.test(whole.slice(start.length));
    return this.catalogue.withTitle(key, true, within).filter((node) => !cutsWord(node.title.toLowerCase()));
  }
}
