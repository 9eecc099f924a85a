import type { ReportPart } from '../../contract.ts';
import { type Text } from '../../messages/index.ts';
import type { Config } from '../config.ts';
import { type Violation } from '../judge/redact.ts';
import { type Rule, type EnforcedRule } from '../rules/rule.ts';
import type { Session } from '../session/session.ts';
import type { Sample } from '../tools/sample.ts';
/** Which enforced rules fire on one text, and why the others do not. */
export interface Trial {
    judgedAs: Text;
    fired: {
        rule: EnforcedRule;
        hits: Violation[];
    }[];
    missed: {
        rule: Rule;
        reason: Text;
    }[];
}
/** The sample's paths are as a call in `cwd` would spell them. */
export declare function runTrial(session: Session, sample: Sample, cwd?: string): Promise<Trial>;
export declare function trialJson({ fired, missed }: Trial): object;
/** Unless `verbose`, the built-in rules that stay quiet are only counted. A `summary` comes first. */
export declare function trialParts({ judgedAs, fired, missed }: Trial, { ttsr }: Config, verbose: boolean, summary?: Text): ReportPart[];
