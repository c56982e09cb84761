import type { Store } from '../../model/index.js';
import { type GraphNode, type GraphOptions, toGraph } from './graph.js';

const BRACKETS: Record<GraphNode['shape'], readonly [string, string]> = {
  diamond: ['{', '}'],
  circle: ['((', '))'],
  rectangle: ['[', ']'],
};

const FILLS: Record<GraphNode['color'], string> = {
  orange: '#f9a03f',
  green: '#6cc58a',
  yellow: '#f7e463',
  gray: '#c4c8cc',
  blue: '#9cc4f4',
};

// Even in quotes Mermaid acts on Markdown, HTML, icons, maths and directives, which all need ASCII punctuation; on
// "direction TB" anywhere in a line; and on the characters that it uses itself to mark entity codes.
const ACTIVE = /[!-+\--/:->@[-`{-~\u00B0\u00B6\uFB02]|(?<=direction)\s/gu;

function escapeLabel(label: string): string {
  return label.replace(ACTIVE, (character) => `#${character.charCodeAt(0)};`) || ' ';
}

/**
 * The graph of `toGraph` as a Mermaid flowchart, to put in a `mermaid` code fence. Users' text is written with entity
 * codes, so it can neither change the diagram nor close the fence.
 */
export function toMermaid(store: Store, options: GraphOptions = {}): string {
  const { nodes, edges } = toGraph(store, options);
  const names = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const lines = [
    ...nodes.map(({ id, label, shape, color }) => {
      const [open, close] = BRACKETS[shape];
      return `${names.get(id)}${open}"${escapeLabel(label)}"${close}:::${color}`;
    }),
    ...edges.map(({ source, target, style, label }) => {
      return `${names.get(source)} ${style === 'dashed' ? `-.->|"${label}"|` : '---'} ${names.get(target)}`;
    }),
    ...Array.from(
      new Set(nodes.map(({ color }) => color)),
      (color) => `classDef ${color} fill:${FILLS[color]},color:#000`,
    ),
  ];
  return ['flowchart RL', ...lines].join('\n  ');
}
