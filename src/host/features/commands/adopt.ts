import { contains } from '../../../core/discovery/places.ts'
import { projectPath } from '../../../core/globs.ts'
import { adoptionGuide } from '../../../core/guide/guide.ts'
import { INSTRUCTION_FILES } from '../../../core/instruction-files.ts'
import { printable } from '../../../core/text.ts'
import { cwdOf } from '../../compat/folders.ts'
import { sandboxPolicyOf } from '../../compat/shell.ts'
import { filesOf } from '../../files/file-system.ts'
import { notice } from '../../session/messages.ts'
import { currentRules, type Invocation, requireStreamRules } from './invocation.ts'
import { findProgram } from './program.ts'

/** From the root. A link to a file counts as that file. */
async function filesToAdopt({ ctx, agent, input, signal }: Invocation, root: string): Promise<string[]> {
  const fs = ctx.get('fs')
  if (!fs) throw new Error('This profile has no file system to save a rule in.')
  // People mention a file with an @, and quote a name that has spaces.
  const named = input.replace(/^@?(["']?)(.*)\1$/s, '$2')
  const files = filesOf(fs, named ? cwdOf(agent) : root, root, signal)
  const entries = await Promise.all((named ? [named] : INSTRUCTION_FILES).map((name) => files.follow(name)))
  const found = entries.flatMap((entry) => (entry?.type === 'file' ? entry.realPath : []))
  // Neither `coverage` nor `enforces` reads a file outside the project.
  const inside = found.filter((path) => contains(root, path))
  if (inside.length > 0) return [...new Set(inside)].map((path) => printable(projectPath(path, root)))
  if (found.length > 0) throw new Error('That file is outside the project. Copy it in, and name the copy.')
  const lack = named
    ? `There is no file ${printable(named)}.`
    : "The project's root has no AGENTS.md or CLAUDE.md."
  throw new Error(`${lack} Name the file that holds your instructions: /rules adopt FILE`)
}

function requireWritable({ agent }: Invocation, root: string): void {
  const policy = sandboxPolicyOf(agent)
  if (policy?.mode === 'read-only')
    throw new Error('This session is read-only. Let it write to the workspace, and try again.')
  if (policy?.mode === 'workspace-write' && !contains(policy.workspaceRoot, root))
    throw new Error(
      `This session cannot write to the project's root. Start one in ${printable(root)}, and try again there.`,
    )
}

/** `/rules adopt [FILE]` */
export async function adopt(invocation: Invocation): Promise<string[]> {
  const { agent, shared } = invocation
  requireStreamRules(shared.config)
  const { realRoot: root } = (await currentRules(invocation)).snapshot
  const files = await filesToAdopt(invocation, root)
  requireWritable(invocation, root)
  const program = await findProgram(invocation, root)
  const guide = adoptionGuide({ program, file: invocation.input ? files[0] : undefined, isInSession: true })
  const lead = `The user has asked for the task below, with /rules adopt. The project's root is ${printable(root)}`
  const [names, isBusy] = [files.join(', '), agent.status !== 'idle']
  // The first host shows the summary untranslated, so the summary is only the command.
  agent.followup(notice(agent, `${lead}\n\n${guide}`, `/rules adopt ${names}`))
  return [
    isBusy
      ? `The agent will turn ${names} into rules when this turn has ended.`
      : `The agent has been asked to turn ${names} into rules.`,
    'They take effect when you use /rules reload.',
  ]
}
