import { bomLength, fromLf, type LineEnd, lineEndOf, toLf } from '../../text/lines.js';
import { changedValue, mapThree, type Three } from './three.js';
import { keyFor, type Unit } from './unit.js';

const LINE_END = /[\r\n]/;

/** The byte order mark and line endings, which are removed before the merge and restored after it. */
export interface LineFormat {
  readonly bom: string;
  readonly lineEnd: LineEnd;
  /** What a marker has before its line end: a CR, where the lines keep their own. */
  readonly markerEnd: string;
  /** Whether each version ends its last line. */
  readonly isEnded: Three<boolean>;
  readonly allHaveBom: boolean;
}

/** Takes off the byte order marks and line ends, so that a change to those is no change to every line. */
export function normalizeTexts(texts: Three<string>): { bodies: Three<string>; format: LineFormat } {
  const isUniform = Object.values(texts).every((text) => fromLf(toLf(text), lineEndOf(text)) === text);
  // A version without any line end has not changed them.
  const usual = lineEndOf(`${texts.base} ${texts.ours} ${texts.theirs}`);
  const lineEnd = changedValue(mapThree(texts, (text) => (LINE_END.test(text) ? lineEndOf(text) : usual)));
  const bare = mapThree(texts, (text) => (isUniform ? toLf(text) : text).slice(bomLength(text)));
  const isEnded = mapThree(bare, (text) => text === '' || text.endsWith('\n'));
  return {
    bodies: mapThree(bare, (text, name) => (isEnded[name] ? text : `${text}\n`)),
    format: {
      bom: changedValue(mapThree(texts, (text) => text.slice(0, bomLength(text)))),
      lineEnd: isUniform ? lineEnd : '\n',
      markerEnd: !isUniform && lineEnd === '\r\n' ? '\r' : '',
      isEnded,
      allHaveBom: Object.values(texts).every((text) => bomLength(text) > 0),
    },
  };
}

/** To git, a byte order mark is part of the first line, and a line end part of the last. Their keys say so here. */
export function linesAsInGit(
  versions: Three<readonly Unit[]>,
  { isEnded, allHaveBom }: LineFormat,
): Three<readonly Unit[]> {
  return mapThree(versions, (lines, name) =>
    lines.map((unit, index) => {
      const [isAfterBom, isUnended] = [allHaveBom && index === 0, !isEnded[name] && index === lines.length - 1];
      return isAfterBom || isUnended
        ? { ...unit, key: keyFor(isAfterBom ? '+' : '', unit.key, isUnended ? '-' : '') }
        : unit;
    }),
  );
}
