import cytoscape from 'cytoscape';
import * as model from 'open-questions/model';
import { toGraph } from 'open-questions/view';
import { entities, sampleFiles } from './sample.mjs';

const STORAGE_KEY = 'open-questions';
const FILLS = { orange: '#f59322', green: '#2f9e58', yellow: '#f2d91c', gray: '#a3aab3', blue: '#5b9bea' };

const $ = (id) => document.getElementById(id);
const drafts = new Map();
let selectedId;
let drawnIds;

const graph = cytoscape({
  container: $('graph'),
  maxZoom: 1.4,
  autounselectify: true,
  style: [
    {
      selector: 'node',
      style: {
        label: 'data(label)',
        shape: (node) => (node.data('shape') === 'circle' ? 'ellipse' : node.data('shape')),
        'background-color': (node) => FILLS[node.data('color')],
        width: (node) => 52 * node.data('size'),
        height: (node) => 52 * node.data('size'),
        'font-size': 12,
        'text-valign': 'bottom',
        'text-margin-y': 4,
        'text-wrap': 'wrap',
        'text-max-width': 110,
        'text-background-color': 'white',
        'text-background-opacity': 1,
      },
    },
    { selector: 'node.current', style: { 'border-width': 3, 'border-color': '#1d4ed8' } },
    {
      selector: 'edge',
      style: { label: 'data(label)', 'line-style': 'data(style)', width: 1.5, 'line-color': '#b6bdc7' },
    },
  ],
});

/** Users' text only ever goes in as a text node. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Reading the storage each time keeps what another tab has written.
const readFiles = () => JSON.parse(localStorage.getItem(STORAGE_KEY));

/** Runs an operation and saves it. Gives its value, or shows why it failed. */
function change(operation, input) {
  const files = readFiles() ?? {};
  const result = operation(model.parseStore(files).store, input, { now: new Date(), actor: 'Visitor' });
  try {
    if (!result.ok) throw new Error(result.error.message);
    for (const [name, lines] of Object.entries(result.value.append)) files[name] = (files[name] ?? '') + lines;
    localStorage.setItem(STORAGE_KEY, JSON.stringify(files));
  } catch (error) {
    $('message').textContent = error.message;
    return undefined;
  }
  render();
  return result.value.value;
}

function select(id) {
  const { content } = $('answer').elements;
  drafts.set(selectedId, content.value);
  content.value = drafts.get(id) ?? '';
  selectedId = id;
  render();
  $('title').focus();
}

function renderGraph(store) {
  const { nodes, edges } = toGraph(store, { entities, showQuestions: $('show-questions').checked });
  const positions = new Map(graph.nodes().map((node) => [node.id(), node.position()]));
  graph.elements().remove();
  graph.add(nodes.map((data) => ({ group: 'nodes', data, position: positions.get(data.id) })));
  graph.add(edges.map((data) => ({ group: 'edges', data })));
  graph.getElementById(selectedId ?? '').addClass('current');
  const ids = nodes.map(({ id }) => id).join();
  const idealEdgeLength = (edge) => (edge.data('type') === 'answers' ? 20 : 70);
  if (ids !== drawnIds) {
    graph.layout({ name: 'cose', animate: false, nodeDimensionsIncludeLabels: true, idealEdgeLength }).run();
  }
  drawnIds = ids;
}

function questionItem({ id, title, status, priority }) {
  const properties = { id: `select-${id}`, ariaCurrent: String(id === selectedId), onclick: () => select(id) };
  return element('li', {}, element('button', properties, title, element('small', {}, `${status} · P${priority}`)));
}

function answerItem({ id, content, author, accepted }) {
  const onclick = () => change(accepted ? model.unacceptAnswer : model.acceptAnswer, { id });
  const note = element('small', {}, `${author ?? 'Unknown'}${accepted ? ' · ✓ accepted' : ''}`);
  return element(
    'li',
    {},
    content,
    note,
    element('button', { id: `judge-${id}`, onclick }, accepted ? 'Reject' : 'Accept'),
  );
}

function entityButton(id) {
  const onclick = () => graph.animate({ center: { eles: graph.getElementById(id) } });
  return element('button', { onclick }, entities.find((entity) => entity.id === id)?.title ?? id);
}

function renderDetail({ question, answers, about }) {
  const { id, title, status, priority, author, description, stale_cause, closed_reason } = question;
  $('title').textContent = title;
  $('facts').textContent = [id, status, `P${priority}`, author, stale_cause?.reason, closed_reason]
    .filter(Boolean)
    .join(' · ');
  $('description').textContent = description;
  $('about').replaceChildren(
    ...about.flatMap((entity, index) => [index === 0 ? 'About: ' : ' ', entityButton(entity)]),
  );
  $('answers').replaceChildren(...answers.map(answerItem));
}

function render() {
  const focusedId = document.activeElement?.id;
  const { store, diagnostics } = model.parseStore(readFiles() ?? {});
  const shown = model.showQuestion(store, selectedId ?? '');
  $('message').textContent = diagnostics[0]?.message ?? '';
  $('questions').replaceChildren(...model.listQuestions(store).map(questionItem));
  $('detail').hidden = !shown.ok;
  $('hint').hidden = shown.ok;
  if (shown.ok) renderDetail(shown.value);
  renderGraph(store);
  if (focusedId) $(focusedId)?.focus();
}

function onSubmit(form, act) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (act(Object.fromEntries(new FormData(form)))) form.reset();
  });
}

onSubmit($('answer'), ({ content }) => change(model.createAnswer, { question_id: selectedId, content }));
onSubmit($('ask'), (fields) => {
  const question = change(model.createQuestion, fields);
  if (question) select(question.id);
  return question;
});
graph.on('tap', 'node[questionId]', ({ target }) => select(target.data('questionId')));
$('show-questions').addEventListener('change', render);
$('detail').addEventListener('keydown', ({ key }) => key === 'Escape' && $(`select-${selectedId}`).focus());
window.addEventListener('storage', render);

if (!readFiles()) localStorage.setItem(STORAGE_KEY, JSON.stringify(sampleFiles()));
render();
