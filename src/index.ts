export type { Diagnostic, Fix, Severity } from './text/diagnostic.js';
export { applyEdits, type Edited, type TextEdit } from './text/edits.js';
export type { Point, Range } from './text/position.js';
export type { Result } from './text/result.js';
