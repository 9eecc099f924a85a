// How a shell call went. Hosts and presets report that in different ways.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { CallOutcome } from '../../core/session/world.ts'
import { asArguments, stringOf } from '../../core/tools/tool.ts'
import { textOfMessage } from '../session/messages.ts'

interface Jobs {
  /** The first host knows a job's owner by its agent, and later ones by the agent's id. */
  list(owner: unknown): { id: string; status: string; detail?: string }[]
  /** The first host has this, and later ones have `events`. */
  onJobsChanged?(listener: () => void): unknown
  events?: { subscribe(filter: { owners: 'scope' }, listener: (event: { type: string }) => unknown): unknown }
}

/** A command that was started in the background, or moved there when it ran out of time, has one. */
export const jobIdOf = (result?: ToolExecutionResult): string | undefined =>
  stringOf(asArguments(result?.value).jobId)

export function jobOutcome(ctx: Context, agent: Agent, jobId: string): CallOutcome {
  const jobs = ctx.get('jobs') as Jobs | undefined
  const job = [agent, agent.id].flatMap((owner) => jobs?.list(owner) ?? []).find(({ id }) => id === jobId)
  if (job?.status === 'running' || job?.status === 'stopping') return 'running'
  // A job is forgotten with the subagent that started it.
  if (!job) return 'ended'
  return job.status === 'completed' && !/exit code: -?[1-9]/.test(job.detail ?? '') ? 'passed' : 'failed'
}

export function onJobsChanged(ctx: Context, listener: () => void): void {
  ctx.inject(['jobs'], (own) => {
    const jobs = own.get('jobs') as Jobs
    if (jobs.events)
      jobs.events.subscribe({ owners: 'scope' }, ({ type }) => type === 'settled' && listener())
    else jobs.onJobsChanged?.(listener)
  })
}

export function outcomeOf(tool: string, result?: ToolExecutionResult): CallOutcome {
  if (!result || result.isError) return 'refused'
  if (jobIdOf(result) !== undefined) return 'running'
  // What is typed into a terminal gives no exit status.
  if (tool === 'terminal_send') return 'ended'
  const value = asArguments(result.value)
  // The minimal preset's shell gives only text.
  const hasPassed =
    'exitCode' in value
      ? value.exitCode === 0
      : !/\[exit code: -?[1-9]\d*\]\s*$|timed out/.test(textOfMessage(result).slice(-200))
  return hasPassed ? 'passed' : 'failed'
}

/** What a command printed. A call that a program makes in Code Mode has that only in its value. */
export function outputOf(result?: ToolExecutionResult): string {
  const { stdout, stderr } = asArguments(result?.value)
  const streams = [stdout, stderr].flatMap(
    (stream) => stringOf(stream) ?? stringOf(asArguments(stream).text) ?? [],
  )
  return streams.length > 0 || !result ? streams.join('\n') : textOfMessage(result)
}
