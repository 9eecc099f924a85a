/** `replay` and `stats`. */
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { replay as replaySessions } from '../../core/history/replay.js';
import { statsOf } from '../../core/history/stats.js';
import { summarizeProblems } from '../../core/render/summary.js';
import { replayLines, statsLines } from '../../core/report/history.js';
import { counted } from '../../core/text.js';
import { note, print, printJson, style, UsageError } from '../output.js';
import { Progress } from '../progress.js';
import { loadRules, openProject } from '../project.js';
import { stepsIn } from './recordings.js';
import { namedSessions, storedSessions } from './stores.js';
/** The newest come first, so that samples are recent. */
function sessionsIn(all, since = -Infinity) {
    const files = [...new Set(all)]
        .map((file) => ({ file, time: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity }))
        .filter(({ time }) => time >= since);
    const [progress, troubles] = [new Progress('Read', 'sessions'), { skipped: 0, unreadable: 0 }];
    function onUnreadable(file, cause) {
        troubles.unreadable++;
        progress.clear();
        note(`${file} was not read: ${cause}.`);
    }
    function* sessions() {
        for (const [done, { file }] of files.sort((a, b) => b.time - a.time).entries()) {
            progress.update(done);
            yield { name: file, steps: stepsIn(file, { onSkipped: () => void troubles.skipped++, onUnreadable }) };
        }
        progress.clear();
        if (files.length > 0 && troubles.unreadable === files.length)
            throw new UsageError('none of the files could be read');
        if (troubles.skipped > 0)
            note(`Skipped ${counted(troubles.skipped, 'torn or unknown record')}.`);
    }
    return { sessions: sessions(), troubles };
}
/** `-r` takes a file or, where there is none, the name of a rule that may be turned off. */
async function rulesToTry(project, all, rule) {
    if (rule === undefined)
        return { rules: all.book.rules, problems: all.problems };
    const named = all.rules.filter(({ name, stream }) => name === rule && stream);
    const isName = named.length > 0 && !existsSync(resolve(project.place.cwd, rule));
    return isName ? { rules: named, problems: [] } : loadRules(project, { ruleFile: rule });
}
export async function replay(paths, options) {
    const project = await openProject(options);
    const all = await loadRules(project);
    const { rules, problems } = await rulesToTry(project, all, options.rule);
    if (problems.length > 0)
        note(summarizeProblems(problems));
    const stored = paths.length > 0 && options.from.length === 0
        ? []
        : await storedSessions([...(paths.length > 0 ? [] : ['dsh']), ...options.from], project);
    const { sessions, troubles } = sessionsIn([...namedSessions(paths, project.place.cwd), ...stored], options.since);
    const result = await replaySessions(rules, sessions, {
        book: all.book,
        parser: project.platform.parser,
        since: options.since,
        maxSamples: options.samples,
    });
    if (result.summary.sessions === 0 && paths.length === 0)
        note('No stored session of this project was found. --from claude,codex looks at theirs too.');
    await (options.json
        ? printJson({ ...result, summary: { ...result.summary, ...troubles } })
        : print(replayLines(result, style)));
}
export async function stats(options) {
    const project = await openProject(options);
    const { book } = await loadRules(project);
    const { sessions, troubles } = sessionsIn(await storedSessions(['dsh'], project), options.since);
    const result = await statsOf(book.rules, sessions, options.since);
    await (options.json
        ? printJson({ ...result, summary: { ...result.summary, ...troubles } })
        : print(statsLines(result, style)));
}
