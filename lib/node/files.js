import { lstat, readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { projectPath } from '../core/globs.js';
/** Where a path leads, though its last parts may not exist yet. */
const realPathOf = (path) => realpath(path).catch(async () => dirname(path) === path ? path : join(await realPathOf(dirname(path)), basename(path)));
/** The files that a call in `cwd` would find. */
export const localFiles = (cwd, realRoot) => ({
    realPath: async (spelled) => projectPath(await realPathOf(resolve(cwd, spelled)), realRoot),
    async inspect(spelled) {
        const own = await lstat(resolve(cwd, spelled)).catch(() => undefined);
        if (!own)
            return undefined;
        const stats = own.isSymbolicLink() ? await stat(resolve(cwd, spelled)).catch(() => own) : own;
        const type = stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : 'other';
        return {
            type,
            isLink: own.isSymbolicLink(),
            size: stats.size,
            version: `${stats.ino} ${stats.size} ${stats.ctimeMs}`,
        };
    },
    readBytes: (spelled) => readFile(resolve(cwd, spelled)),
    list: async (spelled) => (await readdir(resolve(cwd, spelled), { withFileTypes: true })).map((entry) => ({
        name: entry.name,
        isFolder: entry.isDirectory(),
    })),
});
