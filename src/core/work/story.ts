/** Judges a few steps that nobody takes, such as a rule's example, as one turn of an agent. */
import { type Event, finishEvent, withPast } from '../events/event.ts'
import { type FileState, NO_FILE } from '../events/files.ts'
import { deedAt, type Past } from '../events/past.ts'
import { Workspace } from '../events/workspace.ts'
import type { Finding } from '../judge/finding.ts'
import { judge, judgeAll } from '../judge/judge.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { Step } from '../rules/rule.ts'
import { eventsOfCall } from '../tools/call-events.ts'
import { eventOfChange } from './file-change.ts'
import { runsHere } from './footprint.ts'
import { Worklog } from './worklog.ts'

export async function judgeSteps(book: Rulebook, steps: readonly Step[]): Promise<Finding[]> {
  const [worklog, files, findings] = [new Worklog(), new Map<string, FileState>(), [] as Finding[]]
  const stateOf = async (path: string) => files.get(path) ?? NO_FILE
  const workspace = new Workspace(book.root)

  for (const [index, step] of steps.entries()) {
    // A change whose text is not given differs from every other.
    const someText = { exists: true, text: '\n'.repeat(index + 1) }
    if ('change' in step) {
      const [path = ''] = workspace.pathsAsSpelled(step.change)
      const before = step.was === undefined ? await stateOf(path) : { exists: true, text: step.was }
      const change = {
        path,
        before,
        after: step.text === undefined ? someText : { exists: true, text: step.text },
        excused: [],
      }
      findings.push(...(await judge(book, eventOfChange(change, {}))))
      worklog.recordChange(change, {})
      files.set(path, change.after)
      continue
    }
    const args = { command: step.run }
    const events = await eventsOfCall('bash', args, workspace)
    const past = async (): Promise<Past> => ({
      ...(await worklog.past('session', stateOf, events)),
      isHere: (command) => runsHere(command, args, workspace),
    })
    findings.push(...(await judgeAll(book, withPast(events, past))))
    const entry = worklog.open(events)
    entry.close(() => (step.fails ? 'failed' : 'passed'))
    for (const {
      paths: [path = ''],
      effect,
      text = someText.text,
      madeBy,
    } of events.filter(({ type }) => type === 'change')) {
      const [before, after] =
        effect === 'delete'
          ? [files.get(path) ?? someText, NO_FILE]
          : [await stateOf(path), { exists: true, text }]
      worklog.recordChange({ path, before, after, excused: [] }, { madeBy }, entry.timeOf(path))
      files.set(path, after)
    }
  }
  return [
    ...findings,
    ...(await judge(
      book,
      finishEvent(() => worklog.past('turn', stateOf)),
    )),
  ]
}

/** What would be owed, at any time, if these events were all that an agent did. */
export function judgeAsAllThereIs(book: Rulebook, events: readonly Event[]): Promise<Finding[]> {
  const deeds = events
    .filter(({ type }) => type === 'change' || type === 'command')
    .map((event) => deedAt(event))
  return judge(
    book,
    finishEvent(async () => ({ deeds, runs: [], now: 1 }), true),
  )
}
