import { isLineBreak, isWordCharacter } from './char-set.js';
import { EDGE } from './text-buffer.js';
/** Whether `^`, `$`, `\b` or `\B` holds between two characters. */
export function holds(assertion, before, after) {
    if (assertion.type === 'boundary') {
        return ((isWordCharacter(before, assertion.folded) !== isWordCharacter(after, assertion.folded)) !==
            assertion.negate);
    }
    const outer = assertion.type === 'start' ? before : after;
    return outer === EDGE || (assertion.multiline && isLineBreak(outer));
}
/** One character that stands for all those that no assertion can tell from `code`. */
export function assertionKind(code) {
    if (code === EDGE)
        return EDGE;
    if (isWordCharacter(code, true))
        return code < 128 ? 97 : 0x17f;
    return isLineBreak(code) ? 10 : 32;
}
