import { nameOf } from '../format/question.js';
import { destinationOf, type Obstacle } from '../links/destination.js';
import { nearTarget } from './near-target.js';
import { eachInStyle, type Rule, type RuleFinding } from './rule.js';

/** `SettingsView.swift`: a team may name the code that an answer went into. */
const CODE_FILE = /^`?[\w./-]{1,200}\.(?!md|markdown)[a-z]{1,8}`?$/;

/** `The fees part of [the plan](plan.md)` tells a reader where to look, in more words than a target has. */
const LINK_AMONG_WORDS = /\]\([^()]{1,300}\) ?[^\s.]|\p{L} \[[^\]]{1,200}\]\(/u;

function isDescription(target: string): boolean {
  return CODE_FILE.test(target) || LINK_AMONG_WORDS.test(target);
}

/** Makes a check that reports the targets which integration would refuse for one reason. */
export function targetsBlockedBy(code: Obstacle['code']): Rule['check'] {
  return eachInStyle((entry, doc, { style }) => {
    const findings: RuleFinding[] = [];
    for (const target of entry.syntax.targets) {
      const { obstacle } = destinationOf(doc, target.text);
      if (obstacle?.code !== code || (style === 'any' && isDescription(target.text))) continue;
      findings.push({
        span: target,
        message: () => obstacle.message(nameOf(entry)),
        suggest: () => nearTarget(doc, target),
      });
    }
    return findings;
  });
}
