const MAX_INTERRUPTS = 10;
const MAX_PAUSES_PER_RULE = 3;
export const MAX_DENIALS = 10;
/** One turn's counts. The host retries without limit, so these are what keeps a stubborn model from looping. */
export class Turn {
    deniedBy = new Set();
    /** The used-up rules of which the user has been told. */
    letThrough = new Set();
    interrupts = 0;
    interruptsBy = new Map();
    pausesFor = new Map();
    deniedCalls = new Set();
    mayInterrupt(rule, maxPerRule) {
        return this.interrupts < MAX_INTERRUPTS && (this.interruptsBy.get(rule) ?? 0) < maxPerRule;
    }
    countInterrupt(rules) {
        this.interrupts++;
        for (const rule of rules)
            this.interruptsBy.set(rule, (this.interruptsBy.get(rule) ?? 0) + 1);
    }
    /** A path rule pauses a reply again only if compaction has removed it, so this limit is rarely met. */
    mayPauseFor(rule) {
        return (this.pausesFor.get(rule) ?? 0) < MAX_PAUSES_PER_RULE;
    }
    countPause(rules) {
        for (const rule of rules)
            this.pausesFor.set(rule, (this.pausesFor.get(rule) ?? 0) + 1);
    }
    /** All that is denied inside one Code Mode program counts once: the model has had no chance to learn in between. */
    countDenial(modelCall, rules) {
        this.deniedCalls.add(modelCall);
        for (const rule of rules)
            this.deniedBy.add(rule);
    }
    get mustEnd() {
        return this.deniedCalls.size >= MAX_DENIALS;
    }
}
