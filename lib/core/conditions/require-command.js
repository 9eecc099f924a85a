import { ENTRY_FORMS, entryText, isOneOf, readEntries } from '../shell/entries.js';
import { BEFORE, readDue } from './due.js';
import { entriesOf } from './entries.js';
const IDLE_OPTION = /^--(?:help|version|dry-run|collect-only)$/;
function owed({ value: { entries, names } }, all, { runs, now }, before) {
    if (!runs)
        return undefined;
    // Asking a program about itself is not running it, unless that is what the rule wants.
    const isIdle = ({ options }) => options.some(({ name }) => IDLE_OPTION.test(name) && !names.some((entry) => entry.includes(name)));
    const counts = (command) => isOneOf(entries, command) && !isIdle(command) && !command.isBackground;
    const matching = runs.filter(({ command }) => counts(command));
    const last = matching.findLast(({ outcome }) => outcome() !== 'running');
    const inSameCall = before?.succeeded.findLast(counts);
    const passedAt = inSameCall ? now + inSameCall.order : last?.outcome() === 'passed' ? last.time : undefined;
    const causes = all.filter((deed) => passedAt === undefined || deed.isLaterThan(passedAt));
    if (causes.length === 0)
        return undefined;
    const state = matching.at(-1) !== last ? 'is still running' : last && passedAt === undefined ? 'failed' : 'has not run';
    const advice = {
        'is still running': 'Wait for it to pass.',
        failed: 'Fix what made it fail, and run it again.',
        'has not run': 'Run it, and see that it passes.',
    };
    const inOneCall = before ? ' In one call, join the two with && and put no pipe after the first.' : '';
    const wanted = names.map((name) => `\`${name}\``).join(' or ');
    return {
        causes,
        // An entry that is a mapping is too long for a summary.
        lack: `${names[0]?.startsWith('{') ? 'the required command' : names[0]} ${state}`,
        remedy: `Since then ${wanted} ${state}. ${advice[state]}${inOneCall}`,
    };
}
/** `requireCommand`: one of these commands has to run, and pass, after the last change. We never run it ourselves. */
export const requireCommand = {
    name: 'requireCommand',
    key: 'requireCommand',
    nests: true,
    companions: [BEFORE],
    role: 'obliges',
    accepts: (value) => readEntries(value) !== undefined,
    takes: ENTRY_FORMS,
    read(values, header) {
        const value = {
            entries: values.flatMap((one) => readEntries(one) ?? []),
            names: entriesOf(values).map(entryText),
        };
        return [
            {
                value,
                text: `requireCommand: ${value.names.join(' or ')}`,
                line: values[0]?.line ?? 1,
                due: readDue(header),
            },
        ];
    },
    checkReach: () => ({ canFire: true }),
    compile: () => ({ test: () => [], owed }),
};
