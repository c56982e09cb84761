import type { Page } from '../../markdown/page.js';
import { firstIndex, type Span } from '../../text/position.js';
import type { Entry } from '../read/interpret/entry.js';
import { matchAt } from '../read/lines/opening-id.js';
import type { Survey } from './survey.js';

/** A comment such as `<!-- open-questions-disable code -->`. With no codes it applies to every rule. */
export interface Directive extends Span {
  readonly action: 'disable' | 'enable' | 'disable-next-question';
  readonly codes: readonly string[];
}

const DIRECTIVE = /<!--\s*open-questions-(disable-next-question|disable|enable)(?=\s|-->)/y;
const REASON = /\s--\s/;
const CODE = /[^\s,]+/g;
const ALL = '*';

export function readDirectives({ comments, text }: Page): Directive[] {
  return comments
    .filter(({ start }) => matchAt(DIRECTIVE, text, start) !== null)
    .map(({ start, end }) => {
      const match = matchAt(DIRECTIVE, text, start) as RegExpExecArray;
      const codes =
        text
          .slice(start + match[0].length, end - 3)
          .split(REASON, 1)[0]
          ?.match(CODE) ?? [];
      return { start, end, action: match[1] as Directive['action'], codes };
    });
}

/** Makes a test of whether the comments of a document switch a rule off at an offset. */
export function suppression({ page, entries }: Survey): (code: string, offset: number) => boolean {
  const switches = new Map<string, Directive[]>();
  const spared = new Map<Entry | undefined, Set<string>>();
  for (const directive of readDirectives(page)) {
    const next = entries[firstIndex(entries.length, (index) => (entries[index] as Entry).start >= directive.end)];
    for (const code of directive.codes.length === 0 ? [ALL] : directive.codes) {
      if (directive.action === 'disable-next-question') {
        spared.set(next, (spared.get(next) ?? new Set<string>()).add(code));
      } else if (switches.get(code)?.push(directive) === undefined) {
        switches.set(code, [directive]);
      }
    }
  }
  if (switches.size === 0 && spared.size === 0) return () => false;
  const latest = (code: string, offset: number): Directive | undefined => {
    const list = switches.get(code) ?? [];
    return list[firstIndex(list.length, (index) => (list[index] as Directive).start > offset) - 1];
  };
  return (code, offset) => {
    const entry = entries[firstIndex(entries.length, (index) => (entries[index] as Entry).start > offset) - 1];
    const rule = entry?.layout?.rule;
    const codes =
      entry !== undefined && offset <= (rule === undefined ? entry.end : page.lines.start(rule))
        ? spared.get(entry)
        : undefined;
    if (codes?.has(code) || codes?.has(ALL)) return true;
    // A finding about the whole document stands on its first line, above any comment.
    const at = code === 'missing-section' && offset <= 1 ? Infinity : offset;
    const [own, all] = [latest(code, at), latest(ALL, at)];
    return ((own?.start ?? -1) > (all?.start ?? -1) ? own : all)?.action === 'disable';
  };
}
