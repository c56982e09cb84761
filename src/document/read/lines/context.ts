import { LineKind } from '../../../markdown/block.js';
import { contentStart, type Page } from '../../../markdown/page.js';
import type { FieldName } from '../../format/question.js';
import type { Lexicon } from '../../language/lexicon.js';
import { type Label, labelOfLine, strongName } from './labels.js';
import { type IdFormat, type Opening, readOpening } from './opening-id.js';

/** What every reader works from. It reads each line's label once. */
export class Context {
  private readonly labels: (Label | null | undefined)[];
  private readonly strong: (FieldName | undefined)[];

  constructor(
    readonly page: Page,
    readonly lexicon: Lexicon,
    readonly idFormat: IdFormat,
    readonly maxInlineLength: number,
  ) {
    const { lines, kinds, text } = page;
    this.labels = new Array(lines.count).fill(undefined);
    this.strong = new Array(lines.count).fill(undefined);
    for (let line = 0; line < lines.count; line++) {
      if (kinds[line] !== LineKind.text) continue;
      const start = contentStart(page, line);
      const first = text[start];
      if ((first === '*' || first === '_') && text[start + 1] === first) {
        this.strong[line] = strongName(this.labelAt(line));
      }
    }
  }

  labelAt(line: number): Label | undefined {
    if (this.page.kinds[line] === LineKind.blank) return undefined;
    if (this.labels[line] === undefined) this.labels[line] = labelOfLine(this.page, line, this.lexicon) ?? null;
    return this.labels[line] ?? undefined;
  }

  /** The field whose canonical, bold label opens a line. */
  strongAt(line: number): FieldName | undefined {
    return this.strong[line];
  }

  opening(text: string): Opening | undefined {
    return readOpening(text, this.idFormat.prefix);
  }
}
