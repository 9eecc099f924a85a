import { isHit } from './finding.js';
/** Lets each rule through once: its first hit, or else the first condition that could not be judged. */
export class FirstPerRule {
    fired = new Set();
    unjudged = new Set();
    hasFired(rule) {
        return this.fired.has(rule);
    }
    filter(findings) {
        return findings.filter((finding) => {
            const seen = isHit(finding) ? this.fired : this.unjudged;
            return !this.fired.has(finding.rule) && !seen.has(finding.rule) && seen.add(finding.rule);
        });
    }
}
