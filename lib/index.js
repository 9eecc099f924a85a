import { commands } from './host/commands/index.js';
import { delivery } from './host/delivery.js';
import { loader } from './host/loader.js';
import { paths } from './host/paths.js';
import { Sessions } from './host/sessions.js';
import { stream } from './host/stream/index.js';
import { nodePlatform } from './node/platform.js';
export { Config } from './core/config.js';
export const name = 'agents-rules';
export async function apply(ctx, config) {
    if (config.maxBytes <= 0)
        return;
    const shared = { config, platform: nodePlatform(), sessions: new Sessions() };
    await ctx.plugin(loader, shared);
    await ctx.plugin(delivery, shared);
    await ctx.plugin(stream, shared);
    await ctx.plugin(paths, shared);
    ctx.plugin(commands, shared);
}
