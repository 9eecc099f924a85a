/** Keeps a record of each file that the agent has changed: its baseline, and the versions that the agent has left. */
import { isMatch } from '../conditions/kind.ts'
import { digestOf } from '../digest.ts'
import { lineAround } from '../events/exceptions.ts'
import { type FileState, fingerprintOf, isSameState, NO_FILE } from '../events/files.ts'
import { type InTree, keyOfFile, type Worktree } from '../git/worktrees.ts'
import type { Finding } from '../judge/finding.ts'
import { lettersOf } from '../judge/new-matches.ts'
import type { FileChange } from '../work/file-change.ts'
import type { FileRecord, Version, Watch, Work } from './state.ts'

/** The most baselines that are kept for one file. Past this limit, the first and the latest ones stay. */
const MAX_BASELINES = 8

export const recordOf = ({ files }: Work, file: InTree): FileRecord | undefined => files[keyOfFile(file)]

export const recordsIn = ({ files }: Work, { name }: Worktree): FileRecord[] =>
  Object.values(files).filter(({ tree }) => tree === name)

/** The file before the agent first changed it, or as the user last committed it. */
export const firstOf = ({ earlier, baselines }: FileRecord): FileState =>
  earlier[0] ?? baselines[0] ?? NO_FILE

/** Whether the agent made this version from the baseline. If so, every new match in the version is the agent's. */
export const isAgentsVersion = ({ versions, sinceBaseline }: FileRecord, state: FileState): boolean =>
  versions.slice(sinceBaseline).some(({ digest }) => digest === fingerprintOf(state))

/** Whether the agent had left this version by the time that the user forgave the rule. */
export function isForgiven(
  { forgiven }: Work,
  { versions }: FileRecord,
  state: FileState,
  rule: string,
): boolean {
  const made = forgiven[rule] && versions.findLast(({ digest }) => digest === fingerprintOf(state))
  return !!made && made.time < (forgiven[rule] ?? 0)
}

function withStates(known: FileState[], more: FileState[]): FileState[] {
  const all = [...known, ...more.filter((state) => !known.some((other) => isSameState(other, state)))]
  return all.toSpliced(1, Math.max(0, all.length - MAX_BASELINES))
}

export function addBaselines(record: FileRecord, states: FileState[]): void {
  record.baselines = withStates(record.baselines, states)
}

function newVersion(work: Work, key: string, digest: string, { suspects, agent, tool }: Watch): Version {
  const last = suspects.at(-1)
  const lookUp = (entries: [string, number][] = []) => entries.findLast(([other]) => other === key)?.[1]
  const now = work.clock++
  // A script in the line that names the file is taken to be what changed it.
  const order = lookUp(last?.scripts)
  const madeBy = (order === undefined ? suspects : suspects.slice(-1)).flatMap(({ line }) =>
    line === undefined ? [] : [{ line, order }],
  )
  return { time: lookUp(last?.times) ?? last?.time ?? now, digest, agent, tool, madeBy }
}

/**
 * Credits a call that wrote a file's same bytes again, as a line does that restores a file and then runs its
 * generator.
 */
export function noteRewrite(work: Work, key: string, watch: Watch): void {
  const last = work.files[key]?.versions.at(-1)
  last?.madeBy.push(...newVersion(work, key, last.digest, watch).madeBy)
}

/** Gives a file's record, and makes one if need be. `before` becomes the baseline unless the agent left the file so. */
export function recordAsFound(work: Work, { path, tree }: InTree, before: FileState): FileRecord {
  const record = (work.files[keyOfFile({ path, tree })] ??= {
    path,
    tree: tree?.name ?? '',
    baselines: [],
    earlier: [],
    accepted: {},
    versions: [],
    sinceBaseline: 0,
    ownLines: {},
  })
  // The file is not as the agent left it, so git or the user has changed it since.
  if (record.versions.at(-1)?.digest !== fingerprintOf(before)) {
    record.earlier = withStates(record.earlier, record.baselines)
    Object.assign(record, { baselines: [before], accepted: {}, sinceBaseline: record.versions.length })
  }
  return record
}

function recordChange(work: Work, change: FileChange, watch: Watch): FileRecord {
  const { before, excused, former } = change
  const record = recordAsFound(work, change, before)
  for (const rule of Object.keys(work.forgiven))
    if (isForgiven(work, record, before, rule)) record.accepted[rule] = before
  const isAgents = (state: FileState) => record.versions.some(({ digest }) => digest === fingerprintOf(state))
  addBaselines(
    record,
    excused.filter((state) => !isAgents(state)),
  )
  const version = newVersion(work, keyOfFile(change), fingerprintOf(change.after), watch)
  if (!former && ![firstOf(record), before, ...excused].some(({ exists }) => exists))
    record.createdBy = [...version.madeBy]
  record.atTurnStart ??= before
  record.versions.push(version)
  return record
}

export function addOwnLines(record: FileRecord, { ownLines }: FileRecord): void {
  for (const [rule, lines] of Object.entries(ownLines))
    record.ownLines[rule] = { ...record.ownLines[rule], ...lines }
}

/** A renamed file takes over what was recorded under its old path. */
function inherit(record: FileRecord, origin: FileRecord): void {
  const { path, baselines, former, accepted, createdBy } = origin
  const [state = NO_FILE, ...excused] = baselines
  Object.assign(record, { former: state.exists ? { path, state } : former, accepted: { ...accepted } })
  record.createdBy ??= createdBy
  addBaselines(
    record,
    excused.filter(({ exists }) => exists),
  )
  addOwnLines(record, origin)
}

export function recordChanges(work: Work, changes: FileChange[], watch: Watch): Map<FileChange, FileRecord> {
  const records = new Map(changes.map((change) => [change, recordChange(work, change, watch)]))
  for (const [{ former, tree }, record] of records) {
    const origin = former && recordOf(work, { path: former.path, tree })
    if (origin) inherit(record, origin)
  }
  return records
}

/** The key, in `ownLines`, of a match that is about the whole file and so has no line. */
export const WHOLE_FILE = 'file'

const keyOfLine = (line: string): string => digestOf(lettersOf(line) || line.trim()).slice(0, 12)

export const keysOfLines = ({ text = '' }: FileState): Set<string> => new Set(text.split('\n').map(keyOfLine))

export function keyOfMatch(finding: Finding): string {
  const { text = '' } = finding.event
  const line = isMatch(finding) && finding.span && lineAround(text, finding.span.start)
  return line ? keyOfLine(text.slice(line.start, line.end)) : WHOLE_FILE
}

export const hasOwnLines = ({ ownLines }: FileRecord, rule: string): boolean =>
  Object.values(ownLines[rule] ?? {}).includes(true)

/**
 * Updates which matching lines are the agent's. `standing` are the agent's matches after its change. A line that was
 * not in the file before the change, such as one in a stash, keeps its mark.
 */
export function noteOwnLines(record: FileRecord, { before }: FileChange, standing: Finding[]): void {
  const all = Object.values(record.ownLines)
  const seen = all.length > 0 ? keysOfLines(before).add(WHOLE_FILE) : new Set()
  for (const lines of all) for (const key of Object.keys(lines)) if (seen.has(key)) lines[key] = false
  for (const finding of standing) (record.ownLines[finding.rule.path] ??= {})[keyOfMatch(finding)] = true
}
