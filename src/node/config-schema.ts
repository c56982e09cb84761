import * as z from 'zod';
import { LABEL_NAMES, LOSS_CODES, RULE_CODES, STATUSES, VOCABULARY_LISTS } from '../document/format/index.js';
import { DIAGNOSTICS } from '../qfile/diagnostics.js';

function eachOf<Schema extends z.ZodType>(
  names: readonly string[],
  schema: Schema,
): Record<string, z.ZodOptional<Schema>> {
  const optional = schema.optional();
  return Object.fromEntries(names.map((name) => [name, optional]));
}

const words = z.array(z.string());
const count = z.int().min(0);
const globs = z.array(z.string().regex(/^[^!].*$/, 'Expected a glob that is not empty, and does not start with "!"'));
const severity = z.enum(['error', 'warning', 'info', 'off']).meta({ id: 'severity' });

const FILE_OPTIONS = {
  style: z
    .enum(['auto', 'any', 'canonical'])
    .describe('Whether layout is judged. Default auto: only in mostly canonical files.'),
  rules: z
    .strictObject(eachOf([...RULE_CODES, ...LOSS_CODES, ...Object.keys(DIAGNOSTICS)], severity))
    .describe('A severity for each code, or off.'),
  vocabulary: z
    .strictObject({
      ...eachOf(VOCABULARY_LISTS, words),
      labels: z.strictObject(eachOf(LABEL_NAMES, words)).optional(),
      statuses: z.strictObject(eachOf(STATUSES, words)).optional(),
    })
    .describe("Your team's own section titles, labels, status words and placeholders."),
  idPrefix: z.string().describe('What stands before the number in an ID. Default Q-.'),
  idWidth: count.describe('How many digits an ID is padded to. Default 3.'),
  requiredFields: words.describe('What every question must have, such as id, owner or any label.'),
  deferredBlocks: z.boolean().describe('Whether a Deferred question holds approval.'),
  allowNonBlocking: z.boolean().describe('Whether an open question that is not blocking lets approval pass.'),
  accept: z.record(z.string(), z.array(z.enum(LOSS_CODES))).describe('Losses that are meant, by ID or path#ID.'),
  allowRemoving: z.array(z.enum(STATUSES)).describe('The statuses in which a question may be removed.'),
  reservedIds: words.describe('IDs in use elsewhere. New ones come after them.'),
  locked: words.describe('Sections that no change may touch.'),
  threshold: z.number().min(0).max(1).describe('How much a section may change before its answer is stale.'),
  maxResponseLines: count.describe("The most lines of an agent's response in a Q-file. Default 20."),
  ...eachOf(['maxLength', 'maxBlocks', 'maxDepth', 'maxInlineLength', 'maxWork'], count),
};

const override = z
  .strictObject(FILE_OPTIONS)
  .partial()
  .extend({ files: globs.min(1).describe('The files or folders that these options are for.') });

export const configSchema = z
  .strictObject({
    $schema: z.string(),
    ...FILE_OPTIONS,
    ...eachOf(['maxMemory', 'maxFindings'], count),
    folders: z
      .strictObject(eachOf(['awaiting', 'resolved', 'deferred'], z.string()))
      .describe('The folders of Q-files.'),
    ignore: globs.describe('Files or folders that are neither read nor written, beside those that git ignores.'),
    overrides: z.array(override).describe('Options for some files. A later entry outranks an earlier one.'),
  })
  .partial();

/** For editors. The build writes it to `config.schema.json`. */
export function configJsonSchema(): object {
  return { title: 'open-questions.config.json', ...z.toJSONSchema(configSchema, { target: 'draft-7' }) };
}
