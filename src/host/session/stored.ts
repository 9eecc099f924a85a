import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Message } from '@deepseek-ai/dsh-llm'
import { contains } from '../../core/discovery/places.ts'
import { dshReader } from '../../core/agents/dsh/recording.ts'
import type { Recorded } from '../../core/history/recorded.ts'
import type { RecordedSession } from '../../core/history/tally.ts'
import { asArguments } from '../../core/tools/tool.ts'
import { message, WordedError } from '../../messages/index.ts'
import { cwdOf } from '../compat/folders.ts'

export interface SessionHeader {
  id: string
  cwd?: string
  createdAt: number
  agentPreset?: string
  parentSession?: string
}

/** The part of the host's service that we use. */
interface SessionQuery {
  filterSessions(filters: []): Promise<{ header: SessionHeader }[]>
  readSession(id: string): Promise<{ session: SessionHeader; events: unknown[] }>
}

function queryOf(ctx: Context): SessionQuery {
  const query = ctx.get('sessionQuery') as SessionQuery | undefined
  if (!query) throw new WordedError(message('noStoredSessions'))
  return query
}

/** A session's whole log, whether or not an agent has it open. */
export const readStored = async (ctx: Context, id: string) => queryOf(ctx).readSession(id)

/** The project's latest sessions, live ones too, the newest first. One that cannot be read is left out. */
export async function* recentSessions(
  ctx: Context,
  root: string,
  limit: number,
  signal: AbortSignal,
  except?: string,
): AsyncGenerator<RecordedSession> {
  const query = queryOf(ctx)
  const headers = (await query.filterSessions([]))
    .map(({ header }) => header)
    .filter(({ id, cwd }) => id !== except && cwd !== undefined && contains(root, cwd))
  for (const header of headers.sort((a, b) => b.createdAt - a.createdAt).slice(0, limit)) {
    signal.throwIfAborted()
    const { events = [] } = (await query.readSession(header.id).catch(() => undefined)) ?? {}
    yield { name: header.id, steps: stepsOf([{ ...header, type: 'session' }, ...events]) }
  }
}

export function stepsOf(records: unknown[]): Recorded[] {
  const reader = dshReader()
  return [...records.flatMap((record) => reader.read(asArguments(record)) ?? []), ...reader.end()]
}

const TURN_END = { type: 'turn/end', data: { reason: { kind: 'completed' } } }

function recordsOf(message: Message): object[] {
  if (message.role !== 'assistant')
    return message.source.kind === 'user' ? [TURN_END] : [{ type: 'tool/result', data: { message } }]
  const calls = message.content.filter((block) => block.type === 'tool-call')
  return [
    { type: 'assistant/message', data: { message } },
    ...calls.map((call) => ({ type: 'tool/call', data: { ...call, callId: call.id } })),
  ]
}

/** What is still in the model's context, which is all that may be sent to it. */
export const conversationOf = (agent: Agent): Recorded[] =>
  stepsOf(
    [
      { type: 'session', cwd: cwdOf(agent) },
      ...agent.session.deriveMessages().flatMap(recordsOf),
      TURN_END,
    ].map((record, seq) => ({ ...record, seq })),
  )
