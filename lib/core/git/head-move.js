import { differencesIn } from './differences.js';
const MAX_REFLOG = 200;
const MAX_OWN_COMMITS = 20;
async function differencesBetween(repository, from, to) {
    return differencesIn(await repository.list('diff-tree', '-r', '-z', '--raw', '--no-renames', '--relative', from, to, '--'));
}
/** The reflog tells a `git commit` from a checkout, a pull or a rebase. Without one, only the command's words do. */
async function commitsMade(repository, from, to, saysCommit) {
    const log = await repository.list('log', '-g', '-z', '--no-show-signature', `-${MAX_REFLOG}`, '--format=%H %gs', 'HEAD', '--');
    if (!log[0]?.startsWith(to))
        return saysCommit ? [[from, to]] : [];
    const start = log.findIndex((entry) => entry.startsWith(from));
    const entries = log.slice(0, start < 0 ? undefined : start);
    const idAt = (index) => entries[index]?.split(' ', 1)[0] ?? from;
    return entries.flatMap((entry, index) => /^\w+ commit(?::| \((?:amend|initial))/.test(entry) ? [[idAt(index + 1), idAt(index)]] : []);
}
export async function headMove(repository, before, to, saysCommit) {
    const move = { differences: new Map(), committed: new Map(), made: new Set() };
    if (to === undefined || before === to)
        return move;
    const from = before ?? (await repository.emptyTree());
    for (const difference of await differencesBetween(repository, from, to))
        move.differences.set(difference.path, difference);
    const commits = (await commitsMade(repository, from, to, saysCommit)).slice(0, MAX_OWN_COMMITS);
    // The newest comes first, so the oldest is the one that stays.
    for (const [parent, commit] of commits) {
        move.made.add(commit).add(to);
        for (const { path } of await differencesBetween(repository, parent, commit))
            move.committed.set(path, parent);
    }
    return move;
}
