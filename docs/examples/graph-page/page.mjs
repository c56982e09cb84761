import * as model from 'open-questions/model';
import { toGraph } from 'open-questions/view';
import { keepingFocus, scrollToFocus } from './focus.mjs';
import { draw, fit, onPick, reveal } from './graph.mjs';
import { NOT_SAVED, noticeFor, refusalText } from './messages.mjs';
import { entities } from './sample.mjs';
import { isOnlyInMemory, recall, remember } from './session.mjs';
import { load, save } from './storage.mjs';

const $ = (id) => document.getElementById(id);
const message = element('p', { id: 'message', role: 'alert' });
const fields = [...document.querySelectorAll('form [name]')];
let selectedId;

// Each question has its own drafts of an answer and a reason.
const draftKey = (field) => `draft:${field.name}:${$('detail').contains(field) ? selectedId : ''}`;

/** Users' text only ever goes in as a text node. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Runs an operation and saves it. Gives its value, or says why not at the end of `place`. */
function change(operation, input, place) {
  const result = operation(load().store, input, { now: new Date(), actor: 'Visitor' });
  if (!result.ok || !save(result.value.append)) {
    message.textContent = result.ok ? NOT_SAVED : refusalText(result.error);
    place.append(message);
    message.scrollIntoView({ block: 'nearest' });
    return undefined;
  }
  message.remove();
  render();
  scrollToFocus();
  return result.value.value;
}

/** Shows this tab's choices and drafts. The browser's own restoring of forms is off, since it fires no event. */
function restore() {
  selectedId = recall('selected');
  $('show-questions').checked = recall('show-questions') !== 'false';
  for (const field of fields) field.value = recall(draftKey(field));
  message.remove();
  render();
  reveal(selectedId);
}

function select(id) {
  remember('selected', id);
  restore();
  $('title').focus();
}

function questionItem({ id, title, status, priority }) {
  const properties = { id: `select-${id}`, ariaCurrent: String(id === selectedId), onclick: () => select(id) };
  return element('li', {}, element('button', properties, title, element('small', {}, `${status} · P${priority}`)));
}

// Reject has a place of its own, so that pressing Accept once more cannot undo it.
// For the same reason, focus goes from Reject to the answer, and not to Accept.
function answerItem({ id, content, author, accepted }) {
  const item = element('li', { id: `item-${id}`, tabIndex: -1 }, content, element('small', {}, author ?? 'Unknown'));
  const button = (name, operation, text) =>
    element('button', { id: `${name}-${id}`, onclick: () => change(operation, { id }, item) }, text);
  item.append(button('accept', model.acceptAnswer, accepted ? '✓ Accepted' : 'Accept'));
  if (accepted) item.append(button('reject', model.unacceptAnswer, 'Reject'));
  return item;
}

function entityButton(id) {
  function onclick() {
    reveal(id);
    $('graph').scrollIntoView({ block: 'nearest' });
  }
  return element('button', { id: `entity-${id}`, onclick }, entities.find((entity) => entity.id === id)?.title ?? id);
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
  $('answer').hidden = status === 'closed';
  $('close').hidden = status === 'closed';
  $('reopen').hidden = status !== 'closed';
}

function renderNotice({ text, details }) {
  $('notice').hidden = !text;
  $('notice-text').textContent = text;
  $('notice-details').hidden = details.length === 0;
  $('notice-list').replaceChildren(...details.map((detail) => element('li', {}, detail)));
}

function renderPage() {
  const { store, ...problems } = load();
  const shown = model.showQuestion(store, selectedId);
  renderNotice(noticeFor(problems));
  $('questions').replaceChildren(...model.listQuestions(store).map(questionItem));
  $('detail').hidden = !shown.ok;
  $('hint').hidden = shown.ok;
  if (shown.ok) renderDetail(shown.value);
  draw(toGraph(store, { entities, showQuestions: $('show-questions').checked }), selectedId);
  if (!message.checkVisibility()) message.remove();
}

const render = () => keepingFocus(renderPage);

function onSubmit(form, act) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (!act(Object.fromEntries(new FormData(form)), form)) return;
    form.reset();
    for (const field of form.querySelectorAll('[name]')) remember(draftKey(field), '');
  });
}

onSubmit($('answer'), ({ content }, form) => change(model.createAnswer, { question_id: selectedId, content }, form));
onSubmit($('close'), ({ reason }, form) =>
  change(model.closeQuestion, { id: selectedId, reason: reason.trim() }, form),
);
onSubmit($('reopen'), (_, form) => {
  if (change(model.reopenQuestion, { id: selectedId }, form)) $('answer-text').focus();
});
onSubmit($('ask'), ({ title }, form) => {
  const question = change(model.createQuestion, { title }, form);
  if (question) select(question.id);
  return question;
});

// A click can move what is under the pointer, so the second of a double click might press some other button.
function dropSecondClick(event) {
  if (event.detail < 2 || !event.target.closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener('click', dropSecondClick, { capture: true });
onPick(select);
$('fit').addEventListener('click', fit);
$('show-questions').addEventListener('change', ({ target }) => {
  remember('show-questions', String(target.checked));
  render();
});
for (const field of fields) {
  field.addEventListener('input', () => {
    remember(draftKey(field), field.value);
    message.remove();
  });
}
$('detail').addEventListener('keydown', ({ key }) => key === 'Escape' && $(`select-${selectedId}`).focus());
window.addEventListener('storage', render);
// Back can show the page as it was left, without running this script again.
window.addEventListener('pageshow', ({ persisted }) => persisted && restore());
window.addEventListener('beforeunload', (event) => isOnlyInMemory('draft:') && event.preventDefault());
restore();
