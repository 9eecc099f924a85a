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
  /** The name of its kind. */
  kind: string
  value: T
  /** As people are shown it. */
  text: string
  line: number
  /** For a syntax tree's condition: the languages that the rule's globs name. */
  languages?: string[]
  /** Those of the named languages that had no grammar when the rule was read. */
  unparsed?: string[]
  /** For an obligation, and for a `removed` that is not judged call by call. */
  due?: Due
}

/** When an obligation has to be met. */
export interface Due {
  /** It is due before the very call that would set it off. */
  atOnce?: boolean
  atFinish: boolean
  beforeCommands: CommandEntry[]
  /** Regular expressions for the last reply of a turn. */
  saying: Condition<string>[]
  unlessSaying: Condition<string>[]
  /** As people are shown it. */
  text: string
}

/** The moment at which an obligation is judged, and on what terms. */
export interface Occasion {
  /** What set it off has happened already, and the turn is ending. */
  isFinish: boolean
  /** The command that it is due before, if any. */
  command?: Command
  /** For an obligation that is due because of what a reply says: the time from which runs count. */
  claimCovers?: number
  /** Only a run that is known to have passed will do. */
  needsProof: boolean
}

/** What an obligation still asks for. */
export interface Owing {
  /** The deeds that set it off, and that nothing has settled. */
  causes: Deed[]
  /** What is missing, in a few words, and what would settle it, in a sentence or two. */
  lack: Message
  remedy: string
  /** A command that is still running may yet settle it. */
  isPending?: boolean
}

/** A condition that holds. With no `span`, it holds for the event as a whole. */
export interface Match {
  condition: Condition
  span?: Span
  /** The text that `span` is in, where that is another spelling of the event's, such as the call's JSON. */
  within?: string
  /** It comes from the call itself, so it counts whatever the file held before. */
  isNew?: boolean
  /** The command that matched, or that an obligation is due before. */
  command?: Command
  owing?: Owing
}

/** A condition on which there is no verdict. */
export interface Failure {
  condition: Condition
  failure: Message
  /** It ran into the deadline, and asking again would stall every step. */
  hung?: boolean
  /** There would be a verdict if a model were asked this. */
  question?: string
}

export type ConditionResult = Match | Failure

export const isMatch = <T extends ConditionResult>(result: T): result is Exclude<T, Failure> =>
  !('failure' in result)

