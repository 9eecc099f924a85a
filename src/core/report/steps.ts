import { defaultConfig } from '../config.ts'
import { projectPath } from '../globs.ts'
import type { Violation } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { Step } from '../rules/rule.ts'
import { MemoryWorld } from '../session/memory.ts'
import { fixedRules } from '../session/rules.ts'
import { Session } from '../session/session.ts'
import { ANY_FILE_TOOL } from '../tools/file-tools.ts'

/** Plays an example's steps as one turn, in which every call runs. Gives what was found at each and at the end. */
export async function judgeSteps(book: Rulebook, steps: readonly Step[]): Promise<Violation[]> {
  const world = new MemoryWorld(book.root, { takesGlobsAsNames: true })
  const session = new Session(fixedRules({ book }, defaultConfig()), world)
  const violations: Violation[] = []
  for (const [index, step] of steps.entries()) {
    if ('change' in step) {
      const path = projectPath(step.change, book.root)
      if (step.was === undefined) world.takeAsNew(path)
      else world.set(path, { exists: true, text: step.was })
    }
    // A change whose text is not given differs from every other.
    const call =
      'change' in step
        ? {
            tool: ANY_FILE_TOOL,
            args: { file_path: step.change, content: step.text ?? '\n'.repeat(index + 1) },
          }
        : { tool: 'bash', args: { command: step.run } }
    const ruling = await session.before({ id: String(index), ...call })
    violations.push(...ruling.violations)
    await world.run(session, ruling, 'run' in step && step.fails ? 'failed' : 'passed')
  }
  return [...violations, ...(await session.finish()).violations]
}
