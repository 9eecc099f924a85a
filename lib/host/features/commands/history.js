import { replay as replaySessions } from '../../../core/history/replay.js';
import { statsOf } from '../../../core/history/stats.js';
import { replayLines, statsLines } from '../../../core/report/history.js';
import { PLAIN } from '../../../core/report/style.js';
import { recentSessions } from '../../session/stored.js';
import { currentRules } from './invocation.js';
import { rulesNamed } from './show.js';
/** A reply in a conversation has to come soon. The command line reads them all. */
const MAX_SESSIONS = 50;
export const replayRules = ({ ctx, shared, signal }, rules, book, except) => replaySessions(rules, recentSessions(ctx, book.root, MAX_SESSIONS, signal, except), {
    book,
    parser: shared.platform.parser,
});
/** `/rules replay NAME`. A rule that is turned off can be tried too. */
export async function replay(invocation) {
    const current = await currentRules(invocation);
    const named = rulesNamed(current, invocation.input).filter(({ stream }) => stream);
    if (named.length === 0)
        throw new Error(`${invocation.input} has no condition, so there is nothing to replay.`);
    return replayLines(await replayRules(invocation, named, current.book), PLAIN);
}
/** `/rules stats` */
export async function stats(invocation) {
    const { book } = await currentRules(invocation);
    return statsLines(await statsOf(book.rules, recentSessions(invocation.ctx, book.root, MAX_SESSIONS, invocation.signal)), PLAIN);
}
