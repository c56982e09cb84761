import { destinationOf, type Obstacle } from '../links/destination.js';
import { eachSection, type Finding, nameOf, type Rule } from './rule.js';

/** Makes a check that reports the targets which integration would refuse for one reason. */
export function targetsBlockedBy(code: Obstacle['code']): Rule['check'] {
  return eachSection((entry, survey) => {
    const findings: Finding[] = [];
    for (const target of entry.layout.named.targets?.targets ?? []) {
      const { obstacle } = destinationOf(survey, target.text);
      if (obstacle?.code === code) findings.push({ span: target, message: () => obstacle.message(nameOf(entry)) });
    }
    return findings;
  });
}
