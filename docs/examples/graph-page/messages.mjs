// The library words its refusals for programmers and agents. People get these, by the refusal's code.
const REFUSALS = {
  'invalid-input': 'Write something first.',
  'input-too-large': 'That is too long to save. Please shorten it.',
  'invalid-transition': 'This question has just been closed or reopened in another tab.',
  'not-found': 'That is no longer here. It may have been removed in another tab.',
};

export const NOT_SAVED = 'Not saved: this browser’s storage is full or blocked.';

export const refusalText = ({ code }) => REFUSALS[code] ?? 'That did not work, and nothing was changed.';

/** What is wrong with the saved data, if anything, with details for whoever mends it. */
export function noticeFor({ blocked, damagedKeys, diagnostics }) {
  const details = [
    ...damagedKeys.map((key) => `The entry "${key}" in localStorage cannot be read.`),
    ...diagnostics.map(({ file, message }) => `${file}: ${message}`),
  ];
  if (blocked) return { text: 'This browser’s storage is full or blocked. You can look, but not save.', details };
  if (damagedKeys.length > 0 || diagnostics.some(({ severity }) => severity === 'error')) {
    return { text: 'Some saved data is damaged and not shown. It is kept as it is, and you can go on.', details };
  }
  return { text: details.length > 0 ? 'Some saved changes clash or are incomplete.' : '', details };
}
