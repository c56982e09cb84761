/** Forms that the styles of the editing tests lack, for the fuzzer to start from. */
export const FORMS = [
  '## Requirements\n\n- FR-1: A loan lasts [NEEDS CLARIFICATION: how many days?].\n\n## Clarifications\n\n### Session 2026-03-02\n\n- Q: Is the card free? → A: Yes.\n',
  '## Unresolved questions\n\nIt is not clear whether fees apply to children.\nSome branches charge.\n\nWho sends reminders? We could ask the desk.\n',
  '## Open Questions\n\n> [!QUESTION]\n> Are there fees?\n\nIs the card free?\n\n> Yes.\n',
  '## Open Questions\n\n<details>\n<summary>Are there fees?</summary>\n\nSome branches charge.\n\n</details>\n',
  '## Open Questions\n\n- [x] Is the card free? (owner: Desk)\n  - [ ] For visitors too? (blocking)\n- Fees\n  - How much?\n  - From which day?\n',
  '## Risks and Open Questions\n\n**Risks**\n\n- The desk closes.\n\n**Open questions:**\n\n1. Are there fees? Resolved (none at all)\n2. Who sends reminders?\n',
  '## 开放问题\n\n| 编号 | 问题 | 状态 | 结论 |\n|---|---|---|---|\n| Q1 | 借书卡免费吗？ | 已确认 | 免费 |\n| Q2 | 有罚款吗？ | 待确认 | |\n',
  '## 未決事項\n\n### Q1: 延滞料はあるか\n\n**状態:** 検討中\n\n### Q2: カードは無料か\n\n**決定:** 無料とする。\n',
];
