import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type Answered, CHANNEL, type Endpoints } from '../../contract.ts'
import { asArguments, stringOf } from '../../core/tools/tool.ts'
import { wordsOfError } from '../../messages/index.ts'
import { storedReply } from '../../node/replies.ts'
import { serveChannel } from '../compat/channel.ts'
import type { Shared } from '../shared.ts'
import { cancelCommand } from './commands/running.ts'

/** A request's fields are as the page sent them, so each handler checks its own. */
type Handlers = {
  [Name in keyof Endpoints]: (
    request: Partial<Record<keyof Endpoints[Name]['request'], unknown>>,
    signal: AbortSignal,
  ) => Promise<Endpoints[Name]['answer']>
}

function idIn(field: unknown): string {
  const id = stringOf(field)
  if (!id) throw new Error('The request lacks an id.')
  return id
}

/** Answers our part of the web page, in a profile that serves one. */
export function web(ctx: Context, shared: Shared): void {
  const handlers: Handlers = {
    async status({ sessionId }, signal) {
      const id = idIn(sessionId)
      const { liveStatus, storedStatus } = await import('../session/status.ts')
      const agent = ctx.get('agents')?.get(id as Agent['id'])
      return agent ? liveStatus(ctx, shared, agent, signal) : storedStatus(ctx, shared, id, signal)
    },
    async question({ sessionId, reason }) {
      const agent = ctx.get('agents')?.get(idIn(sessionId) as Agent['id'])
      return (
        agent && [...shared.sessions.of(agent).questions].find((open) => open.reason === reason)?.question
      )
    },
    reply: async ({ commandId }) => storedReply(idIn(commandId)),
    cancel: async ({ commandId }) => cancelCommand(idIn(commandId)),
  }

  async function answer(endpoint: string, payload: unknown, signal: AbortSignal): Promise<Answered<unknown>> {
    try {
      if (!Object.hasOwn(handlers, endpoint)) throw new Error(`There is no endpoint ${endpoint}.`)
      return { answer: await handlers[endpoint as keyof Endpoints](asArguments(payload), signal) }
    } catch (error) {
      return { failure: wordsOfError(error) }
    }
  }
  serveChannel(ctx, shared, CHANNEL, async (...request) => ({ ok: true, value: await answer(...request) }))
}
