import { addTo } from '../../text/collections.js';
import { firstIndex, type Span, spanAt } from '../../text/position.js';
import type { RuleCode } from '../format/codes.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Directive } from '../read/decisions/directives.js';
import { isHeadingEntry } from '../read/interpret/entry.js';

const EVERY_RULE = '*';
/** What is found in any text, and so has to be left out where the team says that there are no questions. */
const SILENT_WHERE_IGNORED: readonly RuleCode[] = ['unknown-reference', 'stray-content', 'waiting-on-resolved'];

/** What a `disable-next-question` comment applies to: the next question, or a line before it that was not read as one. */
function nextQuestion(doc: IndexedDocument, { end }: Span): Span | undefined {
  const after = <T extends Span>(spans: readonly T[]): T | undefined =>
    spans[firstIndex(spans.length, (index) => (spans[index] as T).start >= end)];
  const [entry, unread] = [after(doc.entries), after(doc.unread())];
  if (unread !== undefined && unread.start < (entry?.start ?? Infinity)) return unread;
  const rule = entry !== undefined && isHeadingEntry(entry) ? entry.syntax.rule : undefined;
  return entry && { start: entry.start, end: rule === undefined ? entry.end : doc.page.lines.start(rule) };
}

/** Knows where the comments of a document switch rules off, and remembers which of them have silenced a finding. */
export class Suppression {
  readonly directives: readonly Directive[];
  private readonly switches = new Map<string, Directive[]>();
  private readonly spared = new Map<string, (Span & { readonly directive: Directive })[]>();
  private readonly silenced = new Map<Directive, Set<string>>();

  constructor(private readonly doc: IndexedDocument) {
    this.directives = doc.context.directives;
    for (const directive of this.directives) {
      const { action, codes } = directive;
      const next = action === 'disable-next-question' ? nextQuestion(doc, directive) : undefined;
      for (const code of codes.length === 0 ? [EVERY_RULE] : codes) {
        if (action === 'disable' || action === 'enable') addTo(this.switches, code, directive);
        else if (next !== undefined) addTo(this.spared, code, { start: next.start, end: next.end + 1, directive });
      }
    }
  }

  /** Whether a finding at an offset is left out. */
  silences(code: RuleCode, offset: number): boolean {
    const { ignored, page } = this.doc;
    if (ignored.length > 0 && SILENT_WHERE_IGNORED.includes(code) && spanAt(ignored, page.lines.lineAt(offset)))
      return true;
    const directive = this.directives.length === 0 ? undefined : this.directiveFor(code, offset);
    if (directive !== undefined) this.silenced.set(directive, (this.silenced.get(directive) ?? new Set()).add(code));
    return directive !== undefined;
  }

  /** Whether a comment has silenced a finding so far: of one rule, or of any. */
  hasSilenced(directive: Directive, code?: string): boolean {
    const codes = this.silenced.get(directive);
    return codes !== undefined && (code === undefined || codes.has(code));
  }

  private directiveFor(code: RuleCode, offset: number): Directive | undefined {
    // A comment for every rule would silence the finding that it silences nothing.
    const keys = code === 'unused-comment' ? [code] : [code, EVERY_RULE];
    const [next] = keys.flatMap((key) => spanAt(this.spared.get(key) ?? [], offset) ?? []);
    if (next !== undefined) return next.directive;
    // A finding about the whole document stands on its first line, above any comment.
    const at = code === 'missing-section' && offset <= 1 ? Infinity : offset;
    const [latest] = keys.flatMap((key) => this.lastSwitch(key, at) ?? []).sort((a, b) => b.start - a.start);
    return latest?.action === 'disable' ? latest : undefined;
  }

  private lastSwitch(key: string, offset: number): Directive | undefined {
    const list = this.switches.get(key) ?? [];
    return list[firstIndex(list.length, (index) => (list[index] as Directive).start > offset) - 1];
  }
}
