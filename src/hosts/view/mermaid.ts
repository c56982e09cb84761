import type { Store } from '../../model/index.js';
import { type Graph, type GraphEdge, type GraphNode, type GraphOptions, toGraph } from './graph.js';
import { mermaidLabel } from './mermaid-label.js';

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

const MAX_EDGES = 500;
// Mermaid takes 50,000 characters. The rest is for the first line, the colours and the note.
const MAX_CHARACTERS = 49_500;
const NEW_LINE = '\n  ';

type Part = GraphNode | GraphEdge;

const NOUNS: readonly (readonly [Part['type'], string, string])[] = [
  ['question', 'question', 'questions'],
  ['answer', 'answer', 'answers'],
  ['entity', 'entity', 'entities'],
  ['questions', 'link', 'links'],
];

const isEdge = (part: Part): part is GraphEdge => 'source' in part;

function lineOf(part: Part, names: ReadonlyMap<string, string>): string {
  if (isEdge(part)) {
    const { source, target, style, label } = part;
    return `${names.get(source)} ${style === 'dashed' ? `-.->|"${label}"|` : '---'} ${names.get(target)}`;
  }
  const [open, close] = BRACKETS[part.shape];
  return `${names.get(part.id)}${open}${mermaidLabel(part.label)}${close}:::${part.color}`;
}

/** Each edge with both its ends, or a node alone: the questions in order with what they bring, then the entities. */
function* piecesOf({ nodes, edges }: Graph): Generator<Part[]> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const edgesFrom = new Map(nodes.map(({ id }): [string, GraphEdge[]] => [id, []]));
  for (const edge of edges) edgesFrom.get(edge.source)?.push(edge);
  for (const node of nodes) {
    if (node.type === 'question') yield [node];
    for (const edge of edgesFrom.get(node.id) ?? []) yield [node, edge, byId.get(edge.target) as GraphNode];
  }
  for (const node of nodes) if (node.type === 'entity') yield [node];
}

/** The line of each part, up to the first piece that would pass a limit. */
function linesThatFit(graph: Graph): Map<Part, string> {
  const names = new Map(graph.nodes.map(({ id }, index) => [id, `n${index}`]));
  const lines = new Map<Part, string>();
  let edges = 0;
  let characters = 0;
  for (const piece of piecesOf(graph)) {
    const added = new Map(piece.filter((part) => !lines.has(part)).map((part) => [part, lineOf(part, names)]));
    edges += piece.filter(isEdge).length;
    for (const line of added.values()) characters += NEW_LINE.length + line.length;
    if (edges > MAX_EDGES || characters > MAX_CHARACTERS) break;
    for (const [part, line] of added) lines.set(part, line);
  }
  return lines;
}

function noteOn(leftOut: readonly Part[]): string[] {
  const counts = NOUNS.flatMap(([type, one, many]) => {
    const { length } = leftOut.filter((part) => part.type === type);
    return length > 0 ? [`${length} ${length === 1 ? one : many}`] : [];
  });
  return counts.length > 0 ? [`note["Too large for Mermaid. Left out: ${counts.join(', ')}."]`] : [];
}

/**
 * The graph of `toGraph` as a Mermaid flowchart, to put in a `mermaid` code fence. Users' text can neither change the
 * diagram nor close the fence. Past Mermaid's limits of 500 edges and 50,000 characters, it draws the most urgent
 * questions and a note that counts what is left out.
 */
export function toMermaid(store: Store, options: GraphOptions = {}): string {
  const graph = toGraph(store, options);
  const lines = linesThatFit(graph);
  const parts = [...graph.nodes, ...graph.edges];
  const colors = new Set(graph.nodes.filter((node) => lines.has(node)).map(({ color }) => color));
  return [
    'flowchart RL',
    ...noteOn(parts.filter((part) => !lines.has(part))),
    ...parts.flatMap((part) => lines.get(part) ?? []),
    ...Array.from(colors, (color) => `classDef ${color} fill:${FILLS[color]},color:#000`),
  ].join(NEW_LINE);
}
