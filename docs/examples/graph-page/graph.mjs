import cytoscape from 'cytoscape';
import { layOut } from './layout.mjs';

const FONT_SIZE = 13;
const READABLE_ZOOM = 11 / FONT_SIZE;
const ROW_HEIGHT = 62;
const MARGIN = 6;
const LONG_WORD = /\S{16}/;

const container = document.getElementById('graph');
const colorOf = (name) => getComputedStyle(container).getPropertyValue(`--${name}`);
let width = container.clientWidth;
let places;
let swiping = false;

const graph = cytoscape({
  container,
  maxZoom: 2,
  autoungrabify: true,
  autounselectify: true,
  boxSelectionEnabled: false,
  style: [
    {
      selector: 'node',
      style: {
        label: 'data(label)',
        shape: (node) => (node.data('shape') === 'circle' ? 'ellipse' : node.data('shape')),
        'background-color': (node) => colorOf(node.data('color')),
        width: (node) => 48 * node.data('size'),
        height: (node) => 48 * node.data('size'),
        'font-size': FONT_SIZE,
        'text-valign': 'bottom',
        'text-margin-y': 4,
        'text-wrap': 'wrap',
        'text-max-width': () => columnWidth() - 2 * MARGIN,
        'text-overflow-wrap': (node) => (LONG_WORD.test(node.data('label')) ? 'anywhere' : 'whitespace'),
        'text-background-color': 'white',
        'text-background-opacity': 1,
      },
    },
    { selector: 'node.current', style: { 'border-width': 3, 'border-color': '#1d4ed8' } },
    {
      selector: 'edge',
      style: { label: 'data(label)', 'line-style': 'data(style)', width: 1.5, 'line-color': '#b6bdc7' },
    },
    { selector: 'core', style: { 'active-bg-opacity': 0 } },
    { selector: ':active', style: { 'overlay-opacity': 0 } },
    { selector: '.far', style: { 'text-opacity': 0 } },
  ],
});

function columnWidth() {
  return Math.min(Math.max(width / 3, 100), 240);
}

function positionOf(id) {
  const { column, row } = places.get(id);
  return { x: (column - 1) * columnWidth(), y: row * ROW_HEIGHT };
}

const showTop = () => graph.viewport({ zoom: 1, pan: { x: width / 2, y: ROW_HEIGHT * 0.6 } });
const hideTinyLabels = () => graph.elements().toggleClass('far', graph.zoom() < READABLE_ZOOM);

/** Draws what `toGraph` gives, and leaves the view where it is. */
export function draw({ nodes, edges }, currentId) {
  places = layOut({ nodes, edges });
  graph.elements().remove();
  graph.add(nodes.map((data) => ({ group: 'nodes', data, position: positionOf(data.id) })));
  graph.add(edges.map((data) => ({ group: 'edges', data })));
  graph.getElementById(currentId ?? '').addClass('current');
  hideTinyLabels();
}

/** Shows the whole graph, at no more than its natural size. */
export function fit() {
  graph.fit(undefined, MARGIN);
  graph.zoom(Math.min(graph.zoom(), 1)).center();
}

/** Moves the view only if the node is out of it, or too small to read. */
export function reveal(id) {
  const node = graph.getElementById(id);
  if (node.empty()) return;
  if (graph.zoom() < READABLE_ZOOM) showTop();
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

// One finger and the plain wheel scroll the page, so Cytoscape must not get them. It would take a swipe's end for a tap.
const intercept = (type, act) => container.parentElement.addEventListener(type, act, { capture: true, passive: true });
intercept('wheel', (event) => event.ctrlKey || event.stopPropagation());
intercept('touchmove', (event) => event.touches.length > 1 || event.stopPropagation());
intercept('touchend', (event) => swiping && event.stopPropagation());
intercept('pointerdown', () => {
  swiping = false;
  // Cytoscape remembers where its container is, and a longer list or a message may have moved it.
  graph.resize();
});
intercept('pointercancel', () => {
  swiping = true;
});

graph.on('zoom', hideTinyLabels);
graph.on('resize', () => {
  if (container.clientWidth === width) return;
  width = container.clientWidth;
  graph.nodes().positions((node) => positionOf(node.id()));
  graph.style().update();
  showTop();
});
showTop();
