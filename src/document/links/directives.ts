import type { Page } from '../../markdown/page.js';
import { addTo } from '../../text/collections.js';
import { matchAt } from '../../text/patterns.js';
import { firstIndex, type Span, spanAt } from '../../text/position.js';
import { isHeadingEntry } from '../read/interpret/entry.js';
import type { Survey } from './survey.js';

/** A comment such as `<!-- open-questions-disable code -->`. With no codes it applies to every rule. */
export interface Directive extends Span {
  readonly action: 'disable' | 'enable' | 'disable-next-question';
  readonly codes: readonly string[];
}

const DIRECTIVE = /<!--\s*open-questions-(disable-next-question|disable|enable)(?=\s|-->)/y;
const REASON = /\s--\s/;
const CODE = /[^\s,]+/g;
const EVERY_RULE = '*';
/** The reason that `checkApproval` gives for what `stray-content` reports. A comment may name either. */
const UNREAD = 'unread-question';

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
      return {
        start,
        end,
        action: match[1] as Directive['action'],
        codes: codes.map((code) => (code === UNREAD ? 'stray-content' : code)),
      };
    });
}

/** What a `disable-next-question` comment applies to: the next question, or a line before it that was not read as one. */
function nextQuestion(survey: Survey, { end }: Span): Span | undefined {
  const after = <T extends Span>(spans: readonly T[]): T | undefined =>
    spans[firstIndex(spans.length, (index) => (spans[index] as T).start >= end)];
  const [entry, unread] = [after(survey.entries), after(survey.unread())];
  if (unread !== undefined && unread.start < (entry?.start ?? Infinity)) return unread;
  const rule = entry !== undefined && isHeadingEntry(entry) ? entry.syntax.rule : undefined;
  return entry && { start: entry.start, end: rule === undefined ? entry.end : survey.page.lines.start(rule) };
}

/** Makes a test of whether the comments of a document switch a rule off at an offset. */
export function suppression(survey: Survey): (code: string, offset: number) => boolean {
  const switches = new Map<string, Directive[]>();
  const spared = new Map<string, Span[]>();
  for (const directive of readDirectives(survey.page)) {
    const next = directive.action === 'disable-next-question' ? nextQuestion(survey, directive) : undefined;
    for (const code of directive.codes.length === 0 ? [EVERY_RULE] : directive.codes) {
      if (directive.action !== 'disable-next-question') addTo(switches, code, directive);
      else if (next !== undefined) addTo(spared, code, { start: next.start, end: next.end + 1 });
    }
  }
  if (switches.size === 0 && spared.size === 0) return () => false;
  const latest = (code: string, offset: number): Directive | undefined => {
    const list = switches.get(code) ?? [];
    return list[firstIndex(list.length, (index) => (list[index] as Directive).start > offset) - 1];
  };
  return (code, offset) => {
    if ([code, EVERY_RULE].some((each) => spanAt(spared.get(each) ?? [], offset) !== undefined)) return true;
    // A finding about the whole document stands on its first line, above any comment.
    const at = code === 'missing-section' && offset <= 1 ? Infinity : offset;
    const [own, all] = [latest(code, at), latest(EVERY_RULE, at)];
    return ((own?.start ?? -1) > (all?.start ?? -1) ? own : all)?.action === 'disable';
  };
}
