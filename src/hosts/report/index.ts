export { type FileReport, splitByFile } from './file-report.js';
export { formatGithub } from './github.js';
export { escapeForTerminal, formatAsJson } from './inert.js';
export { formatJson } from './json.js';
export { type LspDiagnostic, type LspRange, toLspDiagnostics } from './lsp.js';
export {
  formatQuestionMarkdown,
  formatQuestionTable,
  type ListedQuestion,
  type QuestionMarkdownOptions,
  type QuestionTableOptions,
} from './questions.js';
export { formatSarif } from './sarif.js';
export { formatText, type TextOptions } from './text.js';
