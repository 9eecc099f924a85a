/**
 * All that a session knows, as plain JSON. It holds facts and no verdicts: what is owed is worked out from these
 * facts whenever it is needed. Times come from `Work.clock`, and only put things in order.
 */
import type { FileState } from '../events/files.ts'
import type { Given } from '../judge/decide.ts'
import type { Part } from '../languages/parts.ts'
import type { Problem } from '../problem.ts'
import type { LineResults } from '../results/index.ts'
import type { LineScripts } from '../shell/line.ts'
import type { GitUse, Picture } from '../work/picture.ts'

/** One agent's state. A subagent has its own, but shares its parent's `work`. */
export interface State {
  turn: Turn
  /** By `frameKey`: when the model was last shown each rule. */
  given: Record<string, Given>
  /** The keys of the frames that have been sent since the model's last reply began. */
  waiting: string[]
  /** How many replies the model has begun. */
  replies: number
  /** As in `Reads`. `compaction` is the driver's name for the last one, after which they were read. */
  reads: { seen: string[]; coming: string[]; compaction?: string }
  /** Conditions that hung and are not tried again, each as its rule's path and its line. */
  setAside: string[]
  /** The problems that showed only while judging. */
  problems: Problem[]
  /** By a rule's path: what the user has been told is owed, and has heard no more of. */
  debts?: Record<string, Debt>
  work: Work
  /** What a driver that is a new process at each step keeps for itself. It is stored in the same write. */
  driver?: object
}

export interface Debt {
  /** The rule's name. */
  name: string
  /** `termsOf` the rule, when the debt was last seen to stand. Empty once a call may have put the work away. */
  terms: string
  /** The files that were named, and the versions in git that were judged in place of the disk's. */
  files: string[]
  sources: string[]
  /** A call was denied for an obligation, and no such call has passed since. */
  awaitsRetry?: boolean
  /** No call since the debt was last seen to stand could have settled it, so the next request need not wait for a look. */
  isUpToDate?: boolean
}

/** One turn's counts. A host retries without limit, so these counts keep a stubborn model from looping. */
export interface Turn {
  /** The paths of the rules that made each interrupt. */
  interrupts: string[][]
  /** The replies that count towards the cap on denials, and the names of the rules that denied their calls. */
  denied: { calls: string[]; rules: string[] }
  /** Each rule and file on which the model was stopped, and whether the model has seen that stop yet. */
  stops: Record<string, boolean>
  /** By a rule's path: how often the model was sent back, and the time of the last change before that. */
  sentBack: Record<string, { times: number; changedAt: number }>
  /** How often a reply was paused for path rules, the bytes that path rules took, and the rules that did not fit. */
  pathRules: { pauses: number; bytes: number; leftOut: string[] }
  /** How many requests have gone to the model that answers questions. */
  questions: number
  /** What is said only once in a turn, and has been. */
  said: string[]
}

/** What an agent and its subagents have done. */
export interface Work {
  clock: number
  turnStart: number
  /** By `keyOfFile`: the files that have been changed, as far as a rule cares. */
  files: Record<string, FileRecord>
  /** By the time at which it began: each command line that changed a file or may bear on an obligation. */
  lines: Record<number, LineRecord>
  /** By `keyOfFile` with no path: the commit that each worktree was at when the agent could last have moved it. */
  heads: Record<string, string>
  /** The last commit that the user was seen to make, or to check out. */
  usersCommit?: string
  /** By a rule's path: the time at which the user forgave what the rule's obligations asked for. */
  forgiven: Record<string, number>
  /** The files that some `requireRead` names, and that the agent or a subagent has read. */
  read?: string[]
  watches: Watch[]
  /** The calls that went on in the background, and may still be changing files. */
  jobs: Suspect[]
  /** The exceptions that the agent has written, by `keyOfException`. */
  planted: string[]
  /** What is said only once in a session, and has been. */
  said: string[]
  /** By a digest of the request: what the model has answered to rules' questions. */
  answers: Record<string, boolean[]>
  cost: { requests: number; inputTokens: number; outputTokens: number }
}

export interface LineRecord {
  /** The id of its call. */
  id: string
  tool: string
  text: string
  /** Where each of its commands runs: a worktree's name and, if it is known, a path of the project. */
  places: { tree: string; folder?: string }[]
  scripts?: LineScripts
  /** Absent if the host stopped before the line ended. */
  results?: LineResults | 'running'
}

