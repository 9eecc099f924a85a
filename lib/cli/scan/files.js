/** What a plain `scan` judges: each file, as if it had just been written. */
import { existsSync, lstatSync, readdir, statSync } from 'node:fs';
import { join } from 'node:path';
import { contains } from '../../core/discovery/places.js';
import { changeEvent } from '../../core/events/event.js';
import { Repository } from '../../core/git/repository.js';
import { startGit } from '../../node/git.js';
import { UsageError } from '../output.js';
/** Nothing if git has no say here: outside a repository, or in an ignored folder, which the user has named. */
async function listedByGit(folder) {
    const repository = new Repository(startGit, folder);
    try {
        const prefix = await repository.prefix();
        if (prefix !== '' && (await repository.ask('check-ignore', '--no-index', '--quiet', '.')) !== undefined)
            return undefined;
    }
    catch {
        return undefined;
    }
    return repository.list('ls-files', '-z', '--cached', '--others', '--exclude-standard');
}
async function listedByGlob(folder, gitignore, reader) {
    const { globby } = await import('globby');
    const readFolder = (path, options, done) => readdir(path, options, (error, entries = []) => {
        if (error)
            reader.skipUnreadable(path, error);
        done(null, entries);
    });
    return globby('**', {
        cwd: folder,
        dot: true,
        followSymbolicLinks: false,
        ignore: ['**/.git', '**/.git/**'],
        ignoreFiles: gitignore ? '**/.gitignore' : undefined,
        fs: { readdir: readFolder },
    });
}
/** Folder by folder, as people read a tree. */
export const inTreeOrder = (a, b) => a.replaceAll('/', '\0') < b.replaceAll('/', '\0') ? -1 : 1;
/** Git also lists links, submodules and files that have been deleted. */
export function isPlainFile(path) {
    try {
        return lstatSync(path).isFile();
    }
    catch (error) {
        // Reading it will say what else is wrong.
        return !['ENOENT', 'ENOTDIR'].includes(error.code ?? '');
    }
}
async function filesBelow(folder, gitignore, reader) {
    const names = (gitignore ? await listedByGit(folder) : undefined) ?? (await listedByGlob(folder, gitignore, reader));
    return [...new Set(names)]
        .sort(inTreeOrder)
        .map((name) => join(folder, name))
        .filter(isPlainFile);
}
async function* subjectsIn(targets, gitignore, reader) {
    const folders = targets.filter((target) => statSync(target).isDirectory());
    for (const target of new Set(targets)) {
        if (folders.some((folder) => folder !== target && contains(folder, target)))
            continue;
        const paths = folders.includes(target)
            ? await filesBelow(target, gitignore, reader)
            : statSync(target).isFile()
                ? [target]
                : [];
        for (const path of paths) {
            const text = reader.isRuleFile(path) ? undefined : reader.textOnDisk(path);
            if (text !== undefined)
                yield { path, event: changeEvent({ paths: reader.pathsOf(path), text }) };
        }
    }
}
export function refuseMissing(targets) {
    const missing = targets.find((target) => !existsSync(target));
    if (missing)
        throw new UsageError(`cannot scan ${missing}: no such file or directory`);
}
export function wholeFiles(targets, gitignore, reader) {
    refuseMissing(targets);
    return subjectsIn(targets, gitignore, reader);
}