/** A finished text, as a custom condition gets it. */
export interface ConditionInput {
  source: Channel['source']
  tool?: string
  /** From the project root. */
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

/** Some conditions on one growing text. A match that it gives is certain, however the text goes on. */
export interface TextWatch {
  /** The text so far. Asking takes time in its length. */
  readonly text: string
  push(piece: string): readonly Match[]
  /** Ends the text, and gives what that settles at once. */
  close(lastPiece: string): readonly Match[]
  /**
   * Whether it is known by now that nothing matches, and that no match is well under way at the text's end.
   * Reading it may use up a match, so the watch is to be thrown away afterwards.
   */
  readonly isClear: boolean
  /** Finishes the work on a closed text, and gives the conditions that need no second look at it. */
  ruledOut(text: string): Promise<Condition[]>
}

/** All of a rule set's conditions of one kind, compiled. Each method gets those of them that apply. */
export interface Tester<T = unknown> {
  /** Every match in a finished event. */
  test(event: Event, conditions: Condition<T>[]): ConditionResult[] | Promise<ConditionResult[]>
  /** For a kind that can give a verdict while the text streams. */
  watch?(conditions: Condition<T>[]): TextWatch
  /** For a kind that needs only the file's path: the same as `test`, before there is any text. */
  glance?(event: Event, conditions: Condition<T>[]): Match[]
  /** For an obligation. `causes` are the deeds that have set it off. */
  owed?(condition: Condition<T>, causes: Deed[], past: Past, occasion: Occasion): Promise<Owing[]>
  /** Why a condition cannot be judged here at all, if it cannot. */
  obstacle?(condition: Condition<T>): Pick<Problem, 'severity' | 'words'> | undefined
}

/** Where a rule's scope and globs let it look. */
export interface Reach {
  anyText: boolean
  changes: boolean
  /** Each list holds the extensions that some of the globs allow. `undefined` stands for any. */
  extensions: (string | undefined)[][]
}

/** How one header key is read and tested. */
export interface ConditionKind<T = unknown> {
  name: string
  /** Empty for a kind that no header of ours can name. */
  key: string
  /** Other tools' names for the key. */
  spellings?: string[]
  /** No typo is taken to mean the key. */
  isForeign?: boolean
  /** Its value may be a mapping on the lines below the key. */
  nests?: boolean
  /** Further keys that `read` looks at. */
  companions?: Key[]
  /** The rule's globs are what it is about, so without any the key is not taken to mean this condition. */
  needsGlobs?: boolean
  /** It holds only for a changed file, so a rule with it fires on nothing else. */
  needsChange?: boolean
  /** It looks at a file's text, so `in` narrows it. */
  takesParts?: boolean
  /** Whether a value means this condition. Other tools use some of our keys for other things. */
  accepts?(value: Value, header: Header): boolean
  /** What it accepts, for the warning about any other value. Without this there is no warning. */
  takes?: Message
  /** The sound conditions under the key. It reports the broken ones, and tries patterns with `parser` if given. */
  read(values: Value[], header: Header, parser?: AstParser): Omit<Condition<T>, 'kind'>[]
  /** What a rule with it does when its header does not say. */
  defaults?: { action?: 'remind' | 'block'; repeatMode?: 'once' }
  /**
   * Without a role, any one of a rule's conditions fires it. One that `narrows` must hold as well. One that `asks`
   * is put to a model about what the others found. One that `obliges` is owed once the others have held.
   */
  role?: 'narrows' | 'asks' | 'obliges'
  /** For an obligation: it has to be met before a change, so only a session that remembers can judge it. */
  comesFirst?: boolean
  /** Says what a match of it means, where there is no text to quote. */
  explain?(condition: Condition<T>): Text
  /** A package's value, as it has to be to mean the same from the project root. */
  inPackage?(value: T, home: Package): T
  /** The value for a kind whose globs may start at the home folder. `home` leads there from the project root. */
  withHome?(value: T, home: string): T
  /** Files outside the rule's globs whose changes it has to know of. */
  watches?(condition: Condition<T>): string[]
  /** For an obligation: it looks at the changed files' texts, and not only at their paths. */
  needsTexts?(condition: Condition<T>): boolean
  /** The files whose reading it has to know of. */
  wantsRead?(condition: Condition<T>): string[]
  /** It is about which file is changed, not about a text. It ignores the scope, and an example of it is a path. */
  isAboutPaths?: boolean
  /** With `isAboutPaths`: no change to a file can break this condition. */
  isOnlyAboutReads?(condition: Condition<T>): boolean
  /** Its matches break no rule. A change that leaves fewer of them does. */
  isAboutRemovals?: boolean
  /** With `isAboutRemovals`: a match that is added or altered counts too, and so does one that moves to another file. */
  comparesTexts?: boolean
  /** Neither the rule's scope nor its globs limit it, and an example of it is a command line. */
  isAboutCommands?: boolean
  /** Which events it can hold for. Default: all. */
  judges?(channel: Channel): boolean
  /** Whether it can ever fire, and what to tell an author who has put it partly out of reach. */
  checkReach?(reach: Reach): { canFire: boolean; advice?: Message }
  /** Why it cannot match an event that is in scope, where that is worth saying. */
  whyNot?(event: Event): Text | undefined
  compile(conditions: Condition<T>[], toolkit: Toolkit & { globs: Globs }): Tester<T>
}
