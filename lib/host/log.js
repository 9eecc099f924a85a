import { reasonOf } from '../core/problem.js';
import { printable } from '../core/text.js';
/** One line on stderr. `ctx.logger` prints nothing in the host's own profiles. */
export function warn(message) {
    console.error(`dsh-agents-rules: ${printable(message)}`);
}
/** Runs `action`, and reports a fault of ours instead of letting it fail the user's turn. */
export async function contained(task, action) {
    try {
        return await action();
    }
    catch (error) {
        warn(`could not ${task}: ${reasonOf(error)}`);
        return undefined;
    }
}
