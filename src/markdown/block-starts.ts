// Recognisers for the lines that open and close blocks. Each takes a line from its first character that is no space.

const FENCE = /^(?:`{3,}|~{3,})/;
const FENCE_CLOSER = /^(`+|~+)[ \t]*$/;
const UNDERLINE = /^(?:=+|-+)[ \t]*$/;
const ADMONITION = /^(?:!!!|\?\?\?\+?) [a-z][\w-]{0,30}(?: inline(?: end)?)?(?: "[^\n]{0,300}")?[ \t]{0,20}$/;
const RAW_ELEMENT = /^<(script|pre|style|textarea)(?=[\s>]|$)/i;
const RAW_ELEMENT_END = /<\/(?:script|pre|style|textarea)>/i;
const DECLARATION = /^<![A-Za-z]/;
const BLOCK_TAG =
  /^<\/?(?:address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul)(?:\s|\/?>|$)/i;
const LONE_TAG =
  /^(?:<[a-z][a-z0-9-]*(?:\s+[a-z_:][\w:.-]*(?:\s*=\s*(?:[^"'=<>`\s]+|'[^']*'|"[^"]*"))?){0,100}\s*\/?>|<\/[a-z][a-z0-9-]*\s*>)\s*$/i;
const YAML_KEY = /^(?:#.*|["']?[\p{L}_$][^\s:=]*["']?(?: [^\s:=]+){0,3} ?[:=].*|\[[\w.]+\])$/u;

/** A block that runs until its closer, whatever lies between. */
export interface Enclosure {
  readonly kind: 'code' | 'html';
  readonly opener: string;
  readonly closer: string;
}

export function fenceOf(line: string): Enclosure | undefined {
  const fence = FENCE.exec(line)?.[0];
  if (fence === undefined || (fence[0] === '`' && line.includes('`', fence.length))) return undefined;
  return { kind: 'code', opener: fence, closer: fence };
}

const HTML_COMMENT: Enclosure = { kind: 'html', opener: '<!--', closer: '-->' };

export function rawHtmlOf(line: string): Enclosure | undefined {
  if (line.startsWith('<!--')) return HTML_COMMENT;
  if (line.startsWith('<?')) return { kind: 'html', opener: '<?', closer: '?>' };
  if (line.startsWith('<![CDATA[')) return { kind: 'html', opener: '<![CDATA[', closer: ']]>' };
  if (DECLARATION.test(line)) return { kind: 'html', opener: '<!', closer: '>' };
  const element = RAW_ELEMENT.exec(line);
  return element === null ? undefined : { kind: 'html', opener: element[0], closer: `</${element[1]}>` };
}

export function closes({ kind, closer }: Enclosure, line: string): boolean {
  if (kind === 'code') return line.startsWith(closer) && FENCE_CLOSER.test(line);
  return closer.startsWith('</') ? RAW_ELEMENT_END.test(line) : line.includes(closer);
}

/** Whether a line opens an HTML block of the kind that runs to the next blank line. */
export function opensTagBlock(line: string, inParagraph: boolean): boolean {
  return BLOCK_TAG.test(line) || (!inParagraph && LONE_TAG.test(line));
}

export function opensAdmonition(line: string): boolean {
  return ADMONITION.test(line);
}

export function isUnderline(line: string): boolean {
  return UNDERLINE.test(line);
}

/** The last line of the front matter, or -1. A rule on the first line, with prose below it, opens none. */
export function frontMatterEnd(count: number, textOf: (line: number) => string): number {
  const fence = textOf(0).trimEnd();
  if (fence !== '---' && fence !== '+++') return -1;
  let keyed = false;
  for (let line = 1; line < count; line++) {
    const text = textOf(line).trimEnd();
    if (text === fence || (text === '...' && keyed)) return keyed || line === 1 ? line : -1;
    if (text.startsWith('###') || (!keyed && text !== '' && !YAML_KEY.test(text))) return -1;
    keyed ||= text !== '' && !text.startsWith('#');
  }
  return -1;
}
