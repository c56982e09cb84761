const BY_HAND = 'by editing the file';

/** The library advises a programmer. Each row has such advice, and what a model that has only the tools can do instead. */
const ADVICE: readonly (readonly [string | RegExp, string])[] = [
  ['List the questions again.', 'Call oq_list for the current refs.'],
  ['Use integrateAnswer, or pass force.', 'Once it has an answer, oq_integrate writes that there and resolves it.'],
  [/Give it one(?:, or make it Open|, or pass force| with editQuestion)\./g, 'Give it one with oq_answer.'],
  ['Answer it with resolveMarker.', 'oq_answer puts the answer in its place and resolves it.'],
  ['Get an answer first, or pass content or force.', 'Get an answer first, or pass content.'],
  ['Give a real one, or "" for none.', 'Give a real one, or defer the question with oq_set_status.'],
  ['List the sections that its answer belongs in, or pass targets.', 'Pass targets, or resolve it with oq_set_status.'],
  ['names no section. Add that section.', 'names no section. For one in another file, write "docs/spec.md#heading".'],
  ['Read the section again, and redo the integration.', 'Read the section with oq_plan_integration, and try again.'],
  ['Read the file again, and answer all of it.', 'Read it with oq_show, and answer all of it.'],
  ['Add one with addQuestion', 'Add one with oq_ask'],
  ['Mend what validateDocument reports', 'Mend what oq_check reports'],
  ['by hand, or run migrateDocument first', BY_HAND],
  ['Repair it with renumberQuestion', `Give one a new ID ${BY_HAND}`],
  ['with renumberQuestion', BY_HAND],
  ['with migrateDocument', BY_HAND],
  [/, as (?:renumberQuestion|migrateDocument) does/g, ''],
  [/, or (?:raise|set|add yours to) the \w+(?: and \w+)? options?(?=\.)/g, ''],
  [", or keep it with the option style: 'any'", ''],
  ['Name your folders in the folders option.', 'Move the file into one of them.'],
];

/** A refusal or a finding, with advice that names tools and no functions or options. */
export function forModel(message: string): string {
  return ADVICE.reduce((text, [advice, instead]) => text.replaceAll(advice, instead), message);
}
