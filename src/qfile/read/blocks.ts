import type { Span } from '../../text/position.js';
import { quote } from '../../text/printable.js';
import type { QFileFindings } from '../diagnostics.js';
import { dedent } from './dedent.js';
import { type Tag, unescapeTags } from './tags.js';

/** A question or a turn, with the places that an edit needs. */
export interface QFileBlock {
  readonly opener: Tag;
  closer: Tag | undefined;
  /** Its first `<text>`. */
  textOpener: Tag | undefined;
  /** Its last `</text>`. */
  textCloser: Tag | undefined;
  textCount: number;
  /** Its first words outside any `<text>`. */
  outsideText: Span | undefined;
  text: string;
  /** Where its own content ends. A question's turns are not part of that. */
  end: number;
  /** Whether a `<text>` in it is never closed. */
  hasUnclosedText: boolean;
}

/** What a file's body is made of, in order. */
export interface QFileBody {
  readonly blocks: QFileBlock[];
  /** The words outside any block. */
  readonly strayText: Span[];
}

/** Reads the tags and text between two offsets into a flat list of blocks, however they are nested. */
export function readBlocks(source: string, tags: Tag[], body: Span, findings: QFileFindings): QFileBody {
  const reader = new BlockReader(source, body.start, findings);
  for (const tag of tags) reader.take(tag);
  return reader.finish(body.end);
}

/** Words typed beside the `<text>` of a finished reply. We read them as part of it, and the daemon does not. */
export function replyOutsideText({ opener, closer, textOpener, outsideText }: QFileBlock): Span | undefined {
  return opener.kind === 'user' && closer && textOpener ? outsideText : undefined;
}

class BlockReader {
  private readonly blocks: QFileBlock[] = [];
  private readonly strayText: Span[] = [];
  private readonly source: string;
  private readonly findings: QFileFindings;
  private offset: number;
  private question: QFileBlock | undefined;
  /** The block that takes text: a turn, or a question until its first turn. */
  private current: QFileBlock | undefined;
  private openText: Tag | undefined;

  constructor(source: string, start: number, findings: QFileFindings) {
    this.source = source;
    this.offset = start;
    this.findings = findings;
  }

  take(tag: Tag): void {
    this.takeTextUpTo(tag.start);
    this.offset = tag.end;
    if (tag.kind === 'text') this.takeTextTag(tag);
    else if (!tag.closing) this.open(tag);
    else if (tag.kind === 'question') this.closeQuestion(tag);
    else this.closeTurn(tag);
  }

  finish(end: number): QFileBody {
    this.takeTextUpTo(end);
    this.leaveBlock();
    if (this.question) this.reportUnclosed(this.question.opener);
    return { blocks: this.blocks, strayText: this.strayText };
  }

  private takeTextUpTo(end: number): void {
    const raw = this.source.slice(this.offset, end);
    const trimmed = raw.trim();
    if (trimmed === '') return;
    const start = end - raw.trimStart().length;
    const span = { start, end: start + trimmed.length };
    const block = this.current;
    // Words below a finished question are more likely a misplaced reply than more of the question.
    if (!block || (block === this.question && block.textOpener && block.text !== '' && !this.openText)) {
      this.strayText.push(span);
      this.findings.add(
        'stray-text',
        span,
        () => `${quote(trimmed)} is outside any block, so no agent will read it. Move it into a <user_response>.`,
      );
      return;
    }
    const text = unescapeTags(dedent(raw, true));
    block.text = block.text === '' ? text : `${block.text}\n\n${text}`;
    block.end = span.end;
    if (!this.openText) block.outsideText ??= span;
  }

  private takeTextTag(tag: Tag): void {
    if (tag.closing && !this.openText) this.reportMismatch(tag);
    this.openText = tag.closing ? undefined : tag;
    if (!this.current) return;
    this.current.textOpener ??= this.openText;
    this.current.end = tag.end;
    if (tag.closing) this.current.textCloser = tag;
    else this.current.textCount++;
  }

  private open(opener: Tag): void {
    this.leaveBlock();
    this.current = {
      opener,
      closer: undefined,
      textOpener: undefined,
      textCloser: undefined,
      textCount: 0,
      outsideText: undefined,
      text: '',
      end: opener.end,
      hasUnclosedText: false,
    };
    this.blocks.push(this.current);
    if (opener.kind !== 'question') return;
    if (this.question) this.reportUnclosed(this.question.opener);
    this.question = this.current;
  }

  private closeTurn(tag: Tag): void {
    const turn = this.current === this.question ? undefined : this.current;
    if (turn?.opener.name !== tag.name) this.reportMismatch(tag, turn);
    if (turn) {
      turn.closer = tag;
      turn.end = tag.end;
    }
    this.leaveBlock();
  }

  private closeQuestion(tag: Tag): void {
    this.leaveBlock();
    if (this.question?.opener.name !== tag.name) this.reportMismatch(tag, this.question);
    if (this.question) this.question.closer = tag;
    this.question = undefined;
  }

  private leaveBlock(): void {
    const block = this.current;
    if (block && block !== this.question && !block.closer) this.reportUnclosed(block.opener);
    if (this.openText) this.reportUnclosed(this.openText);
    if (block && this.openText) block.hasUnclosedText = true;
    this.openText = undefined;
    this.current = undefined;
  }

  private reportUnclosed(tag: Tag): void {
    this.findings.add(
      'unclosed-tag',
      tag,
      () => `${quote(`<${tag.name}>`)} is never closed. Add ${quote(`</${tag.name}>`)} where it ends.`,
    );
  }

  private reportMismatch(tag: Tag, open?: QFileBlock): void {
    this.findings.add('mismatched-tag', tag, () => {
      const found = quote(`</${tag.name}>`);
      if (!open) return `${found} closes nothing. Remove it, add its opening tag, or put it in backticks.`;
      return `${found} closes ${quote(`<${open.opener.name}>`)}. Change it to ${quote(`</${open.opener.name}>`)}.`;
    });
  }
}
