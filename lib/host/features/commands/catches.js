/** What a new rule would have caught. It is told to the user alone, and none of it goes to the model. */
import { tryOnFiles } from '../../../core/draft/on-files.js';
import { readState } from '../../../core/events/files.js';
import { Repository } from '../../../core/git/repository.js';
import { ruleFileTest } from '../../../core/discovery/rule-files.js';
import { reasonOf } from '../../../core/problem.js';
import { counted, printable } from '../../../core/text.js';
import { sessionGit } from '../../files/git.js';
import { filesOf } from '../../files/workspace.js';
import { replayRules } from './history.js';
const SHOWN = 3;
function hitLines(where, catches) {
    const { hits = 0, unjudged = 0, samples = [] } = catches ?? {};
    if (hits === 0)
        return [
            unjudged > 0
                ? `It would have had to look at ${counted(unjudged, 'output')} ${where}.`
                : `It has caught nothing yet ${where}.`,
        ];
    return [
        `It would have caught ${counted(hits, 'output')} ${where}:`,
        ...samples
            .slice(-SHOWN)
            .map(({ date, text }) => printable(`  ${date ? `${date.slice(0, 10)}  ` : ''}${text}`)),
    ];
}
async function inOtherSessions(invocation, rule, { book }) {
    const { rules, summary } = await replayRules(invocation, [rule], book, invocation.agent.id);
    return summary.sessions > 0 ? hitLines(`in ${counted(summary.sessions, 'other session')}`, rules[0]) : [];
}
async function inFiles({ ctx, shared, agent, signal }, rule, { book, snapshot }) {
    const [fs, { root }] = [ctx.get('fs'), snapshot.place];
    const isRuleFile = ruleFileTest(snapshot, shared.config, shared.platform);
    const trial = fs &&
        (await tryOnFiles(rule, book, shared.platform, async () => ({
            paths: (await new Repository(sessionGit(ctx, agent), root).list('ls-files', '-z', '--cached', '--others', '--exclude-standard')).filter((path) => !isRuleFile(path)),
            stateOf(path) {
                signal.throwIfAborted();
                return readState(filesOf(fs, root, snapshot.realRoot), path);
            },
        })));
    if (!trial)
        return [];
    const { covered, read, matching, named } = trial;
    if (read === 0)
        return [`It covers ${counted(covered, 'file')} of the project.`];
    const tried = read < covered ? `the first ${read} of the ${covered} files` : `the ${counted(covered, 'file')}`;
    return [
        `It matches in ${matching} of ${tried} that it covers${matching > 0 ? '. Only new matches will be blamed:' : '.'}`,
        ...named.map((path) => printable(`  ${path}`)),
    ];
}
/** The rule is saved by now, so a trial that fails is only mentioned. */
export async function catchLines(invocation, rule, rules, here) {
    const failed = (what) => (error) => [
        printable(`It was not tried on ${what}: ${reasonOf(error).replace(/^git .*not a git repository.*/s, 'this is no git project.')}`),
    ];
    return [
        ...hitLines('in this session', here),
        ...(await inOtherSessions(invocation, rule, rules).catch(failed('other sessions'))),
        ...(await inFiles(invocation, rule, rules).catch(failed("the project's files"))),
    ];
}
