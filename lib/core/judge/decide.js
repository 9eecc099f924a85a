import { interrupts, isHardBlock, repeatModeOf } from './policy.js';
function isUsedUp(violation, history, defaults) {
    const given = history.given(violation.rule);
    if (!given)
        return false;
    switch (repeatModeOf(violation, defaults)) {
        case 'once':
            return true;
        case 'per-turn':
            return given.inThisTurn;
        case 'after-gap':
            return given.repliesSince < (violation.rule.stream.repeatGap ?? defaults.repeatGap);
        case 'always':
            return false;
    }
}
function outcomeOf(violation, moment, history, defaults) {
    const { rule, source, failure } = violation;
    if (failure !== undefined)
        return moment === 'before-call' && isHardBlock(rule, source, defaults) ? 'deny' : undefined;
    const stops = interrupts(rule, source, defaults);
    const usedUp = isUsedUp(violation, history, defaults);
    if (moment === 'in-reply' && stops && !usedUp && history.mayInterrupt(rule))
        return 'interrupt';
    // The call will be judged again, and may not even get that far.
    if (moment === 'in-reply' && source === 'tool')
        return undefined;
    if (usedUp)
        return stops ? 'let-through' : undefined;
    return stops && moment === 'before-call' ? 'deny' : 'remind';
}
export function decide(violations, moment, history, defaults) {
    const outcomes = violations.map((violation) => outcomeOf(violation, moment, history, defaults));
    // What is cut off or denied never happened, so nothing milder is said about it.
    const stop = outcomes.find((outcome) => outcome === 'interrupt' || outcome === 'deny');
    const those = (outcome) => stop && stop !== outcome ? [] : violations.filter((_, index) => outcomes[index] === outcome);
    return {
        interrupt: those('interrupt'),
        deny: those('deny'),
        remind: those('remind'),
        'let-through': those('let-through'),
        unjudged: violations.filter(({ failure, source, hung }) => failure !== undefined && (hung || source !== 'tool' || moment === 'before-call')),
    };
}
