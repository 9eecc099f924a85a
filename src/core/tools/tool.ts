import type { Channel } from '../events/event.ts'

export type Arguments = Readonly<Record<string, unknown>>

/** One thing that a call asks for, as its arguments say it. It becomes an event once its file has been looked at. */
export interface Act extends Omit<Channel, 'source' | 'tool'> {
  /** The file, as the call spells it. */
  path?: string
  /** The call's own text, such as a command or what an edit puts in. */
  text?: string
  /** What an edit takes out. */
  replaces?: string
  /** The text is not the whole file. */
  isFragment?: boolean
}

/** How to read the calls of one tool, or of several that are alike. */
export interface Tool {
  /** Matches the tool's name, in lower case. */
  name: RegExp
  changesFiles?: boolean
  /** It is also asked while the arguments stream in, so any of them may be missing. */
  acts(args: Arguments): Act[]
  /** The arguments of a call that has this text and this file. */
  sample(text: string, path?: string): Arguments
}

export const stringOf = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined
