import { defaultConfig } from '../config.ts'
import { projectPath } from '../globs.ts'
import type { Violation } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { Step } from '../rules/rule.ts'
import { MemoryWorld } from '../session/memory.ts'
import { fixedRules } from '../session/rules.ts'
import { Session } from '../session/session.ts'
import type { Call } from '../session/world.ts'
import { ANY_FILE_TOOL } from '../tools/file-tools.ts'

/** Tells the world what the step shows of its file, and gives the step's call. */
function callOf(step: Exclude<Step, { say: string }>, index: number, world: MemoryWorld): Omit<Call, 'id'> {
  if ('run' in step) return { tool: 'bash', args: { command: step.run } }
  const [file, text] = 'read' in step ? [step.read, step.text] : [step.change, step.was]
  const path = projectPath(file, world.root)
  if (text !== undefined) world.set(path, { exists: true, text })
  if ('read' in step) return { tool: 'read', args: { file_path: file } }
  world.takeAsNew(path)
  // A change whose text is not given differs from every other.
  return { tool: ANY_FILE_TOOL, args: { file_path: file, content: step.text ?? '\n'.repeat(index + 1) } }
}

/** Plays an example's steps as one turn, in which every call runs. Gives what was found at each and at the end. */
export async function judgeSteps(
  book: Rulebook,
  steps: readonly Step[],
  branch?: string,
): Promise<Violation[]> {
  const world = new MemoryWorld(book.root, { takesGlobsAsNames: true })
  world.heads.set({ top: book.root, branch })
  const session = new Session(fixedRules({ book }, defaultConfig()), world)
  const violations: Violation[] = []
  for (const [index, step] of steps.entries()) {
    if ('say' in step) {
      violations.push(...(await session.prose({ text: step.say })).violations)
      continue
    }
    const ruling = await session.before({ id: String(index), ...callOf(step, index, world) })
    violations.push(...ruling.violations)
    const { fails, output } = 'run' in step ? step : { fails: false, output: undefined }
    await world.run(session, ruling, fails ? 'failed' : 'passed', output)
  }
  const last = steps.at(-1)
  return [...violations, ...(await session.finish(last && 'say' in last ? last.say : '')).violations]
}
