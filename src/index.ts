import type { Context } from '@deepseek-ai/cordis'
import type { Config } from './core/config.ts'
import { commands } from './host/commands/index.ts'
import { delivery } from './host/delivery.ts'
import { loader } from './host/loader.ts'
import { paths } from './host/paths.ts'
import { Sessions } from './host/sessions.ts'
import { stream } from './host/stream/index.ts'
import { nodePlatform } from './node/platform.ts'

export { Config } from './core/config.ts'

export const name = 'agents-rules'

export async function apply(ctx: Context, config: Config): Promise<void> {
  if (config.maxBytes <= 0) return
  const shared = { config, platform: nodePlatform(), sessions: new Sessions() }
  await ctx.plugin(loader, shared)
  await ctx.plugin(delivery, shared)
  await ctx.plugin(stream, shared)
  await ctx.plugin(paths, shared)
  ctx.plugin(commands, shared)
}
