import { printable } from '../core/text.js';
/** One line on stderr. `ctx.logger` prints nothing in the host's own profiles. */
export function warn(message) {
    console.error(`dsh-agents-rules: ${printable(message)}`);
}
