/** Keeps a record of each file that the agent has changed: its baseline, and the versions that the agent has left. */
import { isMatch } from '../conditions/kind.ts'
import { digestOf } from '../digest.ts'
import { lineAround } from '../events/exceptions.ts'
import { type FileState, fingerprintOf, isSameState } from '../events/files.ts'
import type { Finding } from '../judge/finding.ts'
import { lettersOf } from '../judge/new-matches.ts'
import type { FileChange } from '../work/file-change.ts'
import type { Context } from './context.ts'
import type { FileRecord, Version, Watch, Work } from './state.ts'

/** A file that changes hands more often than this keeps its first baseline and its latest ones. */
const MAX_BASELINES = 8

/** The colon keeps a file that is named `constructor` apart from what every object has. */
const keyOfFile = (path: string): string => `:${path}`

export const recordOf = ({ files }: Work, path = ''): FileRecord | undefined => files[keyOfFile(path)]

const capped = (states: FileState[]): FileState[] =>
  states.toSpliced(1, Math.max(0, states.length - MAX_BASELINES))

function versionOf(work: Work, { path, after }: FileChange, { suspects, agent, tool }: Watch): Version {
  const last = suspects.at(-1)
  const lookUp = (entries: [string, number][] = []) => entries.findLast(([other]) => other === path)?.[1]
  const now = work.clock++
  // A script in the line that names the file is taken to be what changed it.
  const order = lookUp(last?.scripts)
  const madeBy = (order === undefined ? suspects : suspects.slice(-1)).flatMap(({ line }) =>
    line === undefined ? [] : [{ line, order }],
  )
  return { time: lookUp(last?.times) ?? last?.time ?? now, digest: fingerprintOf(after), agent, tool, madeBy }
}

export async function recordChanges(
  context: Context,
  changes: FileChange[],
  watch: Watch,
): Promise<Map<FileChange, FileRecord>> {
  const { work } = context
  const records = new Map<FileChange, FileRecord>()
  for (const change of changes) {
    const { path, before, excused, former } = change
    const record = (work.files[keyOfFile(path)] ??= {
      path,
      baselines: [],
      earlier: [],
      accepted: {},
      versions: [],
      sinceBaseline: 0,
      ownLines: {},
    })
    // The file is not as the agent left it, so git or the user has changed it since.
    if (record.versions.at(-1)?.digest !== fingerprintOf(before)) {
      record.earlier = capped([...record.earlier, ...record.baselines.slice(0, 1)])
      Object.assign(record, { baselines: [before], accepted: {}, sinceBaseline: record.versions.length })
    }
    const isKnown = (state: FileState) =>
      record.baselines.some((other) => isSameState(other, state)) ||
      record.versions.some(({ digest }) => digest === fingerprintOf(state))
    record.baselines = capped([...record.baselines, ...excused.filter((state) => !isKnown(state))])
    record.atTurnStart ??= before
    record.versions.push(versionOf(work, change, watch))
    for (const [rule, lines] of Object.entries((former && recordOf(work, former.path)?.ownLines) ?? {}))
      record.ownLines[rule] = { ...record.ownLines[rule], ...lines }
    records.set(change, record)
  }
  return records
}

export function accept(_context: Context, record: FileRecord, rule: string, state: FileState): void {
  record.accepted[rule] = state
}

/** Stands for the line of a match that has no place in the file. */
const WHOLE_FILE = 'file'

const keyOfLine = (line: string): string => digestOf(lettersOf(line) || line.trim()).slice(0, 12)

export function keyOfMatch(finding: Finding): string {
  const { text = '' } = finding.event
  const line = isMatch(finding) && finding.span && lineAround(text, finding.span.start)
  return line ? keyOfLine(text.slice(line.start, line.end)) : WHOLE_FILE
}

export const hasOwnLines = ({ ownLines }: FileRecord, rule: string): boolean =>
  Object.values(ownLines[rule] ?? {}).includes(true)

/** `standing` are the agent's matches after its change. A line that the change did not see, as in a stash, stays. */
export function noteOwnLines(record: FileRecord, { before }: FileChange, standing: Finding[]): void {
  const all = Object.values(record.ownLines)
  const seen = new Set(all.length > 0 ? [WHOLE_FILE, ...(before.text ?? '').split('\n').map(keyOfLine)] : [])
  for (const lines of all) for (const key of Object.keys(lines)) if (seen.has(key)) lines[key] = false
  for (const finding of standing) (record.ownLines[finding.rule.path] ??= {})[keyOfMatch(finding)] = true
}
