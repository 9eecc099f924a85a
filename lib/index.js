import { audit } from './host/features/audit/index.js';
import { commands } from './host/features/commands/index.js';
import { delivery } from './host/features/delivery/index.js';
import { Supervisor } from './host/supervisor.js';
import { hooks } from './host/features/hooks/index.js';
import { loader } from './host/features/loader.js';
import { paths } from './host/features/paths.js';
import { agentRulesService } from './host/service.js';
import { Sessions } from './host/session/sessions.js';
import { stream } from './host/features/stream/index.js';
import { web } from './host/features/web.js';
import { nodePlatform } from './node/platform.js';
export { Config } from './core/config.js';
export const name = 'agents-rules';
const FEATURES = [
    { name: 'loader', apply: loader, critical: true },
    { name: 'delivery', apply: delivery, critical: true, needs: 'loader' },
    { name: 'stream', apply: stream, needs: 'delivery' },
    { name: 'audit', apply: audit, needs: 'stream' },
    { name: 'paths', apply: paths, needs: 'delivery' },
    // It needs no other feature, so that /rules doctor and /rules restart work when the rest does not.
    { name: 'commands', apply: commands, hostServices: ['commands'] },
    { name: 'web', apply: web },
    { name: 'hooks', apply: hooks, needs: 'delivery' },
];
export async function apply(ctx, config) {
    // State lives here, above the features, so that restarting one loses nothing.
    const features = new Supervisor();
    const common = {
        config,
        features,
        platform: { ...nodePlatform(), conditions: new Map() },
        sessions: new Sessions(),
        sources: new Map(),
    };
    ctx.provide('agentRules', agentRulesService(ctx, common));
    ctx.on('agent/disposed', ({ agent }) => common.sessions.forget(agent));
    await features.start(ctx, FEATURES, common);
}
