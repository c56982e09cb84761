import { LineKind } from '../../markdown/block.js';
import { contentStart, type Page } from '../../markdown/page.js';
import type { FieldName } from '../question.js';
import { type IdFormat, type Opening, readOpening } from './id.js';
import { type Label, labelOfLine, strongName } from './label.js';
import type { Lexicon } from './lexicon.js';

/** What every reader works from. It reads each line's label once, when first asked. */
export class Context {
  private readonly labels: (Label | null | undefined)[];

  constructor(
    readonly page: Page,
    readonly lexicon: Lexicon,
    readonly idFormat: IdFormat,
    readonly maxInlineLength: number,
  ) {
    this.labels = new Array(page.lines.count);
  }

  labelAt(line: number): Label | undefined {
    if (this.page.kinds[line] === LineKind.blank) return undefined;
    this.labels[line] ??= labelOfLine(this.page, line, this.lexicon) ?? null;
    return this.labels[line] ?? undefined;
  }

  /** The field whose canonical, bold label opens a line. */
  strongAt(line: number): FieldName | undefined {
    if (this.page.kinds[line] !== LineKind.text) return undefined;
    const first = this.page.text[contentStart(this.page, line)];
    return first === '*' || first === '_' ? strongName(this.labelAt(line)) : undefined;
  }

  opening(text: string): Opening | undefined {
    return readOpening(text, this.idFormat.prefix);
  }
}
