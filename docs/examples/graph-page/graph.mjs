import cytoscape from 'cytoscape';
import { onGesture } from './gestures.mjs';
import { FONT_FAMILY, FONT_SIZE, wrap } from './labels.mjs';
import { layOut } from './layout.mjs';

const NODE_SIZE = 48;
const ROW_HEIGHT = 62;
const MARGIN = 6;
const LABEL_GAP = 4;
const MAX_SCALE = 2;
const COMPACT_SCALE = 0.5;
const MIN_SHAPE_SCALE = 0.25;

const container = document.getElementById('graph');
const colorOf = (name) => getComputedStyle(container).getPropertyValue(`--${name}`);
let width = container.clientWidth;
let places;
// Above 1 this is Cytoscape's zoom. Below 1 only rows and shapes shrink, so that labels stay readable.
let scale = 1;

const graph = cytoscape({
  container,
  userZoomingEnabled: false,
  autoungrabify: true,
  autounselectify: true,
  boxSelectionEnabled: false,
  style: [
    { selector: 'node, edge', style: { 'font-size': FONT_SIZE, 'font-family': FONT_FAMILY } },
    {
      selector: 'node',
      style: {
        shape: (node) => (node.data('shape') === 'circle' ? 'ellipse' : node.data('shape')),
        'background-color': (node) => colorOf(node.data('color')),
        'text-valign': 'bottom',
        'text-margin-y': LABEL_GAP,
        'text-wrap': 'wrap',
        'text-background-color': 'white',
        'text-background-opacity': 1,
      },
    },
    { selector: 'node[text]', style: { label: 'data(text)', width: 'data(diameter)', height: 'data(diameter)' } },
    {
      selector: 'node.compact',
      style: {
        'text-valign': 'center',
        'text-halign': 'right',
        'text-margin-x': LABEL_GAP,
        'text-margin-y': 0,
      },
    },
    { selector: 'node.current', style: { 'border-width': 3, 'border-color': '#1d4ed8' } },
    {
      selector: 'edge',
      style: { label: 'data(label)', 'line-style': 'data(style)', width: 1.5, 'line-color': '#b6bdc7' },
    },
    { selector: 'edge.compact', style: { label: '' } },
    { selector: 'core', style: { 'active-bg-opacity': 0 } },
    { selector: ':active', style: { 'overlay-opacity': 0 } },
  ],
});

const placeOf = (node) => places.get(node.id());

/**
 * Puts each node in its cell, with as much of its label as fits there. In low rows, labels stand beside their nodes.
 * Where a row is lower than a line of text, a label that would touch the one above it is left out.
 */
function arrange() {
  const shrink = Math.min(scale, 1);
  const compact = scale < COMPACT_SCALE;
  const [columnWidth, rowHeight] = [Math.min(width / 3, 240), ROW_HEIGHT * shrink];
  const lastLabelY = [];
  graph.elements().toggleClass('compact', compact);
  for (const node of graph.nodes().sort((a, b) => placeOf(a).row - placeOf(b).row)) {
    const { column, row, rows } = placeOf(node);
    const diameter = NODE_SIZE * node.data('size') * Math.max(shrink, MIN_SHAPE_SCALE);
    const [cellWidth, cellHeight] = [columnWidth - 2 * MARGIN, rows * rowHeight - MARGIN];
    const x = (column - 1) * columnWidth - (compact ? (cellWidth - diameter) / 2 : 0);
    const y = row * rowHeight;
    const box = compact
      ? [cellWidth - diameter - LABEL_GAP, cellHeight]
      : [cellWidth, cellHeight - diameter - LABEL_GAP];
    const crowded = y - lastLabelY[column] < FONT_SIZE + MARGIN;
    if (!crowded) lastLabelY[column] = y;
    node.position({ x, y }).data({ diameter, text: crowded ? '' : wrap(node.data('label'), ...box) });
  }
}

function setView(newScale, pan) {
  const shrinks = Math.min(newScale, 1) !== Math.min(scale, 1);
  scale = newScale;
  if (shrinks) graph.batch(arrange);
  graph.viewport({ zoom: Math.max(scale, 1), pan });
}

const showTop = (newScale) => setView(newScale, { x: width / 2, y: 2 * MARGIN + (ROW_HEIGHT * newScale) / 2 });

function scaleToFit() {
  const bottom = graph.nodes().reduce((most, node) => Math.max(most, placeOf(node).row + placeOf(node).rows), 0);
  return Math.min((container.clientHeight - 4 * MARGIN) / ((bottom + 0.5) * ROW_HEIGHT), 1);
}

/** Scales the graph by `factor`, and brings what was at the point `from` to the point `to`. */
function move(from, to, factor) {
  const newScale = Math.min(Math.max(scale * factor, Math.min(scaleToFit(), MIN_SHAPE_SCALE)), MAX_SCALE);
  const pan = graph.pan();
  setView(newScale, {
    x: to.x - ((from.x - pan.x) * Math.max(newScale, 1)) / graph.zoom(),
    y: to.y - ((from.y - pan.y) * newScale) / scale,
  });
}

/** Draws what `toGraph` gives, and leaves the view where it is. */
export function draw({ nodes, edges }, currentId) {
  places = layOut({ nodes, edges });
  graph.batch(() => {
    graph.elements().remove();
    graph.add(nodes.map((data) => ({ group: 'nodes', data })));
    graph.add(edges.map((data) => ({ group: 'edges', data })));
    graph.getElementById(currentId).addClass('current');
    arrange();
  });
}

/** Shows the whole graph, at no more than its natural size. */
export const fit = () => showTop(scaleToFit());

/** Moves the view only if the node is out of it, or the graph is too small to tell it from its neighbours. */
export function reveal(id) {
  const node = graph.getElementById(id);
  if (node.empty()) return;
  if (scale < COMPACT_SCALE) showTop(1);
  const { x1, x2, y1, y2 } = node.renderedBoundingBox();
  if (x1 < -MARGIN || x2 > width + MARGIN) graph.center(node);
  else if (y1 < 0 || y2 > graph.height()) graph.panBy({ x: 0, y: (graph.height() - y1 - y2) / 2 });
}

/** A question or an answer is picked anywhere in the box around it and its label, which is large enough for a finger. */
export function onPick(pick) {
  graph.on('tap', ({ position: { x, y } }) => {
    const node = graph
      .nodes('[questionId]')
      .toArray()
      .find((each) => {
        const { x1, x2, y1, y2 } = each.boundingBox();
        return x1 <= x && x <= x2 && y1 <= y && y <= y2;
      });
    if (node) pick(node.data('questionId'));
  });
}

onGesture(container, move);
// Cytoscape remembers where its container is, and a longer list or a message may have moved it.
container.addEventListener('pointerdown', () => graph.resize());
graph.on('resize', () => {
  if (container.clientWidth === width) return;
  width = container.clientWidth;
  showTop(1);
  graph.batch(arrange);
});
showTop(1);
