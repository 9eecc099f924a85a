/** A rule, as the rest of the code knows it. `parse.ts` makes one from a file's text. */
import { message, type Text } from '../../messages/index.ts'
import { DISABLERS } from '../../messages/problems/disablers.ts'
import type { Condition } from '../conditions/kind.ts'
import type { Source } from '../events/event.ts'
import type { Part } from '../languages/parts.ts'
import type { Limit } from '../limits/kind.ts'

export const RULE_EXTENSION = /\.mdc?$/i

export type Origin = 'global' | 'project' | 'plugin' | 'builtin'

/** Decides when the model gets a rule's body. */
export type RuleKind = 'always' | 'path' | 'on-demand' | 'manual' | 'stream' | 'disabled'

/** A tool whose rule folders can be read. */
export type Dialect =
  'omp' | 'claude' | 'cursor' | 'windsurf' | 'copilot' | 'cline' | 'kiro' | 'augment' | 'hookify'

/** What a match leads to, from the mildest up. */
export const ACTIONS = ['remind', 'interrupt', 'ask', 'block'] as const
export type Action = (typeof ACTIONS)[number]

export const INTERRUPT_MODES = ['always', 'prose-only', 'tool-only', 'never'] as const
export type InterruptMode = (typeof INTERRUPT_MODES)[number]

export const REPEAT_MODES = ['once', 'per-turn', 'after-gap', 'always'] as const
export type RepeatMode = (typeof REPEAT_MODES)[number]

export interface Scope {
  source: Source
  /** In lower case. */
  tool?: string
  glob?: string
}

export type Step =
  | { change: string; text?: string; was?: string }
  | { run: string; fails: boolean; output?: string }
  | { read: string; text?: string }
  | { say: string }

export interface Example {
  mustFire: boolean
  line: number
  text: string
  /** The file's text before the change. */
  was?: string
  path?: string
  tool?: string
  source?: Source
  /** The command line that makes the change. */
  by?: string
  /** In place of all the above: one turn, step by step. */
  steps?: Step[]
  /** The branch that is checked out at the example's start. */
  branch?: string
}

/** When an enforced rule fires, and what happens then. Broken conditions are left out. */
export interface Stream {
  conditions: Condition[]
  /** The header has a condition that fires by itself (one with no `role`), even if that condition is broken. */
  hasTrigger: boolean
  scopes: Scope[]
  /** The parts of a changed file that `in` narrows the rule to. Absent for the whole file. */
  parts?: Part[]
  /** Absent if there is none. */
  limits?: Limit[]
  /** Its globs were only added to limit it to the session's own package, so prose and commands are still judged. */
  takesFileless?: boolean
  action?: Action
  /** The header says what a match leads to, so a project's default does not. */
  namesAction: boolean
  /** Absent if there is an `action`. */
  interruptMode?: InterruptMode
  repeatMode?: RepeatMode
  repeatGap?: number
  redact: boolean
  /** Whether `scan` uses it. */
  isScanned: boolean
  examples: Example[]
}

/** A folder below the project root that has rules of its own. */
export interface Package {
  /** From the root. */
  folder: string
  /** The session started in or below it. */
  isHome: boolean
}

export interface Unjudged {
  /** The header's word for what cannot be judged. */
  because: 'question' | 'when' | 'thinking'
  /** False if the rule's other scopes are still judged. */
  isWhole: boolean
}

/** One entry of `enforces`: words in a file of instructions. */
export interface Claim {
  file: string
  says: string
  line: number
}

/** A phrase of ours, a key with its value, or the name of a key or a file. */
export type DisabledBy = keyof typeof DISABLERS | `${string}: ${string}` | `${string}.${string}`

export interface Rule {
  name: string
  kind: RuleKind
  origin: Origin
  /** The tool whose folder it came from. */
  dialect?: Dialect
  inPackage?: Package
  /** Some settings give it an action by its name. */
  isChosen?: boolean
  /** As shown to people and the model: from `~` or the project root, with `/` separators. */
  path: string
  /** The file's real path, if it was read from one. */
  file?: string
  body: string
  description?: string
  globs: string[]
  globsLine?: number
  /** Globs for the agents that it is limited to. */
  agents: string[]
  agentsLine?: number
  alwaysApply: boolean
  stream?: Stream
  /** Absent if there is none. */
  enforces?: Claim[]
  /** For a disabled rule, what turned it off. */
  disabledBy?: DisabledBy
  /** In a session that runs through hooks, what cannot be judged of the rule. */
  unjudged?: Unjudged
}

const isPhrase = (text: string): text is keyof typeof DISABLERS => Object.hasOwn(DISABLERS, text)

export const wordsOfDisabledBy = ({ disabledBy }: Rule): Text | undefined =>
  disabledBy && isPhrase(disabledBy) ? message(disabledBy) : disabledBy

export type EnforcedRule = Rule & { stream: Stream }

export const isEnforcedRule = (rule: Rule): rule is EnforcedRule =>
  rule.kind === 'stream' && rule.stream !== undefined

/** A rule with conditions, turned on because the user has named it: in the settings, or to try it. */
export const asChosen = (rule: Rule): Rule => ({
  ...rule,
  kind: 'stream',
  disabledBy: undefined,
  isChosen: true,
})

/** Whether the user wrote the rule or, if it is built in, gave it an action. */
export const isUsersOwn = ({ origin, isChosen = false }: Rule): boolean => origin !== 'builtin' || isChosen
