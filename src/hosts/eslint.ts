import type { ESLint, Linter, Rule } from 'eslint';
import { RULE_CODES, type RuleCode, type ValidateOptions } from '../document/format/index.js';
import { defaultSeverity, rules, validateDocument } from '../document/index.js';
import { withoutUndefined } from '../text/collections.js';
import type { Diagnostic, Fix } from '../text/diagnostic.js';
import { VERSION } from './version.js';

const NAME = 'open-questions';

/** Every rule asks about the same source object, which ESLint makes anew for each file and each pass of `--fix`. */
const findingsBySource = new WeakMap<object, Diagnostic<RuleCode>[]>();

function findingsOf({ sourceCode, settings, filename }: Rule.RuleContext): Diagnostic<RuleCode>[] {
  const options = withoutUndefined({ ...(settings[NAME] as ValidateOptions | undefined) });
  // A finding that is not listed would not be fixed either.
  const findings =
    findingsBySource.get(sourceCode) ??
    validateDocument(sourceCode.text, { path: filename, requireSection: false, maxFindings: Infinity, ...options });
  findingsBySource.set(sourceCode, findings);
  return findings;
}

function toFixer({ edits }: Fix): () => Rule.Fix[] {
  return () => edits.map(({ start, end, text }) => ({ range: [start, end], text }));
}

function toRule(code: RuleCode): Rule.RuleModule {
  const { summary, fixable } = rules[code];
  return {
    meta: {
      type: 'problem',
      docs: { description: summary, recommended: true },
      schema: [],
      ...(fixable && { fixable: 'code', hasSuggestions: true }),
    },
    create: (context) => ({
      root(): void {
        for (const { message, range, fix } of findingsOf(context).filter((finding) => finding.code === code)) {
          context.report({
            message,
            // Our lines and columns are those of the Markdown languages, which lack `getLocFromIndex` before 7.4.
            loc: range,
            ...(fix &&
              (fix.safe ? { fix: toFixer(fix) } : { suggest: [{ desc: fix.description, fix: toFixer(fix) }] })),
          });
        }
      },
    }),
  };
}

const LEVELS = { error: 'error', warning: 'warn', info: 'warn', off: 'off' } as const;

function toConfig(name: string, style: 'any' | undefined): Linter.Config {
  return {
    name: `${NAME}/${name}`,
    files: ['**/*.md'],
    ...(style && { settings: { [NAME]: { style } } }),
    rules: Object.fromEntries(
      RULE_CODES.map((code) => [`${NAME}/${code}`, LEVELS[defaultSeverity(code, style ?? 'canonical')]]),
    ),
  };
}

const configs = { recommended: toConfig('recommended', undefined), any: toConfig('any', 'any') };

/**
 * A flat-config plugin for files in a language of `@eslint/markdown`, with one rule for each code. The options of
 * `validateDocument` go in `settings['open-questions']`. It passes over a file that has no questions unless
 * `requireSection` is `true`. The config `recommended` is for the canonical format, and `any` for a team's own style.
 */
const plugin: ESLint.Plugin & {
  readonly rules: Record<string, Rule.RuleModule>;
  readonly configs: { readonly recommended: Linter.Config; readonly any: Linter.Config };
} = {
  meta: { name: NAME, namespace: NAME, version: VERSION },
  rules: Object.fromEntries(RULE_CODES.map((code) => [code, toRule(code)])),
  configs,
};

for (const config of Object.values(configs)) config.plugins = { [NAME]: plugin };

export default plugin;
