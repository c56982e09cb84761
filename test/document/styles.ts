// One small document for each way of writing questions, with open and settled ones.
const under = (questions: string) =>
  `# Library\n\n## Lending\n\nMembers borrow [books].\n\n## Open Questions\n\n${questions}\n\n## Sign-off\n\nNot yet.\n\n[books]: https://example.com/books\n`;

export const STYLES = Object.fromEntries(
  Object.entries({
    bullets: '- Are there fees?\n- Who sends reminders?',
    numbers: '1. Are there fees?\n   Some branches charge.\n\n2. Who sends reminders?',
    tasks: '- [x] Is the card free?\n  - Answer: Yes.\n- [ ] Are there fees?\n- [ ] Who sends reminders?',
    struck: '- ~~Is the card free?~~ → **Resolved**: Yes.\n- Are there fees?\n- Who sends reminders?',
    labelled:
      '- **OQ-1:** Is the card free?\n  - **Status:** CLOSED\n  - **Answer:** Yes.\n- **OQ-2:** Are there fees?\n  - **Status:** OPEN',
    quoted: '> - Are there fees?\n> - Who sends reminders?',
    groups: '### Open\n\n- Are there fees?\n- Who sends reminders?\n\n### Resolved\n\n- Is the card free? → Yes.',
    paragraphs:
      '**Q1.** Is the card free?\n\n**A1.** Yes.\n\n**Q2.** Are there fees?\n\nSome branches charge.\n\n**Q3.** Who sends reminders?',
    table:
      '| ID   | Question          | Owner | Answer | Status  |\n| ---- | ----------------- | ----- | ------ | ------- |\n| OQ-1 | Is the card free? | Desk  | Yes.   | ✅ Done |\n| OQ-2 | Are there fees?   |       |        | Open    |',
    narrowTable: '| Question | Owner |\n|---|---|\n| Are there fees? | Desk |\n| Who sends reminders? | |',
    headings:
      '### Q1: Is the card free? ✅\n\n**Decision:** Yes.\n\n### Q2: Are there fees?\n\nSome branches charge.\n\n### Q3: Who sends reminders?',
    fields:
      '### OQ-01 Card\n\n- **Status:** geklärt\n- **Frage:** Ist die Karte gratis?\n- **Antwort:** Ja.\n\n---\n\n### OQ-02 Gebühren\n\n- **Status:** offen\n- **Frage:** Gibt es Gebühren?',
    indexed:
      '| ID | Title | Status |\n|---|---|---|\n| OQ-1 | Card | Resolved |\n| OQ-2 | Fees | Open |\n\n### OQ-1: Card\n\n**Status:** Resolved\n\nIs the card free?\n\n**Answer:** Yes.\n\n### OQ-2: Fees\n\n**Status:** Open\n\nAre there fees?',
  }).map(([name, questions]) => [name, under(questions)]),
);
