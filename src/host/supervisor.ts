import type { Context, Fiber } from '@deepseek-ai/cordis'
import { couldNot, type Task } from '../core/problem.ts'
import { inEnglish, message, type Message, WordedError } from '../messages/index.ts'
import { warn } from './log.ts'
import type { LogListener } from './session/log-events.ts'
import { ailing, type Common, type Shared, type WordedHealth } from './shared.ts'

export interface Feature {
  name: string
  apply(ctx: Context, shared: Shared): void | Promise<void>
  /** If it cannot start, the whole plugin fails. */
  critical?: boolean
  /** The feature that it needs. */
  needs?: string
  hostServices?: string[]
}

interface Status {
  feature: Feature
  fiber?: Fiber
  isRunning: boolean
  /** Why it did not start, or the last fault since it did. */
  trouble?: Message
  parts: Map<string, WordedHealth>
}

/** Each running feature provides a service of this name, which is how cordis knows what needs it. */
const serviceOf = (name: string): string => `agents-rules:${name}`

function sharedFor(ctx: Context, status: Status, common: Common): Shared {
  const stop = new AbortController()
  ctx.effect(() => () => stop.abort(new WordedError(message('stoppedBeforeAnswer'))))
  function fault(task: Task, error: unknown): undefined {
    warn(inEnglish((status.trouble = couldNot(task, error))))
  }
  async function contained<T>(task: Task, action: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await action()
    } catch (error) {
      return fault(task, error)
    }
  }
  const onLogged: Shared['onLogged'] = (type, listener) => {
    const guarded: LogListener = (agent, event) =>
      void contained(message('handleEvent', type), () => (listener as LogListener)(agent, event))
    ctx.effect(() => common.logEvents.add(type, guarded))
  }
  return { ...common, parts: status.parts, stopping: stop.signal, onLogged, fault, contained }
}

/** The features as cordis child plugins. Cordis orders, disposes and restarts them; this only keeps their health. */
export class Supervisor {
  private readonly statuses = new Map<string, Status>()

  async start(parent: Context, features: Feature[], common: Common): Promise<void> {
    for (const feature of features) {
      const { name, needs, critical, hostServices = [] } = feature
      const status: Status = { feature, isRunning: false, parts: new Map() }
      this.statuses.set(name, status)
      status.fiber = parent.plugin({
        name: serviceOf(name),
        inject: [...(needs ? [serviceOf(needs)] : []), ...hostServices],
        async apply(ctx: Context) {
          status.trouble = undefined
          status.parts.clear()
          try {
            await feature.apply(ctx, sharedFor(ctx, status, common))
          } catch (error) {
            warn(`the ${name} feature ${inEnglish((status.trouble = couldNot('start', error)))}`)
            throw error
          }
          ctx.provide(serviceOf(name), true)
          status.isRunning = true
          ctx.effect(() => () => void (status.isRunning = false))
        },
      }).ctx.fiber
      if (critical) await status.fiber.await()
    }
    await this.settled()
  }

  health(): Record<string, WordedHealth> {
    return Object.fromEntries(
      [...this.statuses].flatMap(([name, status]) => [[name, healthOf(status)], ...status.parts]),
    )
  }

  async restart(name: string): Promise<void> {
    const fiber = this.statuses.get(name)?.fiber
    if (!fiber)
      throw new WordedError(message('noSuchFeature', name, message('list', [...this.statuses.keys()])))
    // A failure shows in the feature's health.
    await fiber.restart().catch(() => undefined)
    await this.settled()
  }

  /** In order, since a feature starts only after the one that it needs. */
  private async settled(): Promise<void> {
    for (const { fiber } of this.statuses.values()) await fiber?.await().catch(() => undefined)
  }
}

function healthOf({ feature, isRunning, trouble, parts }: Status): WordedHealth {
  if (!isRunning) {
    const missing = feature.needs
      ? message('featureNeeds', feature.needs)
      : message('featureNeedsService', message('list', feature.hostServices ?? []))
    return ailing(trouble ?? missing, feature.critical ? 'unhealthy' : 'degraded')
  }
  if (trouble) return ailing(trouble)
  const names = [...parts].filter(([, { status }]) => status !== 'healthy').map(([name]) => name)
  return names.length > 0 ? ailing(message('seeParts', message('list', names))) : { status: 'healthy' }
}
