import type { Rule } from '../rules/rule.ts';
export declare const MAX_PAUSES = 5;
export declare const MAX_DENIALS = 10;
/** One turn's counts. The host retries without limit, so these are what keeps a stubborn model from looping. */
export declare class Turn {
    /** The ids of the messages that the conversation held when the turn began. */
    readonly earlierMessages: ReadonlySet<string>;
    /** How often a reply was paused for path rules, the bytes that those took, and the rules that did not fit. */
    readonly pathRules: {
        pauses: number;
        bytes: number;
        leftOut: Set<Rule>;
    };
    /** Requests to the model that answers rules' questions. */
    questions: number;
    readonly deniedBy: Set<Rule>;
    /** By a rule's path: how often the model was sent back for it, and the work log's time of the last change before. */
    readonly sentBack: Map<string, {
        times: number;
        changedAt: number;
    }>;
    /** What has been said once in this turn, and is not to be said again. */
    private readonly said;
    /** Each rule and file on which the model was stopped, and whether it has been asked for a reply since. */
    private readonly stops;
    private interrupts;
    private readonly interruptsBy;
    private readonly deniedCalls;
    constructor(earlierMessages?: Iterable<string>);
    mayInterrupt(rule: Rule, maxPerRule: number): boolean;
    countInterrupt(rules: Rule[]): void;
    noteStop({ path }: Rule, file: string | undefined): void;
    /** Only now has the model seen the stops so far. A program must not get past one just by trying again. */
    beginReply(): void;
    wasStoppedOn({ path }: Rule, file: string | undefined): boolean;
    /** True the first time in a turn that it is asked about these words. */
    isNews(...topic: (string | undefined)[]): boolean;
    /** All that is denied inside one Code Mode program counts once: the model has had no chance to learn in between. */
    countDenial(modelCall: unknown, rules: Rule[]): void;
    get mustEnd(): boolean;
}
