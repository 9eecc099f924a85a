/** The files in a folder: those that git knows or would add or, where git has no say, all that are not ignored. */
import { readdir } from 'node:fs';
import { Repository } from '../core/git/repository.js';
import { startGit } from '../node/git.js';
/** Nothing outside a repository, or in an ignored folder, which the user must have named. */
async function listedByGit(folder, { glob }) {
    const repository = new Repository(startGit, folder);
    try {
        const prefix = await repository.prefix();
        if (prefix !== '' && (await repository.ask('check-ignore', '--no-index', '--quiet', '.')) !== undefined)
            return undefined;
    }
    catch {
        return undefined;
    }
    return repository.list('ls-files', '-z', '--cached', '--others', '--exclude-standard', ...(glob ? ['--', `:(glob)${glob}`] : []));
}
async function listedByGlob(folder, { gitignore = true, glob, onUnreadable }) {
    const { globby } = await import('globby');
    const readFolder = (path, options, done) => readdir(path, options, (error, entries = []) => {
        if (error)
            onUnreadable?.(path, error);
        done(null, entries);
    });
    return globby(glob ?? '**', {
        cwd: folder,
        dot: true,
        followSymbolicLinks: false,
        ignore: ['**/.git', '**/.git/**', ...(glob ? ['**/node_modules/**'] : [])],
        onlyFiles: !glob,
        ignoreFiles: gitignore ? '**/.gitignore' : undefined,
        fs: { readdir: readFolder },
    });
}
/** Folder by folder, as people read a tree. */
export const inTreeOrder = (a, b) => a.replaceAll('/', '\0') < b.replaceAll('/', '\0') ? -1 : 1;
/** Paths from the folder, with `/`. Git also lists links, submodules and files that have been deleted. */
export async function listFiles(folder, listing = {}) {
    const names = (listing.gitignore === false ? undefined : await listedByGit(folder, listing)) ??
        (await listedByGlob(folder, listing));
    return [...new Set(names)].sort(inTreeOrder);
}
