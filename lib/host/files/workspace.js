import { MAX_FILE_BYTES, Workspace } from '../../core/events/workspace.js';
import { projectPath } from '../../core/globs.js';
import { textOfFile } from '../../core/source-text.js';
import { cwdOf } from '../compat/folders.js';
function filesOf(fs, cwd, realRoot) {
    return {
        async realPath(spelled) {
            // A path that cannot be resolved cannot be written either.
            const target = await fs.resolve(spelled, { cwd }).catch(() => undefined);
            return target && projectPath(fs.processPath(target), realRoot);
        },
        async read(spelled) {
            try {
                const target = await fs.resolve(spelled, { cwd });
                const info = await fs.stat(target);
                if (info?.type !== 'file' || (info.size ?? 0) > MAX_FILE_BYTES)
                    return { exists: info !== undefined };
                return { exists: true, text: textOfFile(await fs.readBytes(target, undefined, MAX_FILE_BYTES)) };
            }
            catch {
                return { exists: true };
            }
        },
    };
}
/** Where an agent's calls take effect, seen through `ctx.fs`. */
export function workspaceOf(ctx, agent, { snapshot }) {
    const [fs, cwd] = [ctx.get('fs'), cwdOf(agent)];
    return new Workspace(snapshot.place.root, cwd, fs && filesOf(fs, cwd, snapshot.realRoot));
}
