import type { StreamRule } from '../rules/rule.ts'
import { type Finding, isHit } from './finding.ts'

/** Lets each rule through once: its first hit, or else the first condition that could not be judged. */
export class FirstPerRule {
  private readonly fired = new Set<StreamRule>()
  private readonly unjudged = new Set<StreamRule>()

  hasFired(rule: StreamRule): boolean {
    return this.fired.has(rule)
  }

  filter(findings: readonly Finding[]): Finding[] {
    return findings.filter((finding) => {
      const seen = isHit(finding) ? this.fired : this.unjudged
      return !this.fired.has(finding.rule) && !seen.has(finding.rule) && seen.add(finding.rule)
    })
  }
}
