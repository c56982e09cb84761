import { isUtf8 } from 'node:buffer';
import type { JSONPath, ParseError } from 'jsonc-parser';
import { Lines } from '../text/lines.js';
import { printable } from '../text/printable.js';

/** A file of settings, which may have comments and trailing commas. */
export interface JsonFile {
  readonly value: unknown;
  /** A line for a slip, which starts with the file, line and column of a value or of the nearest one around it. */
  readonly describe: (place: JSONPath, problem: string) => string;
}

const WORD_START = /\B[A-Z]/g;

/** Throws an error that names the place, if the file is not JSON or has a key twice. */
export async function parseJsonFile(name: string, bytes: Buffer): Promise<JsonFile> {
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error(`${name} is not UTF-8. Save it as UTF-8.`);
  const jsonc = await import('jsonc-parser');
  const text = new TextDecoder().decode(bytes);
  const at = (offset: number, problem: string): string => {
    const { line, column } = new Lines(text).range({ start: offset, end: offset }).start;
    return printable(`${name}:${line}:${column} ${problem}`);
  };
  const errors: ParseError[] = [];
  const tree = jsonc.parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0] !== undefined || tree === undefined) {
    const problem = errors[0] && jsonc.printParseErrorCode(errors[0].error).replace(WORD_START, ' $&').toLowerCase();
    throw new Error(at(errors[0]?.offset ?? 0, `This is not JSON: ${problem}.`));
  }
  const keys: Set<string>[] = [];
  jsonc.visit(text, {
    onObjectBegin: () => void keys.push(new Set()),
    onObjectEnd: () => void keys.pop(),
    onObjectProperty(key, offset) {
      if (keys.at(-1)?.has(key)) throw new Error(at(offset, `"${key}" is given twice. Keep one.`));
      keys.at(-1)?.add(key);
    },
  });
  const describe = (place: JSONPath, problem: string): string => {
    const node = jsonc.findNodeAtLocation(tree, place);
    if (node === undefined) return describe(place.slice(0, -1), problem);
    return at((node.parent?.type === 'property' ? node.parent : node).offset, problem);
  };
  return { value: jsonc.parse(text), describe };
}
