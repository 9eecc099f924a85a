import { homedir } from 'node:os';
import { loadSnapshot } from '../core/discovery/load.js';
import { findProjectRoot } from '../core/discovery/places.js';
import { reasonOf } from '../core/problem.js';
import { summarizeProblems } from '../core/render/summary.js';
import { sessionRules } from '../core/session-rules.js';
import { hostFileSystem } from './file-system.js';
import { warn } from './log.js';
/** Freezes each agent's rules at its first step. */
export function loader(ctx, { config, sessions }) {
    function parentSnapshot({ session: { header } }) {
        if (header.origin !== 'subagent' || !header.parentSession)
            return undefined;
        const parent = ctx.get('agents')?.get(header.parentSession);
        return parent && sessions.get(parent)?.snapshot;
    }
    async function read(agent, signal) {
        const fs = ctx.get('fs');
        if (!fs)
            throw new Error('this profile has no file system service (ctx.fs)');
        const port = hostFileSystem(fs, signal);
        const cwd = agent.session.header.cwd ?? process.cwd();
        const inherited = parentSnapshot(agent);
        // With the same cwd, a marker that was added or removed since must not cost the subagent its rules.
        const root = inherited?.place.cwd === cwd
            ? inherited.place.root
            : await findProjectRoot(port, cwd, config.projectRootMarkers);
        if (inherited?.place.root === root)
            return sessionRules(inherited, config);
        const place = { cwd, root, home: homedir(), defaultAgentsHome: process.env.DSH_AGENTS_HOME };
        const rules = sessionRules(await loadSnapshot(port, place, config, signal), config);
        if (rules.problems.length > 0)
            warn(summarizeProblems(rules.problems));
        return rules;
    }
    // Assembly is the first event of a step, and prepending puts the rules before every other listener.
    ctx.on('system-prompt/assemble', async (_assembly, { agent, signal }, next) => {
        if (agent && !sessions.has(agent)) {
            try {
                sessions.set(agent, await read(agent, signal));
            }
            catch (error) {
                if (signal?.aborted)
                    return next();
                warn(`no rules were loaded: ${reasonOf(error)}`);
                sessions.set(agent, null);
            }
        }
        return next();
    }, { prepend: true });
}
