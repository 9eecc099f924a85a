import { loadSnapshot } from '../../core/discovery/load.js';
import { findProjectRoot } from '../../core/discovery/places.js';
import { loadSource } from '../../core/discovery/rule-source.js';
import { reasonOf } from '../../core/problem.js';
import { sessionRules } from '../../core/session-rules.js';
import { NO_SETTINGS } from '../../core/settings/schema.js';
import { startFolderOf } from '../compat/folders.js';
import { hostFileSystem } from '../files/file-system.js';
/** What a rule's `agents` key is matched against. */
function namesOf(ctx, agent) {
    const presets = ctx.get('agentPresets');
    const preset = presets?.composedPreset(agent.ctx);
    return [agent.session.header.origin === 'subagent' ? 'sub' : 'main', ...(preset ? [preset] : [])];
}
export function rulesFor(ctx, { config, platform }, agent, snapshot) {
    return sessionRules(snapshot, config, platform, namesOf(ctx, agent));
}
async function readFiles(ctx, { config, platform }, cwd, signal) {
    try {
        const fs = ctx.get('fs');
        if (!fs)
            throw new Error('this profile has no file system service (ctx.fs)');
        const port = hostFileSystem(fs, signal);
        const root = await findProjectRoot(port, cwd, config.projectRootMarkers);
        return await loadSnapshot(port, { cwd, root }, config, platform, { signal });
    }
    catch (error) {
        signal?.throwIfAborted();
        const message = `No rule files were read: ${reasonOf(error)}.`;
        const problems = [{ severity: 'error', path: '.agents/rules', line: 1, message }];
        return {
            place: { cwd, root: cwd },
            realRoot: cwd,
            settings: NO_SETTINGS,
            rules: [],
            unread: [],
            oversized: [],
            problems,
            failed: true,
        };
    }
}
/** The rules on disk now, and then those of other plugins. It rejects only when `signal` aborts. */
export async function readSnapshot(ctx, shared, cwd, signal) {
    const files = await readFiles(ctx, shared, cwd, signal);
    const supplied = await Promise.all([...shared.sources.values()].map((source) => loadSource(source, files.place, shared.config, shared.platform, signal)));
    const all = [files, ...supplied];
    return {
        ...files,
        rules: all.flatMap(({ rules }) => rules),
        problems: all.flatMap(({ problems }) => problems),
    };
}
/** The rules that an agent which has not begun is likely to get. A subagent takes over its parent's. */
export async function likelyRules(ctx, shared, agent) {
    const { origin, parentSession } = agent.session.header;
    const parent = origin === 'subagent' && parentSession ? ctx.get('agents')?.get(parentSession) : undefined;
    const inherited = parent && shared.sessions.of(parent).rules?.snapshot;
    return rulesFor(ctx, shared, agent, inherited ?? (await readSnapshot(ctx, shared, startFolderOf(agent))));
}
