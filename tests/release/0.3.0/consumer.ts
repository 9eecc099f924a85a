// A program written against 0.3.0. It is type-checked and never run.
// It builds what the package takes and only reads what the package gives, so new fields and union members pass.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { apply, Config, name } from 'dsh-agents-rules'
import type {
  AgentRules,
  ConditionTest,
  Health,
  Hook,
  HookContext,
  RuleSource,
  Triggered,
} from 'dsh-agents-rules'
import { compileRules, parseRule } from 'dsh-agents-rules/engine'
import type { CompiledRules, Match, Problem, Rule, Target, Watcher } from 'dsh-agents-rules/engine'

/** Compiles if each value is a `T`. It refuses `any`, which is what a type becomes when its file is missing. */
declare function are<T>(): <Values extends T[]>(
  ...values: Values & (0 extends 1 & Values[number] ? never : unknown)
) => void

const strings = are<string>()
const optionalStrings = are<string | undefined>()
const numbers = are<number>()

function readRule(rule: Rule): void {
  strings(rule.name, rule.kind, rule.path, rule.body)
  optionalStrings(rule.description)
  are<Rule['kind']>()('always', 'path', 'on-demand', 'manual', 'stream', 'disabled')
}

function readProblem(problem: Problem): void {
  strings(problem.severity, problem.path, problem.message)
  numbers(problem.line)
  are<Problem['severity']>()('error', 'warning')
}

function readMatch(match: Match): void {
  strings(match.rule, match.kind, match.condition)
  numbers(match.start, match.end)
  optionalStrings(match.text)
  are<Match['kind']>()('regex', 'ast', 'glob')
}

export async function useEngine(): Promise<void> {
  const { rule, problems } = parseRule('a', 'text')
  readRule(rule)
  problems.forEach(readProblem)
  const rules: readonly Rule[] = [rule, parseRule('b', 'text', { path: 'b.md' }).rule]
  const compiled: CompiledRules = compileRules(rules, { root: '.' })
  const targets: Target[] = [
    { source: 'text' },
    { source: 'thinking' },
    { source: 'tool', tool: 'write', path: 'a.ts' },
  ]
  const watchers: Watcher[] = targets.map((target) => compiled.watch(target))
  for (const watcher of [...watchers, compileRules(rules).watchCall('write')]) {
    watcher.push('piece').forEach(readMatch)
    await watcher.end().then((matches) => matches.forEach(readMatch))
    watcher.problems.forEach(readProblem)
  }
}

function readConfig(config: Config): void {
  const { judge, ttsr } = config
  strings(config.mode, config.frontmatter, ttsr.interruptMode, ttsr.contextMode)
  strings(...config.projectRootMarkers, ...config.sources, ...ttsr.disabledRules)
  optionalStrings(config.agentsHome, ttsr.repeatMode)
  numbers(config.maxBytes, config.maxFileBytes, ttsr.repeatGap, ttsr.maxInterrupts)
  are<boolean>()(ttsr.enabled, ttsr.builtinRules)
  are<boolean>()(config.nested, judge.enabled)
  optionalStrings(judge.provider, judge.model)
  numbers(judge.maxPerTurn)
  are<string | boolean>()(...Object.values(config.rules))
  are<Config['rules'][string]>()('off', 'remind', 'interrupt', 'ask', 'block')
  for (const hook of config.hooks.custom) {
    strings(hook.name, hook.module, hook.phase, ...hook.events)
    optionalStrings(hook.description, hook.filter?.tools?.[0], hook.filter?.eventTypes?.[0])
    numbers(hook.priority)
    are<unknown>()(hook.config)
  }
}

export async function mount(ctx: Context): Promise<void> {
  const schema = Config['~standard']
  strings(name, schema.vendor)
  are<1>()(schema.version)
  const result = schema.validate({ maxBytes: 1024 })
  if ('issues' in result) return result.issues.forEach(({ message }) => strings(message))
  readConfig(result.value)
  await apply(ctx, result.value)
}

const sources: RuleSource[] = [
  { name: 'at once', load: () => [{ name: 'a', text: 'A rule.' }] },
  {
    name: 'later',
    async load({ cwd, root, signal }) {
      strings(cwd, root)
      are<AbortSignal>()(signal)
      return [{ name: 'b', text: 'A rule.' }]
    },
  },
]

const conditions: ConditionTest[] = [
  async () => true,
  ({ source, tool, path, text }, argument) => {
    strings(source, text)
    optionalStrings(tool, path)
    are<(typeof source)[]>()(['text', 'thinking', 'tool'])
    return argument === text
  },
]

function readHealth(health: Health): void {
  strings(health.status)
  optionalStrings(health.detail)
  are<Health['status']>()('healthy', 'degraded', 'unhealthy')
}

function readTriggered(event: Triggered): void {
  are<Agent>()(event.agent)
  strings(event.rule, event.action, event.source)
  optionalStrings(event.tool, event.path, event.text)
  are<Triggered['action']>()('interrupt', 'remind', 'deny')
  are<Triggered['source']>()('text', 'thinking', 'tool')
}

export async function useService(ctx: Context, agent: Agent): Promise<void> {
  const service: AgentRules = ctx.agentRules
  for (const rule of service.rules(agent)) {
    strings(rule.name, rule.kind, rule.origin, rule.path, rule.body)
    optionalStrings(rule.description)
    are<typeof rule.origin>()('global', 'project', 'plugin', 'builtin')
  }
  for (const source of sources) are<() => void>()(service.registerSource(source))
  for (const condition of conditions) are<() => void>()(service.registerCondition('name', condition))
  readHealth(service.health()['hook:name'])
  are<Promise<void>>()(service.restart('stream'))
  ctx.on('agent-rules/triggered', (event) => readTriggered(event))
}

function useContext(ctx: HookContext): void {
  strings(ctx.hookName, ctx.lastAssistantText())
  optionalStrings(ctx.sessionID)
  are<Agent | undefined>()(ctx.agent)
  ctx.log.info('config', ctx.config)
  ctx.log.warn('careful', 1)
  ctx.log.error(new Error('failed'))
  ctx.inject('A correction.')
}

export const hooks: Hook[] = [
  {},
  {
    onLoad: useContext,
    onDispose: async (ctx) => useContext(ctx),
    onChatMessage(ctx, { text }) {
      useContext(ctx)
      strings(text)
    },
    onToolBefore(ctx, { tool, args }) {
      useContext(ctx)
      strings(tool)
      if (args === undefined) ctx.deny('A reason.')
    },
    onToolAfter(ctx, { tool, args, output }) {
      useContext(ctx)
      strings(tool, output, JSON.stringify(args))
    },
    onSystemTransform(ctx, { system }) {
      useContext(ctx)
      strings(...system)
      system.push('One more section.')
    },
    onEvent(ctx, { type, properties }) {
      useContext(ctx)
      strings(type, String(properties.sessionID))
    },
  },
]
