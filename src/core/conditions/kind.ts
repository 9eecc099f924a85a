import { type Message, type Text } from '../../messages/index.ts'
import type { Channel, Event, Span } from '../events/event.ts'
import type { Deed, Past } from '../events/past.ts'
import type { Globs } from '../globs.ts'
import type { Header, Key } from '../header/header.ts'
import type { Value } from '../header/value.ts'
import type { Problem } from '../problem.ts'
import type { Package } from '../rules/rule.ts'
import type { Command } from '../shell/command.ts'
import type { CommandEntry } from '../shell/entries.ts'
import type { AstParser } from './ast/parser.ts'

/** One entry under a condition's key. It is plain data, since the built-in rules are stored parsed. */
export interface Condition<T = unknown> {
  /** The `name` of the condition's `ConditionKind`. */
  kind: string
  value: T
  /** The condition as `list` and `test` show it. */
  text: string
  line: number
  /** For an `astCondition`: the languages that the rule's globs name. */
  languages?: string[]
  /** The named languages whose grammars were not installed when the rule was read. */
  unparsed?: string[]
  /** When the condition is due. Only an obligation has this, and a `removed` that is not judged call by call. */
  due?: Due
}

/** When an obligation has to be met. */
export interface Due {
  /** The obligation is due before the very call that would set it off. */
  atOnce?: boolean
  atFinish: boolean
  beforeCommands: CommandEntry[]
  /** Regular expressions for the last reply of a turn. */
  saying: Condition<string>[]
  unlessSaying: Condition<string>[]
  /** The value of `before`, as people are shown it. */
  text: string
}

/** The moment at which an obligation is judged, and on what terms. */
export interface Occasion {
  /** The turn is ending, so whatever set the obligation off has already happened. */
  isFinish: boolean
  /** The command that the obligation is due before, if any. */
  command?: Command
  /** For an obligation that is due because of what a reply says: the time from which runs count. */
  claimCovers?: number
  /** Only a run that is known to have passed will do. */
  needsProof: boolean
}

/** What an obligation still asks for. */
export interface Owing {
  /** The deeds that set the obligation off, and that nothing has settled. */
  causes: Deed[]
  /** What is missing, in a few words, and what would settle it, in a sentence or two. */
  lack: Message
  remedy: string
  /** A command that is still running may yet settle the obligation. */
  isPending?: boolean
}

/** A match of a condition. With no `span`, the condition holds for the event as a whole. */
export interface Match {
  condition: Condition
  span?: Span
  /** The text that `span` points into, if that is not the event's own text but, for example, the call's JSON. */
  within?: string
  /** The match comes from the call itself, so it counts whatever the file held before. */
  isNew?: boolean
  /** The command that matched, or that an obligation is due before. */
  command?: Command
  owing?: Owing
}

/** A condition on which there is no verdict. */
export interface Failure {
  condition: Condition
  failure: Message
  /** The condition ran into its deadline, and testing it again would stall every step. */
  hung?: boolean
  /** The question that a model has to answer before there is a verdict. */
  question?: string
}

export type ConditionResult = Match | Failure

export const isMatch = <T extends ConditionResult>(result: T): result is Exclude<T, Failure> =>
  !('failure' in result)

/** A finished text, as a custom condition gets it. */
export interface ConditionInput {
  source: Channel['source']
  tool?: string
  /** The file's path from the project root. */
  path?: string
  text: string
}

/** `argument` comes from the rule's file, so it is untrusted. */
export type ConditionTest = (input: ConditionInput, argument: unknown) => boolean | Promise<boolean>

/** What conditions need from the machine and the session. */
export interface Toolkit {
  parser: AstParser
  /** The custom conditions that plugins have registered. Absent outside a session. */
  conditions?: ReadonlyMap<string, ConditionTest>
}

/** Tests some conditions on a text as it streams. Each match that it gives is certain, however the text goes on. */
export interface TextWatch {
  /** The text so far. Reading it takes time in proportion to its length. */
  readonly text: string
  push(piece: string): readonly Match[]
  /** Ends the text, and gives the matches that are certain without further work. */
  close(lastPiece: string): readonly Match[]
  /**
   * Whether it is known by now that nothing matches, and that no match is well under way at the text's end. Reading
   * this member may use up a match, so the watch is to be thrown away afterwards.
   */
  readonly isClear: boolean
  /** Finishes the work on a closed text, and gives the conditions that surely do not match, and so need no `test`. */
  ruledOut(text: string): Promise<Condition[]>
}

/**
 * All of a rule set's conditions of one kind, compiled. Each method gets only the conditions that apply to its event.
 */
