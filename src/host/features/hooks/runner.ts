import { randomUUID } from 'node:crypto'
import { isAbsolute, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { format } from 'node:util'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Hook, HookContext } from '../../../api.ts'
import { HOOK_METHODS, type HookConfig, type PluginHookEvent } from '../../../core/config.ts'
import { Overdue, withDeadline } from '../../../core/deadline.ts'
import { agentsHomeOf, expandHome, isUserPath } from '../../../core/discovery/places.ts'
import { wrap } from '../../../core/render/frames.ts'
import { message, WordedError, wordsOfError } from '../../../messages/index.ts'
import { warn } from '../../log.ts'
import { textOfMessage } from '../../session/messages.ts'
import { ailing, type Shared } from '../../shared.ts'

type InputOf<E extends PluginHookEvent> = Parameters<Required<Hook>[(typeof HOOK_METHODS)[E]]>[1]
type Handlers = Record<string, (ctx: HookContext, input: unknown) => unknown>

function modulePath({ module }: HookConfig, { config, platform }: Shared): string {
  if (isUserPath(module)) return expandHome(module, platform.home)
  const fromEnvironment = config.agentsHome === undefined ? platform.defaultAgentsHome : undefined
  // A relative one would lead into whichever project dsh was started in.
  if (fromEnvironment && !isAbsolute(fromEnvironment) && !isUserPath(fromEnvironment))
    throw new WordedError(message('agentsHomeIsRelative'))
  return join(agentsHomeOf(config, platform), module)
}

/** One configured hook. Whatever its code does, a call never rejects and never takes longer than the deadline. */
export class HookRunner {
  readonly config: HookConfig
  private readonly shared: Shared
  /** Absent if it failed to load, or has hung: waiting for it again would stall every step. */
  private hook?: Hook
  private loaded?: Hook

  constructor(config: HookConfig, shared: Shared) {
    this.config = config
    this.shared = shared
    shared.parts.set(`hook:${config.name}`, { status: 'healthy' })
  }

  async load(): Promise<void> {
    await this.guarded('loading', async () => {
      // The query makes a restart read the file again.
      const module = (await import(
        `${pathToFileURL(modulePath(this.config, this.shared))}?${randomUUID()}`
      )) as { default?: Hook }
      const hook = module.default
      if (typeof hook !== 'object' || hook === null) throw new WordedError(message('hookIsNoObject'))
      await hook.onLoad?.(this.context())
      this.hook = this.loaded = hook
      const missing = this.config.events
        .map((event) => HOOK_METHODS[event])
        .filter((method) => typeof hook[method] !== 'function')
      if (missing.length > 0) throw new WordedError(message('hookLacks', missing))
    })
  }

  async dispose(): Promise<void> {
    this.hook = undefined
    await this.guarded('onDispose', () => this.loaded?.onDispose?.(this.context()))
  }

  /** Whether the call ended well. `deny` joins the hook's context, and `check` throws if the hook has spoilt its input. */
  async call<E extends PluginHookEvent>(
    event: E,
    agent: Agent,
    makeInput: () => InputOf<E>,
    { signal, check, ...more }: { signal?: AbortSignal; check?(): void; deny?(reason: string): void } = {},
  ): Promise<boolean> {
    const { hook } = this
    const work = async () => {
      await (hook as Handlers)[HOOK_METHODS[event]]?.({ ...this.context(agent), ...more }, makeInput())
      check?.()
    }
    return hook !== undefined && this.guarded(HOOK_METHODS[event], work, signal)
  }

  private async guarded(task: string, work: () => unknown, signal?: AbortSignal): Promise<boolean> {
    try {
      await withDeadline(work, signal)
      return true
    } catch (error) {
      if (signal?.aborted) return false
      const hung = error instanceof Overdue
      if (hung) this.hook = undefined
      const reason = wordsOfError(error)
      const why = task === 'loading' ? message('hookNotLoaded', reason) : message('hookFailed', task, reason)
      const [key, health] = [`hook:${this.config.name}`, ailing(hung ? message('hookIsOff', why) : why)]
      if (this.shared.parts.get(key)?.detail !== health.detail)
        warn(`the hook ${this.config.name} is degraded: ${health.detail}`)
      this.shared.parts.set(key, health)
      return false
    }
  }

  private context(agent?: Agent): HookContext {
    const { name, config } = this.config
    const logger =
      (level: string) =>
      (...parts: unknown[]) =>
        warn(`[${name}] ${level}: ${format(...parts)}`)
    return {
      hookName: name,
      config,
      sessionID: agent?.id,
      agent,
      log: { info: logger('info'), warn: logger('warn'), error: logger('error') },
      inject: (text) => {
        if (!agent) return logger('warn')('inject() does nothing outside a session')
        const framed = wrap('system-reminder', 'reason="hook"', String(text), this.shared.config.maxBytes)
        this.shared.sessions
          .of(agent)
          .outbox.post({ text: framed, summary: `Hook ${name}: ${String(text).replace(/\s+/g, ' ')}` })
      },
      lastAssistantText: () =>
        agent?.session
          .deriveMessages()
          .filter(({ role }) => role === 'assistant')
          .map(textOfMessage)
          .findLast(Boolean) ?? '',
    }
  }
}
