/** Reads a package's rules when the agent first touches a file there. Once read they are frozen, for its subagents too. */
import { join } from 'node:path';
import { loadPackage } from '../../core/discovery/load.js';
import { foldersOnTheWay } from '../../core/discovery/places.js';
import { projectPath } from '../../core/globs.js';
import { wrap } from '../../core/render/frames.js';
import { summarizeProblems } from '../../core/render/summary.js';
import { withPackages } from '../../core/session-rules.js';
import { hostFileSystem } from '../files/file-system.js';
import { warn } from '../log.js';
/** `paths` are from the root. It gives whether the agent has more rules now. */
export async function enterPackages(ctx, { config, platform }, state, paths) {
    const [fs, before] = [ctx.get('fs'), state.rules];
    if (!fs || !before || !config.nested)
        return false;
    const { snapshot } = before;
    const { root, cwd } = snapshot.place;
    const home = foldersOnTheWay(projectPath(cwd, root));
    const { read } = state.top.packages;
    const port = hostFileSystem(fs);
    async function readOne(folder) {
        if (!(await port.exists(join(root, folder, '.agents', 'rules')).catch(() => false)))
            return undefined;
        const loaded = await loadPackage({ port, config, platform }, snapshot, { folder, isHome: false });
        if (loaded.problems.length > 0) {
            const summary = summarizeProblems(loaded.problems);
            warn(summary);
            state.outbox.post({
                text: wrap('system-reminder', '', `Some rules of ${folder} have problems, and the user has been told.`, config.maxBytes),
                summary,
            });
        }
        return loaded;
    }
    const folders = [...new Set([...paths].flatMap(foldersOnTheWay))].filter((folder) => !home.includes(folder) && !state.packages.entered.has(folder));
    for (const folder of folders)
        if (!read.has(folder))
            read.set(folder, readOne(folder));
    const loaded = await Promise.all(folders.map(async (folder) => ({ folder, own: await read.get(folder) })));
    // Another call may have entered some of them meanwhile.
    const fresh = loaded
        .filter(({ folder }) => !state.packages.entered.has(folder) && state.packages.entered.add(folder))
        .flatMap(({ own }) => own ?? []);
    if (fresh.length > 0 && state.rules) {
        const all = {
            rules: fresh.flatMap(({ rules }) => rules),
            problems: fresh.flatMap(({ problems }) => problems),
        };
        state.rules = withPackages(state.rules, all, platform);
    }
    return state.rules !== before;
}