export interface Tester<T = unknown> {
  /** Every match in a finished event. */
  test(event: Event, conditions: Condition<T>[]): ConditionResult[] | Promise<ConditionResult[]>
  /** For a kind that can give a verdict while the text streams. */
  watch?(conditions: Condition<T>[]): TextWatch
  /** For a kind that needs only the file's path: the same as `test`, before there is any text. */
  glance?(event: Event, conditions: Condition<T>[]): Match[]
  /** What an obligation still asks for. `causes` are the deeds that have set the obligation off. */
  owed?(condition: Condition<T>, causes: Deed[], past: Past, occasion: Occasion): Promise<Owing[]>
  /** Why a condition cannot be judged here at all, if it cannot. */
  obstacle?(condition: Condition<T>): Pick<Problem, 'severity' | 'words'> | undefined
}

/** Where a rule's scope and globs let it look. */
export interface Reach {
  anyText: boolean
  changes: boolean
  /** Each list holds the extensions that one set of globs allows. `undefined` stands for any extension. */
  extensions: (string | undefined)[][]
}

/** How one header key is read and tested. */
export interface ConditionKind<T = unknown> {
  name: string
  /** The key in a rule's header. It is empty for a kind that only another tool's files can have. */
  key: string
  /** Other tools' names for the key. */
  spellings?: string[]
  /** An unknown key that resembles this one is not taken for a typo, since other tools have such keys. */
  isForeign?: boolean
  /** The key's value may be a mapping on the lines below the key. */
  nests?: boolean
  /** Further keys that `read` looks at. */
  companions?: Key[]
  /**
   * The condition is about the files that the rule's globs name. In a rule without globs, the key makes no condition.
   */
  needsGlobs?: boolean
  /** The condition holds only for a changed file, so a rule that has it fires on nothing else. */
  needsChange?: boolean
  /** The condition looks at a file's text, so `in` can narrow it. */
  takesParts?: boolean
  /** Whether a value means this condition. Other tools use some of our keys for other things. */
  accepts?(value: Value, header: Header): boolean
  /** Describes what `accepts` lets through, for the warning about any other value. Without this there is no warning. */
  takes?: Message
  /**
   * Gives the valid conditions under the key, and reports the broken ones. With `parser`, ast-grep patterns are
   * checked too.
   */
  read(values: Value[], header: Header, parser?: AstParser): Omit<Condition<T>, 'kind'>[]
  /** The defaults of a rule that has this kind of condition, for the keys that its header leaves out. */
  defaults?: { action?: 'remind' | 'block'; repeatMode?: 'once' }
  /**
   * Any one condition without a role fires its rule. A condition that `narrows` must hold as well. One that `asks` is
   * put to a model about what the others found. One that `obliges` is owed once the others have held.
   */
  role?: 'narrows' | 'asks' | 'obliges'
  /** The obligation has to be met before a change, so only a session that remembers earlier calls can judge it. */
  comesFirst?: boolean
  /** Says what a match of the condition means, where there is no text to quote. */
  explain?(condition: Condition<T>): Text
  /** Rewrites the value in a package's rule, so that it means the same from the project root. */
  inPackage?(value: T, home: Package): T
  /** Fills in the home folder, for a kind whose globs may start with `~/`. `home` leads there from the project root. */
  withHome?(value: T, home: string): T
  /** Globs for the files whose changes the session has to record for this condition, besides the rule's own globs. */
  watches?(condition: Condition<T>): string[]
  /** Whether an obligation looks at the changed files' texts, and not only at their paths. */
  needsTexts?(condition: Condition<T>): boolean
  /** Globs for the files whose reads the session has to record for this condition. */
  wantsRead?(condition: Condition<T>): string[]
  /**
   * The condition is about which file is touched, not about a text. It ignores the scope, and its examples are paths.
   */
  isAboutPaths?: boolean
  /** With `isAboutPaths`: no change to a file can break this condition. */
  isOnlyAboutReads?(condition: Condition<T>): boolean
  /** A match of the condition breaks no rule. A change that leaves fewer matches does. */
  isAboutRemovals?: boolean
  /** With `isAboutRemovals`: a match that is added or altered counts too, and so does one that moves to another file. */
  comparesTexts?: boolean
  /** The condition is about command lines, and so are its examples. Neither the rule's scope nor its globs limit it. */
  isAboutCommands?: boolean
  /** Whether the condition can hold for an event on this channel. By default it can hold for any. */
  judges?(channel: Channel): boolean
  /**
   * Whether the condition can ever fire within the rule's scope and globs, with advice if those shut out part of it.
   */
  checkReach?(reach: Reach): { canFire: boolean; advice?: Message }
  /** Why the condition cannot match an event that is in scope, where that is worth saying. */
  whyNot?(event: Event): Text | undefined
  compile(conditions: Condition<T>[], toolkit: Toolkit & { globs: Globs }): Tester<T>
}
