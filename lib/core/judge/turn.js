const keyOf = (...parts) => parts.join('\0');
const MAX_INTERRUPTS = 10;
export const MAX_PAUSES = 5;
export const MAX_DENIALS = 10;
/** One turn's counts. The host retries without limit, so these are what keeps a stubborn model from looping. */
export class Turn {
    /** The ids of the messages that the conversation held when the turn began. */
    earlierMessages;
    /** How often a reply was paused for path rules, the bytes that those took, and the rules that did not fit. */
    pathRules = { pauses: 0, bytes: 0, leftOut: new Set() };
    /** Requests to the model that answers rules' questions. */
    questions = 0;
    deniedBy = new Set();
    /** By a rule's path: how often the model was sent back for it, and the work log's time of the last change before. */
    sentBack = new Map();
    /** What has been said once in this turn, and is not to be said again. */
    said = new Set();
    /** Each rule and file on which the model was stopped, and whether it has been asked for a reply since. */
    stops = new Map();
    interrupts = 0;
    interruptsBy = new Map();
    deniedCalls = new Set();
    constructor(earlierMessages = []) {
        this.earlierMessages = new Set(earlierMessages);
    }
    mayInterrupt(rule, maxPerRule) {
        return this.interrupts < MAX_INTERRUPTS && (this.interruptsBy.get(rule) ?? 0) < maxPerRule;
    }
    countInterrupt(rules) {
        this.interrupts++;
        for (const rule of new Set(rules))
            this.interruptsBy.set(rule, (this.interruptsBy.get(rule) ?? 0) + 1);
    }
    noteStop({ path }, file) {
        if (!this.stops.has(keyOf(path, file)))
            this.stops.set(keyOf(path, file), false);
    }
    /** Only now has the model seen the stops so far. A program must not get past one just by trying again. */
    beginReply() {
        for (const key of this.stops.keys())
            this.stops.set(key, true);
    }
    wasStoppedOn({ path }, file) {
        return this.stops.get(keyOf(path, file)) ?? false;
    }
    /** True the first time in a turn that it is asked about these words. */
    isNews(...topic) {
        return this.said.size < this.said.add(keyOf(...topic)).size;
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
