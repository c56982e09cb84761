import { groupBy, once } from '../../text/collections.js';
import { firstIndex } from '../../text/position.js';
import { AND } from '../language/english-grammar.js';
import { keyOf } from '../language/keys.js';
import { isOutlined, type Node } from '../read/outline/node.js';
import type { Reading } from '../read/reading.js';
import { anchorKey, anchorsOf } from './anchors.js';

const SPARE_ZEROS = /^0+(?=\d)|\.0$/g;
const ZERO_STEP = /\.0{1,9}$/;

interface Listing {
  readonly key: string;
  readonly node: Node;
}

/** No caller can use more, and the bound keeps a document full of one title linear. */
const MAX_MATCHES = 100;

/** A title's key without its conjunctions, so that `stakeholders_users` names `Stakeholders and Users`. */
export function titleKey(key: string): string {
  return key.replaceAll(` ${AND} `, ' ');
}

/** The sections of a document by number, title and anchor. */
export class Catalogue {
  readonly sections: readonly Node[];
  readonly hasBrackets: boolean;
  private readonly numbered = new Map<string, Node[]>();
  /** By key, then in source order. */
  private titles: readonly Listing[] | undefined;
  private slugs: Map<string, Node> | undefined;
  /** A range covers the document's content, so it passes over the questions. */
  private readonly series = once(() => {
    const steps = this.sections.flatMap(({ number, section }, index) => {
      if (number === null || section !== undefined) return [];
      // `2.0` is both the second section and a step of it.
      return [...new Set([number, number.replace(ZERO_STEP, '')])].flatMap((written) => {
        const parent = written.slice(0, written.lastIndexOf('.') + 1);
        const own = Number(written.slice(parent.length));
        return Number.isInteger(own) ? [{ parent, own, number, index }] : [];
      });
    });
    return groupBy(
      steps.sort((a, b) => a.own - b.own),
      ({ parent }) => parent,
    );
  });

  constructor(private readonly reading: Reading) {
    this.sections = reading.nodes.filter(isOutlined);
    this.hasBrackets = this.sections.some(({ title }) => title.includes('('));
    for (const node of this.sections) {
      if (node.number === null) continue;
      const same = this.numbered.get(canonical(node.number)) ?? [];
      this.numbered.set(canonical(node.number), same);
      if (same.length < MAX_MATCHES) same.push(node);
    }
  }

  get hasNumbers(): boolean {
    return this.numbered.size > 0;
  }

  withNumber(number: string, within?: Node): Node[] {
    return (this.numbered.get(canonical(number)) ?? []).filter(
      (node) => within === undefined || isInside(node, within),
    );
  }

  /** The numbers from `first` to `last` after a `parent` such as `2.`, as they are written. */
  numbersBetween(parent: string, first: number, last: number): string[] {
    const series = this.series().get(parent) ?? [];
    const past = (limit: number): number => firstIndex(series.length, (index) => (series[index]?.own ?? 0) > limit);
    return series
      .slice(past(first - 1), past(last))
      .sort((a, b) => a.index - b.index)
      .map(({ number }) => number);
  }

  /** The sections with this title, or, if `shortened`, whose title goes on after it. */
  withTitle(key: string, shortened: boolean, within?: Node): Node[] {
    this.titles ??= this.sections.map((node) => ({ key: titleKey(node.key || keyOf(node.title)), node })).sort(byKey);
    const { titles } = this;
    const start = shortened ? `${key} ` : key;
    const matches = (listed: string): boolean => (shortened ? listed.startsWith(start) : listed === key);
    const first = firstIndex(titles.length, (index) => (titles[index] as Listing).key >= start);
    const end = firstIndex(titles.length, (index) => index >= first && !matches((titles[index] as Listing).key));
    if (within === undefined) {
      return inOrder(titles.slice(first, Math.min(end, first + MAX_MATCHES)).map(({ node }) => node));
    }
    const { index, endIndex } = within.heading;
    // Whichever is shorter is walked: the matches, or the subsections.
    const found =
      end - first < endIndex - index
        ? titles.slice(first, end).flatMap(({ node }) => (isInside(node, within) ? [node] : []))
        : this.reading.nodes
            .slice(index + 1, endIndex)
            .filter((node) => isOutlined(node) && matches(titleKey(node.key)));
    return inOrder(found).slice(0, MAX_MATCHES);
  }

  withSlug(slug: string): Node | undefined {
    if (this.slugs === undefined) {
      const { page, context } = this.reading;
      const anchors = anchorsOf(page, context.maxInlineLength);
      const pairs = this.sections.flatMap((node) =>
        (anchors.get(node.heading.text.start) ?? []).map((each) => [each, node] as const),
      );
      this.slugs = new Map(pairs.reverse());
    }
    return this.slugs.get(anchorKey(slug));
  }
}

function byKey(a: Listing, b: Listing): number {
  return a.key === b.key ? 0 : a.key < b.key ? -1 : 1;
}

function canonical(number: string): string {
  return number.startsWith('0') || number.endsWith('.0') ? number.replace(SPARE_ZEROS, '') : number;
}

function isInside({ heading }: Node, within: Node): boolean {
  return heading.index > within.heading.index && heading.index < within.heading.endIndex;
}

export function inOrder(nodes: readonly Node[]): Node[] {
  return nodes.length < 2 ? [...nodes] : [...new Set(nodes)].sort((a, b) => a.heading.index - b.heading.index);
}
