import { stripQuotes } from '../header/quotes.js';
import { ACTIONS, INTERRUPT_MODES, REPEAT_MODES } from './rule.js';
export function actionNamed(word) {
    const name = word.toLowerCase();
    return name === 'warn' ? 'remind' : ACTIONS.find((action) => action === name);
}
function readWord(header) {
    const word = header.text('action');
    const action = word === undefined ? undefined : actionNamed(stripQuotes(word));
    if (word !== undefined && !action) {
        const message = `action takes one of ${ACTIONS.join(', ')}, so "${word}" is ignored.`;
        header.report('warning', header.lineOf('action') ?? 1, message);
    }
    return action;
}
/** `action`, and the two older keys that it stands for. Where they contradict it, it wins. */
export function readAction(header, byDefault) {
    const action = readWord(header);
    const interruptMode = header.choice('interruptMode', INTERRUPT_MODES);
    const repeatMode = header.choice('repeatMode', REPEAT_MODES);
    if (!action)
        return {
            action: interruptMode || (repeatMode && byDefault === 'block') ? undefined : byDefault,
            interruptMode,
            repeatMode,
        };
    function check(key, given, meant) {
        if (given === undefined || given === meant)
            return;
        const message = `${key}: ${given} contradicts action: ${action}, so it is ignored. Remove it.`;
        header.report('warning', header.lineOf(key) ?? 1, message);
    }
    check('interruptMode', interruptMode, action === 'remind' ? 'never' : 'always');
    if (action === 'remind' || action === 'interrupt')
        return { action, repeatMode };
    check('repeatMode', repeatMode, 'always');
    return { action };
}
