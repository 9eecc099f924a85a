/** What a new rule means for the files that a project has already. */
import { kindOf } from '../conditions/index.js';
import { isMatch } from '../conditions/kind.js';
import { changeEvent } from '../events/event.js';
import { judge } from '../judge/judge.js';
import { pathToShow } from '../judge/redact.js';
import { Rulebook } from '../judge/rulebook.js';
/** Someone is waiting for the reply. `scan` reads them all. */
const MAX_FILES = 2000;
const MAX_NAMED = 3;
/** Nothing for a rule that is not about files. `all` says what is secret. */
export async function tryOnFiles(rule, all, { parser }, list) {
    const book = new Rulebook([rule], all.root, { parser });
    if (book.fileRules.length === 0)
        return undefined;
    const { paths, stateOf } = await list();
    const covered = paths.filter((path) => book.watchesFile(path));
    const trial = { covered: covered.length, read: 0, matching: 0, named: [] };
    const isAboutText = !rule.stream?.conditions
        .map(kindOf)
        .some(({ role, isAboutPaths }) => isAboutPaths || (role && role !== 'narrows'));
    for (const path of isAboutText ? covered.slice(0, MAX_FILES) : []) {
        const { text } = await stateOf(path);
        trial.read++;
        if (text === undefined || !(await judge(book, changeEvent({ paths: [path], text }))).some(isMatch))
            continue;
        if (trial.matching++ < MAX_NAMED)
            trial.named.push(await pathToShow(all, path));
    }
    return trial;
}
