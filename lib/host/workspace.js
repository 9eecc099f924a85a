import { Workspace } from '../core/events/workspace.js';
import { projectPath } from '../core/globs.js';
import { cwdOf } from './read-rules.js';
/** Where an agent's calls take effect, seen through `ctx.fs`. */
export function workspaceOf(ctx, agent, { snapshot }) {
    const fs = ctx.get('fs');
    const cwd = cwdOf(agent);
    return new Workspace(snapshot.place.root, cwd, fs && {
        async realPath(spelled) {
            // A path that cannot be resolved cannot be written either.
            const target = await fs.resolve(spelled, { cwd }).catch(() => undefined);
            return target && projectPath(fs.processPath(target), snapshot.realRoot);
        },
    });
}
