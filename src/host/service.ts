import type { Context } from '@deepseek-ai/cordis'
import type { AgentRules } from '../api.ts'
import type { Common } from './shared.ts'

/** Adds an entry for as long as `caller` lives. */
function register<T>(
  caller: Context,
  entries: Map<string, T>,
  what: string,
  name: string,
  entry: T,
): () => void {
  if (typeof name !== 'string' || name === '') throw new TypeError(`A ${what} needs a name.`)
  if (entries.has(name)) throw new Error(`A ${what} named ${name} is registered already.`)
  return caller.effect(() => {
    entries.set(name, entry)
    return () => void entries.delete(name)
  })
}

/** `ctx.agentRules` */
export function agentRulesService(
  ctx: Context,
  { sessions, sources, platform, features }: Common,
): AgentRules {
  const service: AgentRules & { ctx: Context } = {
    ctx,
    rules: (agent) =>
      sessions.of(agent).rules?.rules.map(({ name, kind, origin, path, body, description }) => ({
        name,
        kind,
        origin,
        path,
        body,
        description,
      })) ?? [],
    registerSource(source) {
      return register(this.ctx, sources, 'rule source', source.name, source)
    },
    registerCondition(name, test) {
      return register(this.ctx, platform.conditions, 'condition', name, test)
    },
    health: () =>
      Object.fromEntries(
        Object.entries(features.health()).map(([name, { words: _words, ...health }]) => [name, health]),
      ),
    restart: (feature) => features.restart(feature),
  }
  // This makes `this.ctx` the caller's context, as extending cordis's Service would without a value import.
  return Object.assign(service, {
    [Symbol.for('cordis.tracker')]: { associate: 'agentRules', property: 'ctx' },
  })
}
