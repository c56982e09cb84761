import { LineKind } from '../../../markdown/block.js';
import { contentStart, type Page } from '../../../markdown/page.js';
import type { Tolerance } from '../../../markdown/scanner.js';
import { perKey } from '../../../text/collections.js';
import { isMdxPath } from '../../../text/paths.js';
import type { IdFormat } from '../../format/ids.js';
import type { FieldName, Status } from '../../format/question.js';
import { meaningOf } from '../../language/label-meanings.js';
import type { Lexicon } from '../../language/lexicon.js';
import { isInstructionsPath, isTemplatePath } from '../../language/other-questions.js';
import { groupStatus } from '../../language/statuses.js';
import { type Directive, readDirectives } from '../decisions/directives.js';
import { Overrides } from '../decisions/overrides.js';
import { type Columns, readColumns } from './columns.js';
import { type Label, labelOfLine, type MeaningOf, strongName } from './labels.js';
import { type Opening, readOpening } from './opening-id.js';
import { toleranceFor } from './unclosed-blocks.js';

const NO_OVERRIDES = new Overrides();

/** The page, words and settings that every part of the reader uses. It keeps what several of them ask for. */
export class Context {
  /** What a label's words stand for. A document uses a few labels many times, so it remembers them. */
  readonly meaningOf: MeaningOf;
  /** The status that a title gives to the questions under it. Several rules ask for each. */
  readonly groupStatus: (title: string) => Status | undefined;
  readonly directives: readonly Directive[];
  readonly isMdx: boolean;
  /** Whether the file is an agent's skill or prompt, a template or a guide. */
  readonly isInstructions: boolean;
  readonly isTemplate: boolean;
  private readonly columns = new Map<string, Columns>();
  private readonly strong: (FieldName | undefined)[];
  private readonly labels: (Label | null | undefined)[];

  constructor(
    readonly page: Page,
    readonly lexicon: Lexicon,
    readonly idFormat: IdFormat,
    readonly maxInlineLength: number,
    path?: string,
    readonly overrides: Overrides = NO_OVERRIDES,
  ) {
    this.isMdx = isMdxPath(path);
    this.isInstructions = isInstructionsPath(path);
    this.isTemplate = isTemplatePath(path);
    this.meaningOf = perKey((text) => meaningOf(text, lexicon));
    this.groupStatus = perKey((title) => groupStatus(title, lexicon));
    this.directives = readDirectives(page);
    this.labels = new Array(page.lines.count).fill(undefined);
    this.strong = new Array(page.lines.count).fill(undefined);
    for (let line = 0; line < page.lines.count; line++) {
      if (page.kinds[line] !== LineKind.text) continue;
      const start = contentStart(page, line);
      const isMarked = page.text[start] === '*' || page.text[start] === '_';
      if (isMarked && lexicon.labels.mayOpen(page.text, start + 2)) this.strong[line] = strongName(this.labelAt(line));
    }
  }

  labelAt(line: number): Label | undefined {
    if (this.page.kinds[line] === LineKind.blank) return undefined;
    if (this.labels[line] === undefined) this.labels[line] = labelOfLine(this.page, line, this.meaningOf) ?? null;
    return this.labels[line] ?? undefined;
  }

  /** The field whose canonical, bold label opens a line. */
  strongAt(line: number): FieldName | undefined {
    return this.strong[line];
  }

  /** What the cells of a header say. The tables of a document often have the same. */
  columnsOf(cells: readonly string[]): Columns {
    const key = `${cells.length}\n${cells.join('\n')}`;
    const columns = this.columns.get(key) ?? readColumns(this, cells);
    this.columns.set(key, columns);
    return columns;
  }

  opening(text: string): Opening | undefined {
    return readOpening(text, this.idFormat.prefix);
  }

  get tolerance(): Tolerance {
    return toleranceFor(this.idFormat.prefix, this.lexicon, this.isMdx);
  }
}
