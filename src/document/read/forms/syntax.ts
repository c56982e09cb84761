import type { Cell } from '../../../markdown/cells.js';
import type { ItemStart } from '../../../markdown/items.js';
import type { Heading } from '../../../markdown/outline.js';
import type { Page } from '../../../markdown/page.js';
import { collect, mapped } from '../../../text/collections.js';
import { endOfMatch } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import type { ExtraField, FieldName } from '../../format/question.js';
import type { Lexicon } from '../../language/lexicon.js';
import { saysNone } from '../../language/placeholders.js';
import { NOTE_LABELS } from '../../language/written-words.js';
import type { ReaderRule } from '../decisions/rule.js';
import type { Field } from '../fields/body.js';
import type { Sorted } from '../fields/sort-values.js';
import { splitTargets, type WrittenTarget } from '../fields/target-list.js';
import type { Claim, Value } from '../fields/value.js';
import type { Columns } from '../lines/columns.js';
import type { Opening } from '../lines/opening-id.js';
import type { Group, Node } from '../outline/node.js';

const LINK_END = /\]\([^\s()]{1,1000}\)/y;
const BULLET = /^[-*+•] +/;
const SLUGS = /^[\w-]+(?:, ?[\w-]+)+$/;

/** What a recogniser found: the values of a question, each with its place, and the evidence for a status. */
interface SyntaxBase extends Span, Sorted {
  /** What made it a question. */
  readonly foundBy: ReaderRule;
  /** The heading that it stands under, or its own. */
  readonly node: Node | undefined;
  readonly id: Value | undefined;
  /** `undefined` where it has no title apart from its words. */
  readonly title: Value | undefined;
  readonly targets: readonly WrittenTarget[];
  /** Text that no value holds, which a rewrite has to keep. */
  readonly notes: readonly ExtraField[];
}

export interface HeadingSyntax extends SyntaxBase {
  readonly layout: 'heading';
  readonly node: Node;
  readonly heading: Heading;
  /** Offsets are into the heading's text. */
  readonly opening: Opening | undefined;
  readonly fields: readonly Field[];
  /** The field that gave each value, where a label is repeated. */
  readonly named: Readonly<Partial<Record<FieldName, Field>>>;
  /** Whether it is in the canonical format, or is plainly meant to be. */
  readonly isCanonical: boolean;
  /** Text among the fields that no value holds. */
  readonly unread: readonly Span[];
  /** The line of the rule that closes the question. */
  readonly rule: number | undefined;
}

export interface RowSyntax extends SyntaxBase {
  readonly layout: 'row';
  readonly columns: Columns;
  /** One for each column. A row that is too short lacks some. */
  readonly cells: readonly (Cell | undefined)[];
  /** The cells past the header's last, which a renderer drops. */
  readonly surplus: Span | undefined;
}

export interface ItemSyntax extends SyntaxBase {
  readonly layout: 'item' | 'paragraph';
  readonly item: ItemStart | undefined;
  /** The words of the caption or the item that it stands under. */
  readonly caption: string | undefined;
  readonly fields: readonly Field[];
  /** The text that opens it, up to its first field. */
  readonly lead: Span;
}

export interface MarkerSyntax extends SyntaxBase {
  readonly layout: 'marker';
}

export type Syntax = HeadingSyntax | RowSyntax | ItemSyntax | MarkerSyntax;

export function groupClaims(group: Group | undefined): Claim[] {
  return group === undefined
    ? []
    : [{ source: 'group', status: group.status, start: group.start, end: group.end, markup: [] }];
}

/** The link whose text is a question's ID, as a note for when the question is written in another layout. */
export function linkOnId({ text }: Page, id: Value | undefined): ExtraField[] {
  const end = id === undefined ? -1 : endOfMatch(LINK_END, text, id.end);
  return id === undefined || end === -1 ? [] : [{ label: NOTE_LABELS.link, value: `[${text.slice(id.start, end)}` }];
}

/** The targets of a value that has them on one line, or on several as a cell may. */
export function targetsOf(value: Value | undefined, lexicon: Lexicon): readonly WrittenTarget[] {
  if (value?.field !== undefined) return value.field.targets;
  if (value === undefined || saysNone(value.text, lexicon)) return [];
  const texts = collect(value.text.includes('\n') ? value.text.split('\n') : [value.text], (written) => {
    const line = written.replace(BULLET, '');
    // A list of slugs, such as `scope, constraints`, has no spaces of its own.
    if (SLUGS.test(line)) return mapped(line.split(','), (slug) => slug.trim());
    return mapped(splitTargets(line), ({ start, end }) => line.slice(start, end).trim());
  });
  return mapped(texts, (text) => ({ start: value.start, end: value.end, text, bullet: '' }));
}
