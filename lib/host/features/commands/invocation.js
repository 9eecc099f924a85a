import { startFolderOf } from '../../compat/folders.js';
import { readSnapshot, rulesFor } from '../../session/read-rules.js';
/** The session's rules or, before its first message, those that it would get. Nothing is frozen by asking. */
export async function currentRules({ ctx, shared, agent, state, signal }) {
    return (state.rules ?? rulesFor(ctx, shared, agent, await readSnapshot(ctx, shared, startFolderOf(agent), signal)));
}
export function splitWord(input) {
    const word = /^\S*/.exec(input)?.[0] ?? '';
    return [word, input.slice(word.length).trim()];
}
