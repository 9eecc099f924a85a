import type { ReportPart } from '../../../contract.ts'
import { contains } from '../../../core/discovery/places.ts'
import { projectPath } from '../../../core/globs.ts'
import { adoptionGuide } from '../../../core/guide/guide.ts'
import { INSTRUCTION_FILES } from '../../../core/instruction-files.ts'
import { paragraph } from '../../../core/report/parts.ts'
import { printable } from '../../../core/text.ts'
import { message, WordedError } from '../../../messages/index.ts'
import { cwdOf } from '../../compat/folders.ts'
import { sandboxPolicyOf } from '../../compat/shell.ts'
import { filesOf } from '../../files/file-system.ts'
import { notice } from '../../session/messages.ts'
import { currentRules, type Invocation, requireEnforcedRules } from './invocation.ts'
import { findProgram } from './program.ts'

/** The instruction files to adopt, as paths from the root. A link to a file counts as that file. */
async function filesToAdopt({ ctx, agent, input, signal }: Invocation, root: string): Promise<string[]> {
  const fs = ctx.get('fs')
  if (!fs) throw new WordedError(message('nowhereToSave'))
  // People mention a file with an @, and quote a name that has spaces.
  const named = input.replace(/^@?(["']?)(.*)\1$/s, '$2')
  const files = filesOf(fs, named ? cwdOf(agent) : root, root, signal)
  const entries = await Promise.all((named ? [named] : INSTRUCTION_FILES).map((name) => files.follow(name)))
  const found = entries.flatMap((entry) => (entry?.type === 'file' ? entry.realPath : []))
  // Neither `coverage` nor `enforces` reads a file outside the project.
  const inside = found.filter((path) => contains(root, path))
  if (inside.length > 0) return [...new Set(inside)].map((path) => printable(projectPath(path, root)))
  throw new WordedError(
    found.length > 0 ? message('adopt.outside') : message('adopt.noFile', printable(named)),
  )
}

function requireWritable({ agent }: Invocation, root: string): void {
  const policy = sandboxPolicyOf(agent)
  if (policy?.mode === 'read-only') throw new WordedError(message('adopt.readOnly'))
  if (policy?.mode === 'workspace-write' && !contains(policy.workspaceRoot, root))
    throw new WordedError(message('adopt.belowRoot', printable(root)))
}

/** `/rules adopt [FILE]` */
export async function adopt(invocation: Invocation): Promise<ReportPart[]> {
  const { agent, shared } = invocation
  requireEnforcedRules(shared.config)
  const { realRoot: root } = (await currentRules(invocation)).snapshot
  const files = await filesToAdopt(invocation, root)
  requireWritable(invocation, root)
  const program = await findProgram(invocation, root)
  const guide = adoptionGuide({ program, file: invocation.input ? files[0] : undefined, isInSession: true })
  const lead = `The user has asked for the task below, with /rules adopt. The project's root is ${printable(root)}`
  const isBusy = agent.status !== 'idle'
  // The first host shows the summary untranslated, so the summary is only the command.
  agent.followup(notice(agent, `${lead}\n\n${guide}`, `/rules adopt ${files.join(', ')}`))
  return [
    message(isBusy ? 'adopt.queued' : 'adopt.asked', message('list', files)),
    message('adopt.whenInForce'),
  ].map(paragraph)
}
