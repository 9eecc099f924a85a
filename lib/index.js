import { commands } from './host/commands/index.js';
import { delivery } from './host/delivery.js';
import { Features } from './host/features.js';
import { hooks } from './host/hooks/index.js';
import { loader } from './host/loader.js';
import { paths } from './host/paths.js';
import { agentRulesService } from './host/service.js';
import { Sessions } from './host/sessions.js';
import { stream } from './host/stream/index.js';
import { nodePlatform } from './node/platform.js';
export { Config } from './core/config.js';
export const name = 'agents-rules';
const FEATURES = [
    { name: 'loader', apply: loader, critical: true },
    { name: 'delivery', apply: delivery, critical: true, needs: 'loader' },
    { name: 'stream', apply: stream, needs: 'delivery' },
    { name: 'paths', apply: paths, needs: 'delivery' },
    // It needs no other feature, so that /rules doctor and /rules restart work when the rest does not.
    { name: 'commands', apply: commands, hostServices: ['commands'] },
    { name: 'hooks', apply: hooks, needs: 'delivery' },
];
export async function apply(ctx, config) {
    // State lives here, above the features, so that restarting one loses nothing.
    const features = new Features();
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
