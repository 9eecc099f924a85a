/** The types that other plugins and hooks are written against. See docs/extending.md. */
import type {} from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { RuleSource } from './core/discovery/rule-source.ts'
import type { ConditionTest } from './core/conditions/kind.ts'
import type { Source } from './core/events/event.ts'
import type { Rule } from './core/rules/rule.ts'

export type { ConditionTest, RuleSource }

export interface Health {
  status: 'healthy' | 'degraded' | 'unhealthy'
  detail?: string
}

export interface AgentRules {
  /** The session's rules, disabled and built-in ones too. The list is empty before the session's first step. */
  rules(agent: Agent): Pick<Rule, 'name' | 'kind' | 'origin' | 'path' | 'body' | 'description'>[]
  /** Adds a source of rules, until the calling plugin is disposed or the returned function is called. */
  registerSource(source: RuleSource): () => void
  /** Adds a condition for `when`, until the calling plugin is disposed or the returned function is called. */
  registerCondition(name: string, test: ConditionTest): () => void
  /** The health of each feature by its name, and of each hook under `hook:NAME`. */
  health(): Record<string, Health>
  /** Restarts a feature and those that need it. Sessions keep their rules. */
  restart(feature: string): Promise<void>
}

export interface Triggered {
  agent: Agent
  /** The rule's name. */
  rule: string
  action: 'interrupt' | 'remind' | 'deny'
  source: Source
  tool?: string
  /** The file that the call is about, from the project root. */
  path?: string
  /** What matched. Absent where it may hold a secret. */
  text?: string
}

export interface HookContext {
  hookName: string
  config: unknown
  /** Absent in `onLoad` and `onDispose`, as is `agent`. */
  sessionID?: string
  agent?: Agent
  log: Record<'info' | 'warn' | 'error', (...parts: unknown[]) => void>
  /** A correction that the model gets in its next request. */
  inject(text: string): void
  lastAssistantText(): string
}

/** The default export of a hook's module. */
export interface Hook {
  onLoad?(ctx: HookContext): unknown
  onDispose?(ctx: HookContext): unknown
  onChatMessage?(ctx: HookContext, input: { text: string }): unknown
  onToolBefore?(
    ctx: HookContext & { deny(reason: string): void },
    input: { tool: string; args: unknown },
  ): unknown
  onToolAfter?(ctx: HookContext, input: { tool: string; args: unknown; output: string }): unknown
  onSystemTransform?(ctx: HookContext, input: { system: string[] }): unknown
  onEvent?(ctx: HookContext, input: { type: string; properties: Record<string, unknown> }): unknown
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    agentRules: AgentRules
  }
  interface Events {
    'agent-rules/triggered'(event: Triggered): void
  }
}
