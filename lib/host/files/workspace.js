import { MAX_FILE_BYTES } from '../../core/events/files.js';
import { Workspace } from '../../core/events/workspace.js';
import { projectPath } from '../../core/globs.js';
import { cwdOf } from '../compat/folders.js';
import { unlessMissing } from './file-system.js';
export function filesOf(fs, cwd, realRoot) {
    const targetOf = (spelled) => fs.resolve(spelled, { cwd });
    return {
        async realPath(spelled) {
            // A path that cannot be resolved cannot be written either.
            const target = await targetOf(spelled).catch(() => undefined);
            return target && projectPath(fs.processPath(target), realRoot);
        },
        async inspect(spelled) {
            const own = await fs.lstat(spelled, { cwd }).catch(unlessMissing);
            if (!own)
                return undefined;
            const isLink = own.type === 'symlink';
            const { type, size = 0, version } = (isLink && (await fs.stat(await targetOf(spelled)))) || own;
            return { type: type === 'symlink' ? 'other' : type, isLink, size, version };
        },
        readBytes: async (spelled) => fs.readBytes(await targetOf(spelled), undefined, MAX_FILE_BYTES),
        list: async (spelled) => (await fs.listDir(await targetOf(spelled))).map(({ name, type }) => ({
            name,
            isFolder: type === 'directory',
        })),
    };
}
/** Where an agent's calls take effect, seen through `ctx.fs`. */
export function workspaceOf(ctx, agent, { snapshot, book }) {
    const [fs, cwd] = [ctx.get('fs'), cwdOf(agent)];
    return new Workspace(snapshot.place.root, cwd, fs && filesOf(fs, cwd, snapshot.realRoot), book.mattersBelow);
}
