import { readFileSync } from 'node:fs';

/**
 * The replies of a file in fixtures/qfile/replies, each with the action of the `[SECTION]` above it. What stands
 * before " => " is the agent's last turn.
 */
export function readReplies(name: string) {
  const lines = readFileSync(new URL(`../../fixtures/qfile/replies/${name}.txt`, import.meta.url), 'utf8').split('\n');
  const replies: { text: string; question: string | undefined; action: string }[] = [];
  let action = '';
  for (const line of lines) {
    const [text = '', question] = line.replaceAll('\\n', '\n').split(' => ').reverse();
    if (/^\[[A-Z]+\]$/.test(line)) action = line.slice(1, -1);
    else if (action && line) replies.push({ text, question, action });
  }
  return replies;
}
