import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { CHANNEL, ENDPOINT, type Status } from '../../contract.ts'
import { reasonOf } from '../../core/problem.ts'
import { asArguments, stringOf } from '../../core/tools/tool.ts'
import { type Answer, serveChannel } from '../compat/channel.ts'
import type { Shared } from '../shared.ts'

/** Answers our part of the web page, in a profile that serves one. It only reads. */
export function web(ctx: Context, shared: Shared): void {
  async function answer(endpoint: string, payload: unknown, signal: AbortSignal): Promise<Answer<Status>> {
    try {
      const id = stringOf(asArguments(payload).sessionId)
      if (endpoint !== ENDPOINT || !id) throw new Error(`Ask for ${ENDPOINT}, with a sessionId.`)
      const { liveStatus, storedStatus } = await import('../session/status.ts')
      const agent = ctx.get('agents')?.get(id as Agent['id'])
      return {
        ok: true,
        value: await (agent ? liveStatus(ctx, shared, agent, signal) : storedStatus(ctx, shared, id, signal)),
      }
    } catch (error) {
      return { ok: false, error: { code: 'internal', message: reasonOf(error), details: {} } }
    }
  }
  serveChannel(ctx, shared, CHANNEL, answer)
}
