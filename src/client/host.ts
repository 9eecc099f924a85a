/** The parts of the host's page that we use, and all that differs between the pages of the two hosts. */
import type { ReactNode } from 'react'

export interface Slots {
  /** Calls back once the slot exists, and never on a page that lacks it. */
  inject(name: string, register: () => unknown): void
  register<Props>(
    options: { name: string; key?: string; id?: string },
    view: (props: Props) => ReactNode,
  ): () => void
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
  ): Result<{ commandId: string; result: NonNullable<Command['outcome']> } | undefined>
}

export interface SessionEvent {
  type: string
  seq: number
  surfaceOp?: unknown
  data: {
    id?: string
    source?: { kind?: string; plugin?: string; summary?: string }
    content?: { text?: string }[]
  }
}

/** How a plugin makes rows of its own from a session's events. */
export interface RowDefinition<State> {
  kind: string
  target: 'chat'
  match(event: SessionEvent): { id: string; role: 'start' } | null
  start(row: unknown, match: { event: SessionEvent }): State
  update(row: { state: State }): State
  buildViewNode(row: {
    key: string
    id: string
    state?: State
    start?: { event: SessionEvent; location: { turn?: { turn: number } } }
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

/** Each host has one of these. */
export const ROW_REGISTRIES: Record<string, (page: Page) => RowRegistry> = {
  conversationEvents: (page) => page.conversationEvents,
  uiConversation: (page) => page.uiConversation.events,
}

export interface Command {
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
