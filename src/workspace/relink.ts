import { anchorKey, findReferences, type IndexedDocument, matchTarget } from '../document/index.js';
import { codeSpanTest } from '../markdown/code-spans.js';
import { definitionsIn, findLinks } from '../markdown/links.js';
import type { Page } from '../markdown/page.js';
import { isHidden } from '../markdown/page.js';
import type { TextEdit } from '../text/edits.js';
import { applyEdits, sortEdits } from '../text/edits.js';
import { Lines } from '../text/lines.js';
import { decodeLink, linkTo, resolvePath } from '../text/paths.js';
import { spanAt, spansWithin } from '../text/position.js';
import { definersOf } from './citations.js';
import { type Contents, pathKey } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { opensWithId } from './links.js';

// What a move does to links: those in the question start from another file, and those to it lead to another.

const HAS_NO_BASE = /^(?:[a-z][a-z\d+.-]*:|\/)/i;

/** A path with its fragment, as it has to be written in `to` to lead where it led from `from`. */
function rebased(from: string, to: string, destination: string): string {
  if (HAS_NO_BASE.test(destination) || pathKey(from) === pathKey(to)) return destination;
  const [path = '', ...fragment] = destination.split('#');
  const target = path === '' ? from : resolvePath(from, decodeLink(path));
  const isOwn = pathKey(target) === pathKey(to) && fragment.length > 0;
  return [isOwn ? '' : linkTo(to, target) + (path.endsWith('/') ? '/' : ''), ...fragment].join('#');
}

/** Rewrites the links of a text that goes from one file to another. A reference link becomes an inline one. */
export function withLinksFrom(source: IndexedDocument, to: string, text: string): string {
  const from = source.options.path as string;
  if (!text.includes('[') || pathKey(from) === pathKey(to)) return text;
  const definitions = Array.from(
    definitionsIn(source.page.text),
    ([label, destination]) => `[${label}]: ${destination}`,
  );
  const inCode = codeSpanTest(new Lines(text));
  const edits = findLinks([text, ...definitions].join('\n\n')).flatMap(
    ({ start, end, destination, place }): TextEdit[] => {
      if (start >= text.length || inCode(start) || text[start + 1] === '^') return [];
      const link = rebased(from, to, destination);
      if (place !== undefined) return [{ ...place, text: link }];
      return [{ start: text.indexOf(']', start) + 1, end, text: `(${link})` }];
    },
  );
  return applyEdits(text, edits);
}

/** A target of a question that goes to another file, which names the same sections from there. */
export function targetFrom(contents: Contents, source: WorkspaceFile, to: string, target: string): string {
  const { home, text } = matchTarget(contents.withNeighbours(source), target);
  const path = home.options.path as string;
  if (pathKey(source.path) === pathKey(to)) return target;
  return pathKey(path) === pathKey(to) ? text : linkTo(to, path) + (text.startsWith('#') ? text : `: ${text}`);
}

/** A question that has moved. */
export interface MovedQuestion {
  readonly from: WorkspaceFile;
  readonly to: string;
  readonly id: string | null;
  /** Those that its heading had, and the one that it has now, or `''`. */
  readonly oldAnchors: readonly string[];
  readonly anchor: string;
}

/** The edits that make one file's links to a question and citations of it lead to its new place. */
export function editsForMoved(contents: Contents, file: WorkspaceFile, page: Page, moved: MovedQuestion): TextEdit[] {
  const { from, to, id, oldAnchors, anchor } = moved;
  const path = linkTo(file.path, to);
  const destination = (pathKey(file.path) === pathKey(to) && anchor !== '' ? '' : path) + (anchor && `#${anchor}`);
  const leadsToSource = (link: string): boolean =>
    link === '' ? file.path === from.path : contents.follow(file, link) === from;
  const mentions =
    id === null
      ? []
      : findReferences(page, { ids: new Set([id]), prefix: '', path: file.path }).filter(
          (each) => each.id === id && !each.last && each.place === 'prose',
        );
  const links = findLinks(page.text).filter(({ start }) => !isHidden(page, start));
  const ofLinks = links.flatMap((link): TextEdit[] => {
    const [linked = '', fragment = ''] = link.destination.split('#');
    const isMeant = oldAnchors.includes(anchorKey(fragment)) || (id !== null && opensWithId(fragment, id));
    // The source line of an item or a row links to the heading of its section.
    const isCited =
      spansWithin(mentions, link).length > 0 && (fragment === '' || page.text.startsWith(`[${id}]`, link.start));
    if (!leadsToSource(linked) || !(isMeant || isCited)) return [];
    if (link.place !== undefined) return [{ ...link.place, text: destination }];
    // A definition of the whole file may serve other links too.
    return isMeant ? [] : [{ start: page.text.indexOf(']', link.start) + 1, end: link.end, text: `(${destination})` }];
  });
  const isShared = definersOf(contents, id ?? '').length > 1;
  const ofMentions = mentions.flatMap(({ start, end, file: named, mayBeQuarter }): TextEdit[] => {
    if (spanAt(links, start) !== undefined || pathKey(from.path) === pathKey(to)) return [];
    // With the ID in a third file too, a bare citation would no longer mean this question.
    if (named === undefined)
      return isShared && file.path === from.path && !mayBeQuarter
        ? [{ start, end, text: `[${id}](${destination})` }]
        : [];
    const at = page.text[start - 1] === '#' ? start - 1 - named.length : page.text.indexOf(named, end);
    return leadsToSource(named) ? [{ start: at, end: at + named.length, text: path }] : [];
  });
  return sortEdits([...ofLinks, ...ofMentions]);
}
