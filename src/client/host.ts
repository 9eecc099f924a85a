/** The parts of the host's page that we use, and all that differs between the pages of the two hosts. */
import type { ReactNode } from 'react'
import type { TurnError } from '../turn-errors.ts'

/** Where a view goes in its slot. In a slot that shows one of many, the first whose `select` gives a value is shown. */
export interface SlotPlace {
  key?: string
  id?: string
  select?: (owner: object) => unknown
  priority?: number
  /** Which of the host's tables of words the view is given. */
  locale?: string
}

export interface Slots {
  /** Calls back once the slot exists, and never on a page that lacks it. */
  inject(name: string, register: () => unknown): void
  register<Props>(options: SlotPlace & { name: string }, view: (props: Props) => ReactNode): () => void
  entries(name: string): (SlotPlace & { component: unknown; inject?: unknown; children?: unknown })[]
}

export interface Locale {
  getLocale(): { active: string }
  subscribe(listener: () => void): () => void
}

type Result<T> = Promise<{ ok: true; value: T } | { ok: false; error: { message: string } }>

interface Observable {
  subscribe(listener: () => void): () => void
}

export interface Connection {
  rpc: { call(channel: string, endpoint: string, payload: unknown): Result<unknown> }
  /** Each host has one of these two, which changes when the server is lost and when it is back. */
  generation?: Observable
  hostDescription?: Observable
}

export interface Commands {
  /** Runs a line as if the user had typed it. There is no value if no such command exists. */
  execute(
    sessionId: string,
    line: string,
    attachments: [],
  ): Result<{ commandId: string; result: NonNullable<HostCommand['outcome']> } | undefined>
}

interface CallResult {
  isError?: boolean
  content?: (CallResult & { text?: string })[]
}

export interface SessionEvent {
  type: string
  seq: number
  surfaceOp?: unknown
  data: {
    id?: string
    source?: { kind?: string; plugin?: string; summary?: string }
    content?: { text?: string }[]
    turn?: number
    policyKey?: string
    reason?: { error?: TurnError }
    callId?: string
    subCallId?: string
    name?: string
    arguments?: unknown
    isError?: boolean
    message?: CallResult & { role?: string; source?: { callId?: string } }
  }
}

export interface EventMatch {
  event: SessionEvent
  location: { turn?: { turn: number } }
}

/** The id of the call that an event starts, inside Code Mode too. */
export function startedCallOf({ type, data }: SessionEvent): string | undefined {
  if (type === 'tool/code-dispatch-start' || type === 'tool/ptc-dispatch-start') return data.subCallId
  return type === 'tool/call' ? data.callId : undefined
}

/** The call's id and its error, if this event ends a call with an error, inside Code Mode too. */
export function failedCallOf({
  type,
  surfaceOp,
  data,
}: SessionEvent): { callId: string; error: string } | undefined {
  const isNested = type === 'tool/code-dispatch' || type === 'tool/ptc-dispatch'
  if (!isNested && (type !== 'tool/result' || surfaceOp !== 'append')) return undefined
  const { message } = data
  // The first host wraps a result in a user's message.
  const result = isNested ? data : message?.role === 'tool' ? message : message?.content?.[0]
  const callId = isNested ? data.subCallId : message?.source?.callId
  if (!result?.isError || !callId) return undefined
  return { callId, error: (result.content ?? []).map(({ text = '' }) => text).join('\n') }
}

/** How a plugin makes rows of its own from a session's events. */
export interface RowDefinition<State> {
  kind: string
  target: 'chat'
  match(event: SessionEvent): { id: string; role: 'start' | 'update' } | null
  start(row: unknown, match: { event: SessionEvent }): State
  update(row: { state: State }): State
  buildViewNode(row: {
    key: string
    id: string
    state?: State
    start?: EventMatch
    matches: EventMatch[]
  }): object | null
}

interface RowRegistry {
  register<State>(definition: RowDefinition<State>): unknown
}

export interface Page {
  slots: Slots
  locale: Locale
  connection: Connection
  remote: { commands: Commands }
  conversationEvents: RowRegistry
  uiConversation: { events: RowRegistry }
  inject(services: string[], use: (page: Page) => void): void
  effect(start: () => () => void): void
}

/** Where to register rows, by the name of the service. Each host has one of the two services. */
export const ROW_REGISTRIES: Record<string, (page: Page) => RowRegistry> = {
  conversationEvents: (page) => page.conversationEvents,
  uiConversation: (page) => page.uiConversation.events,
}

export interface HostCommand {
  commandId: string
  name: string | null
  args: string | null
  outcome: { kind: 'success' | 'error'; text?: string } | null
}

export interface Chat {
  order: readonly string[]
  nodes: { get(key: string): { kind: string; data: unknown } | undefined }
}

type Selector<State> = <T>(select: (state: State) => T) => T

/** What the page gives each view that is about one session. */
export interface SessionProps {
  sessionId: string
  useSession: Selector<{ running: boolean; chat: Chat }>
  useChat?: Selector<Chat>
}

/** The first host keeps the chat inside the session. */
export const useChat = <T>(props: SessionProps, select: (chat: Chat) => T): T =>
  props.useChat ? props.useChat(select) : props.useSession(({ chat }) => select(chat))
