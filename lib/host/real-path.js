import { projectPath } from '../core/globs.js';
/** Where a call's path really leads, from the project root. The file need not exist. */
export async function realProjectPath(ctx, { snapshot }, cwd, spelled) {
    const fs = ctx.get('fs');
    // A path that cannot be resolved cannot be written either.
    const target = await fs?.resolve(spelled, { cwd }).catch(() => undefined);
    return fs && target && projectPath(fs.processPath(target), snapshot.realRoot);
}