export interface FileRecord {
  path: string
  /** The name of the file's worktree. */
  tree: string
  /** The file that this one was renamed from, with that file's baseline. */
  former?: { path: string; state: FileState }
  /** Present if this session created the file. */
  createdBy?: Version['madeBy']
  /** The file as it last was not the agent's doing, and then any versions that git has brought in since. */
  baselines: FileState[]
  /** The baselines that `baselines[0]` has replaced, oldest first. */
  earlier: FileState[]
  /** By a rule's path: a later version that the rule let stand, which is the baseline for that rule alone. */
  accepted: Record<string, FileState>
  /** The file before this turn's first change to it. */
  atTurnStart?: FileState
  /** Each version that the agent has left. Those from the index `sinceBaseline` on were made from the baseline. */
  versions: Version[]
  sinceBaseline: number
  /**
   * By a rule's path and a line's digest: the lines that the agent wrote and the rule matched, each with whether
   * the agent has left it in. They tell the agent's matches from others in a version that someone else left.
   */
  ownLines: Record<string, Record<string, boolean>>
}

export interface Version {
  time: number
  digest: string
  /** What `agents` keys are matched against, for the agent that made this version. */
  agent: string[]
  tool: string
  /** The command lines that may have made it, by their times, each with the position of the one command that did. */
  madeBy: { line: number; order?: number }[]
  /** What is known to be as in the file before, but for its formatting: all of the file, or some of its parts. */
  spares?: 'all' | Part[]
  /** The paths of the rules that this version does not set off, such as one with `changed` whose matches are as before. */
  sparesRules?: string[]
}

/** A call that is blamed for what changes while it runs. */
export interface Suspect {
  id: string
  /** The key of its `LineRecord`, if it is a command line. */
  line?: number
  /** When the call changes each file that it plainly changes, and when it changes any other. */
  times: [keyOfFile: string, time: number][]
  time?: number
  /** For each file that a script in the line names, the position of that script's command. */
  scripts: [keyOfFile: string, order: number][]
  /** Paths from the session's own root, as in `Footprint`. */
  named: string[]
  workFolders: string[]
  use: GitUse
}

/** The time from just before a call until just after it, or the time between two calls while a job runs. */
export interface Watch {
  id: string
  tool: string
  agent: string[]
  suspects: Suspect[]
  /** The call may go on after its result. */
  lingers?: boolean
  /** When the watch was opened, in milliseconds since 1970. */
  openedAt?: number
  /** The call's end was never reported, so it may not have run. */
  isAbandoned?: boolean
  /** The call could change any file, so the watch over jobs is paused while it runs. */
  pausesJobs?: boolean
  pictures: [tree: string, picture: Picture][]
  /** The file system's version of each pictured file that has a record. It shows a write of the same bytes. */
  stamps: [keyOfFile: string, stamp: string][]
  /** The names of the worktrees that there were, if the watch is to look into any that are added. */
  trees?: string[]
  use: GitUse
  /** The changes that were judged before the call, each with a digest of its result where that was known. */
  expected: { key: string; digest?: string; passed: string[] }[]
  /** The files that the call shows to the model, as far as some `requireRead` names them. */
  shows?: { path: string; evenIfFails: boolean }[]
  /** The versions that other calls have answered for meanwhile. */
  answered: [keyOfFile: string, state: FileState][]
}

/** The id of the watch over the time between two calls. */
export const JOBS = 'background jobs'

export const newTurn = (): Turn => ({
  interrupts: [],
  denied: { calls: [], rules: [] },
  stops: {},
  sentBack: {},
  pathRules: { pauses: 0, bytes: 0, leftOut: [] },
  questions: 0,
  said: [],
})

export const newState = (): State => ({
  turn: newTurn(),
  given: {},
  waiting: [],
  replies: 0,
  reads: { seen: [], coming: [] },
  setAside: [],
  problems: [],
  work: {
    clock: 1,
    turnStart: 0,
    files: {},
    lines: {},
    heads: {},
    forgiven: {},
    watches: [],
    jobs: [],
    planted: [],
    said: [],
    answers: {},
    cost: { requests: 0, inputTokens: 0, outputTokens: 0 },
  },
})

/** Adds an item to a list that stands for a set, and says whether the item was new. */
export const addNew = (list: string[], item: string): boolean => !list.includes(item) && list.push(item) > 0
