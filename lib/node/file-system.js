import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
const entryOf = (stats, realPath) => ({
    type: stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : 'other',
    size: stats.size,
    realPath,
});
function inspect(path) {
    try {
        return entryOf(statSync(path), realpathSync.native(path));
    }
    catch (error) {
        if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes(error.code ?? ''))
            return undefined;
        throw error;
    }
}
/** The port on `node:fs`. A command has nothing else to do meanwhile, and the synchronous calls are quicker. */
export const localFileSystem = {
    inspect: async (path) => inspect(path),
    exists: async (path) => inspect(join(path, '..'))?.type === 'directory' &&
        lstatSync(path, { throwIfNoEntry: false }) !== undefined,
    list: async ({ realPath }) => readdirSync(realPath).map((name) => ({
        name,
        ...(inspect(join(realPath, name)) ?? { type: 'other', realPath: join(realPath, name) }),
    })),
    read: async ({ realPath }) => readFileSync(realPath),
};
