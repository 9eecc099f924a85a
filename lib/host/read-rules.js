import { loadSnapshot } from '../core/discovery/load.js';
import { findProjectRoot } from '../core/discovery/places.js';
import { reasonOf } from '../core/problem.js';
import { sessionRules } from '../core/session-rules.js';
import { hostFileSystem } from './file-system.js';
export const cwdOf = (agent) => agent.session.header.cwd ?? process.cwd();
/** What a rule's `agents` key is matched against. */
function namesOf(ctx, agent) {
    const presets = ctx.get('agentPresets');
    const preset = presets?.composedPreset(agent.ctx);
    return [agent.session.header.origin === 'subagent' ? 'sub' : 'main', ...(preset ? [preset] : [])];
}
export function rulesFor(ctx, { config, platform }, agent, snapshot) {
    return sessionRules(snapshot, config, platform, namesOf(ctx, agent));
}
/** The rules on disk now. It rejects only when `signal` aborts. */
export async function readSnapshot(ctx, { config, platform }, agent, signal) {
    const cwd = cwdOf(agent);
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
            rules: [],
            unread: [],
            oversized: [],
            problems,
            failed: true,
        };
    }
}
