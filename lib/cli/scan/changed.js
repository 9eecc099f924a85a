import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { UsageError } from '../output.js';
const ALL_LINES = [[1, Infinity]];
const ESCAPES = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
function git(cwd, args) {
    const { status, stdout, error } = spawnSync('git', ['-c', 'core.quotePath=false', ...args], {
        cwd,
        encoding: 'utf8',
        maxBuffer: Infinity,
    });
    if (error)
        throw new UsageError(`--changed needs git: ${error.message}`);
    return status === 0 ? stdout : undefined;
}
function unquote(path) {
    if (!path.startsWith('"'))
        return path;
    return path
        .slice(1, -1)
        .replace(/\\([0-7]{3}|.)/g, (_, code) => code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code));
}
function readDiff(diff, root, added) {
    let lines = [];
    let inHeader = false;
    for (const row of diff.split('\n')) {
        // An added line that starts with "++ " looks like a header too, but comes after its hunk's.
        if (row.startsWith('diff '))
            inHeader = true;
        else if (inHeader && row.startsWith('+++ ') && row !== '+++ /dev/null')
            added.set(join(root, unquote(row.slice(4).replace(/\t$/, '')).slice(2)), (lines = []));
        else if (row.startsWith('@@')) {
            inHeader = false;
            const [, first = '0', count = '1'] = /\+(\d+)(?:,(\d+))?/.exec(row) ?? [];
            if (count !== '0')
                lines.push([Number(first), Number(first) + Number(count) - 1]);
        }
    }
}
/** The lines that the work tree has gained since it parted from `ref`, by file. An untracked file is all new. */
export function addedLines(root, ref, gitignore) {
    const listed = (...flags) => git(root, ['ls-files', '-z', ...flags])
        ?.split('\0')
        .filter(Boolean);
    const untracked = listed('--others', ...(gitignore ? ['--exclude-standard'] : []));
    if (!untracked)
        throw new UsageError(`--changed needs a git repository, and ${root} is in none`);
    const commit = git(root, [
        'rev-parse',
        '--verify',
        '--quiet',
        '--end-of-options',
        `${ref ?? 'HEAD'}^{commit}`,
    ])?.trim();
    if (!commit && ref !== undefined)
        throw new UsageError(`--changed: git knows no commit "${ref}". Fetch it, or put paths before --changed`);
    const added = new Map([...untracked, ...(commit ? [] : (listed('--cached') ?? []))].map((path) => [
        join(root, path),
        ALL_LINES,
    ]));
    if (!commit)
        return added;
    const base = git(root, ['merge-base', commit, 'HEAD'])?.trim() ?? commit;
    const flags = '--unified=0 --inter-hunk-context=0 --find-renames --relative --no-color --no-ext-diff --no-textconv --ignore-submodules --src-prefix=a/ --dst-prefix=b/';
    const diff = git(root, ['diff', ...flags.split(' '), base, '--']);
    if (diff === undefined)
        throw new UsageError(`--changed: git diff ${base} failed`);
    readDiff(diff, root, added);
    return added;
}
