const COLUMNS = { entity: 0, question: 1, answer: 2 };
const ROWS_NEEDED = { entity: 2, question: 2, answer: 1 };

const places = new Map();
const taken = new Set();
let bottom = 0;

function place({ id, type }, wantedRow) {
  if (places.has(id)) return;
  const column = COLUMNS[type];
  const cells = (row) => Array.from({ length: ROWS_NEEDED[type] }, (_, index) => `${column},${row + index}`);
  let row = wantedRow;
  while (cells(row).some((cell) => taken.has(cell))) row++;
  for (const cell of cells(row)) taken.add(cell);
  places.set(id, { column, row, rows: ROWS_NEEDED[type] });
  if (type !== 'entity') bottom = Math.max(bottom, row + ROWS_NEEDED[type]);
}

/** Each node's column, first row and number of rows, by ID. Three columns fit a phone, and a node keeps its place. */
export function layOut({ nodes, edges }) {
  const rowOf = (id) => places.get(id).row;
  for (const node of nodes) {
    if (node.type === 'question') place(node, bottom);
    if (node.type === 'answer') place(node, rowOf(node.questionId));
  }
  for (const node of nodes.filter(({ id }) => !places.has(id))) {
    const rows = edges.filter(({ target }) => target === node.id).map(({ source }) => rowOf(source));
    place(node, Math.round(rows.reduce((sum, row) => sum + row / rows.length, 0)));
  }
  return places;
}
