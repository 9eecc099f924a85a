import type { Config } from '../config.ts';
import { type Hit } from '../match/finding.ts';
import type { Channel } from '../match/target.ts';
import { type Rule, type StreamRule } from '../rules/rule.ts';
import type { SessionRules } from '../session-rules.ts';
import type { Style } from './style.ts';
export interface Sample {
    text: string;
    channel: Channel;
    paths: string[];
}
/** Which stream rules fire on one text, and why the others do not. */
export interface Trial {
    sample: Sample;
    fired: {
        rule: StreamRule;
        hits: Hit[];
    }[];
    missed: {
        rule: Rule;
        reason: string;
    }[];
}
export declare function runTrial(rules: SessionRules, sample: Sample): Promise<Trial>;
export declare function trialJson({ fired, missed }: Trial): object;
/** Unless `verbose`, the built-in rules that stay quiet are only counted. */
export declare function trialLines({ sample, fired, missed }: Trial, { ttsr }: Config, style: Style, verbose: boolean): string[];
