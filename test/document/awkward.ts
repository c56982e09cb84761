import fc from 'fast-check';

/** Pieces that mean something to Markdown or to the format. */
export const PIECES = [
  ...[
    'word',
    'two words',
    'Why?',
    'é',
    '📚',
    '$&',
    '\\',
    '`',
    '*',
    '**',
    '_',
    '|',
    ':',
    '#',
    '&amp;',
    '<br>',
    '[x]',
    '~~',
  ],
  ...[
    ' ',
    '  ',
    '    ',
    '\t',
    '\u00A0',
    '\u200B',
    '- ',
    '1. ',
    '2) ',
    '> ',
    '# ',
    '#### Q-050: Forged',
    '## Open Questions',
  ],
  ...[
    '---',
    '***',
    '===',
    '-',
    '```',
    '````js',
    '~~~',
    '<!--',
    '-->',
    '<pre>',
    '<div>',
    '<<<<<<< a',
    '=======',
    '>>>>>>> b',
  ],
  ...[
    '**Answer:**',
    '**Status:** Resolved',
    '**Integration Targets:**',
    '**date**:',
    '**Note:**',
    '**Decision:**',
    'Status:',
  ],
  ...['**Q7.**', '| ID | Question |', '|---|---|', 'Answer to Q-001', '<!-- open-questions-disable -->'],
];

const joined = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((parts) => parts.join(''));

const hasText = (text: string) => /[^\s\u200B]/.test(text);

export const awkwardLine = joined(PIECES, 4).filter(hasText);
export const awkwardText = joined([...PIECES, ...Array(24).fill('\n'), '\n\n', '\n\n', '\r\n', '\r'], 14).filter(
  hasText,
);

/** What a value is once escapes and the white space at its ends are put aside. */
export const unescaped = (value) =>
  JSON.stringify(value, (_, part) =>
    typeof part === 'string'
      ? part
          .replace(/\r\n?/g, '\n')
          .replace(/^[\s\u200B]+|[\s\u200B]+$/g, '')
          .replaceAll('\\', '')
      : part,
  );
