import type { Rule } from '../rules/rule.ts';
export declare const MAX_DENIALS = 10;
/** One turn's counts. The host retries without limit, so these are what keeps a stubborn model from looping. */
export declare class Turn {
    readonly deniedBy: Set<Rule>;
    /** The used-up rules of which the user has been told. */
    readonly letThrough: Set<Rule>;
    private interrupts;
    private readonly interruptsBy;
    private readonly pausesFor;
    private readonly deniedCalls;
    mayInterrupt(rule: Rule, maxPerRule: number): boolean;
    countInterrupt(rules: Rule[]): void;
    /** A path rule pauses a reply again only if compaction has removed it, so this limit is rarely met. */
    mayPauseFor(rule: Rule): boolean;
    countPause(rules: Rule[]): void;
    /** All that is denied inside one Code Mode program counts once: the model has had no chance to learn in between. */
    countDenial(modelCall: unknown, rules: Rule[]): void;
    get mustEnd(): boolean;
}
