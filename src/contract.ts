/** All that the server and our part of the web page agree on. */
import type { Text } from './messages/index.ts'

/** The plugin's name, which marks the messages that are ours. */
export const PLUGIN = 'dsh-agents-rules'

/**
 * Our tags, as alternatives for a regex. Someone's own text is escaped in a message, so that it cannot close one of
 * them.
 */
export const FRAME_TAGS = 'system-reminder|system-interrupt|agent_rules|available_rules|rule'

/** In a frame, this line starts the quote of a reply that was cut off. */
export const KEPT_REPLY = 'Your reply, up to where it was stopped:'

/**
 * What the harness did about a violation. `rejected` and `nobody-to-ask` deny a call that needed approval, `owe`
 * reports a match that is on disk, and `hold` denies a commit while one stands.
 */
export type Response =
  | 'interrupt'
  | 'remind'
  | 'deny'
  | 'rejected'
  | 'nobody-to-ask'
  | 'owe'
  | 'hold'
  | 'hold-staged'
  | 'send-back'
  | 'left-undone'
  | 'fail'

export type CardOutcome = Response | 'approved' | 'let-through' | 'given' | 'note'

export type StateTrouble = 'missing' | 'torn' | 'newer' | 'unwritable'

/** One place where a rule applied. A place with neither `source` nor `tool` is a file on disk. */
export interface Caught {
  source?: 'text' | 'thinking'
  tool?: string
  /** For an obligation, the first few files that set it off, with commas between. */
  file?: string
  /** How many more files set the obligation off. */
  moreFiles?: number
  /** The stash or branch that holds the match, if the file on disk does not. */
  keptIn?: string
  line?: number
  quote?: string
  /** Why there is no quote, what is done to the file, or that the match is taken out of the file. */
  remark?: 'removed' | 'withheld' | 'unjudged' | 'create' | 'modify' | 'delete' | 'read'
  /** Why the rule could not be judged. */
  failure?: Text
  /** What an obligation still asks for. */
  lack?: Text
  /** Why the rule applies, where there is no match to quote. */
  why?: Text
}

/** What has become of a debt. One that is `released` is no longer owed, but is not known to have been put right. */
export type Settlement = 'put-right' | 'released' | 'rule-off'

/** What a note is about, and the facts that its frame stores. */
export type NoteFacts =
  | { topic: 'package'; folder: string; count: number }
  | { topic: 'left-out'; count: number; maxBytes: number; names?: string }
  | { topic: 'denials'; rules: string[]; count: number }
  | {
      topic: 'unjudged'
      rule: string
      problem: { path: string; line: number }
      where: Text
      isSetAside: boolean
    }
  | { topic: 'rule-file'; file: string; effect: 'created' | 'changed' | 'deleted' }
  /** `reason` is absent where it may hold a secret. */
  | { topic: 'exception'; rule: string; file: string; reason?: string; counts: boolean }
  | { topic: 'size' | 'no-baseline'; file: string }
  | { topic: 'limit'; count: number; maxFiles: number }
  | { topic: 'git'; reason: Text }
  | { topic: 'filter'; count: number }
  /** The session's stored state could not be used. `place` is its folder. */
  | { topic: 'state'; trouble: StateTrouble; place: string }
  | { topic: 'forgiven'; rules: string[] }
  /** With `files`, the rule is still broken in other files. */
  | { topic: 'settled'; rule: string; path: string; how: Settlement; files?: string[] }

/** A pair of tags in a message to the model. Sessions store frames, so each attribute keeps its name and meaning. */
export interface Frame {
  /** Why the model gets the rule's body. Absent if the frame has no body. */
  reason?: string
  rule?: string
  path?: string
  outcome: CardOutcome
  /** A digest of the rule's text and conditions. Absent in frames of 0.1.0 and 0.2.0. */
  version?: string
  caught: Caught[]
  /** How many places `caught` leaves out. */
  more?: number
  /** The call that was held is a push, and no commit. */
  isPush?: boolean
  /** What a note is about. */
  topic?: string
  /** The rest of a note's `NoteFacts`, unless they are too long or damaged. */
  facts?: object
  /** What stands between the tags. */
  text: string
}

export interface Column {
  /** A table whose columns have no titles has no header. */
  title?: Text
  /** The column's cells may be long, so they wrap, and get a line of their own in a narrow window. */
  isWide?: boolean
}

/** `isBad` marks a word such as `error`. An empty text is an empty cell. */
export type Cell = Text | { text: Text; isBad: true }

export const isMarked = (cell: Cell) => typeof cell === 'object' && 'isBad' in cell

export type Emphasis = 'bold' | 'dim' | 'red' | 'yellow'
export type TextSpan = Text | { text: Text; emphasis: Emphasis }

export const isEmphasized = (span: TextSpan) => typeof span === 'object' && 'emphasis' in span

/** A line's spans follow each other with no gap. `code` is an excerpt, whose rows line up. */
export type TextLine = { depth: number; spans: TextSpan[] } | { depth: number; code: string[] }

/** One piece of a reply or of the panel. `verbatim` is someone's own text, which is shown as it is. */
export type ReportPart =
  | { type: 'text' | 'heading'; text: Text }
  | { type: 'verbatim'; text: string }
  | { type: 'table'; columns: Column[]; rows: Cell[][] }
  | { type: 'outline'; lines: TextLine[] }

export const CHANNEL = '/agents-rules'

/** What the page may ask on our channel, with what it sends and what it gets. No model is involved. */
export interface Endpoints {
  status: { request: { sessionId: string }; answer: Status }
  /** The parts that were stored for a command's reply. Another release may have stored them. */
  reply: { request: { commandId: string }; answer: unknown }
  /** The words of an approval that is waiting, by its English. None if the question is not ours. */
  question: { request: { sessionId: string; reason: string }; answer: Text | undefined }
  /** Stops a command that is still at work, and says whether there was one. */
  cancel: { request: { commandId: string }; answer: boolean }
}

/** The host's own errors are plain strings, so a failure of ours travels as a value. */
export type Answered<T> = { answer: T } | { failure: Text }

/** With this flag and a version, `/rules reload` refuses files that have changed again since the page showed them. */
export const AS_SHOWN = '--as-shown'

/** What a reload would change. */
export interface RuleChanges {
  files: number
  problems: number
  /** How many of the problems are errors. */
  errors: number
  version: string
  parts: ReportPart[]
}

export interface Status {
  active: number
  broken: number
  problems: number
  summary: Text
  /** What is still to be done, for each rule that is waiting for something. */
  owed: { rule: string; undone: Text[] }[]
  /** What a reload would change. Absent if the rule files are as the session has them. */
  changes?: RuleChanges
  /** The rest of what `/rules` says. */
  parts: ReportPart[]
  /** By name: the bodies of the rules that have fired. */
  advice: [name: string, body: string][]
}
