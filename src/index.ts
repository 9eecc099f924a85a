import type { Context } from '@deepseek-ai/cordis'
import type { Config } from './core/config.ts'
import { audit } from './host/features/audit.ts'
import { commands } from './host/features/commands/index.ts'
import { delivery } from './host/features/delivery/index.ts'
import { type Feature, Supervisor } from './host/supervisor.ts'
import { hooks } from './host/features/hooks/index.ts'
import { loader } from './host/features/loader.ts'
import { agentRulesService } from './host/service.ts'
import { LogEvents } from './host/session/log-events.ts'
import { Sessions } from './host/session/sessions.ts'
import type { Common } from './host/shared.ts'
import { paths, stream } from './host/features/stream.ts'
import { web } from './host/features/web.ts'
import { nodePlatform } from './node/platform.ts'

export type { AgentRules, ConditionTest, Health, Hook, HookContext, RuleSource, Triggered } from './api.ts'
export { Config } from './core/config.ts'

export const name = 'agents-rules'

const FEATURES: Feature[] = [
  { name: 'loader', apply: loader, critical: true },
  { name: 'delivery', apply: delivery, critical: true, needs: 'loader' },
  { name: 'stream', apply: stream, needs: 'delivery' },
  { name: 'audit', apply: audit, needs: 'stream' },
  { name: 'paths', apply: paths, needs: 'stream' },
  // The commands need no other feature, so that /rules doctor and /rules restart work when the rest does not.
  { name: 'commands', apply: commands, hostServices: ['commands'] },
  { name: 'web', apply: web },
  { name: 'hooks', apply: hooks, needs: 'delivery' },
]

export async function apply(ctx: Context, config: Config): Promise<void> {
  // State lives here, above the features, so that restarting one loses nothing.
  const features = new Supervisor()
  const common: Common = {
    root: ctx,
    enforcing: { rulings: new WeakMap(), jobs: new Set() },
    config,
    features,
    platform: { ...nodePlatform(), conditions: new Map() },
    sessions: new Sessions(),
    logEvents: new LogEvents(ctx),
    sources: new Map(),
  }
  ctx.provide('agentRules', agentRulesService(ctx, common))
  ctx.on('agent/disposed', ({ agent }) => common.sessions.forget(agent))
  await features.start(ctx, FEATURES, common)
}
