import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { Task } from '../../core/problem.ts'
import { type Notice, wordsFor } from '../../core/render/notices.ts'
import type { Session } from '../../core/session/session.ts'
import { asArguments, stringOf } from '../../core/tools/tool.ts'
import { jobIdOf, jobOutcome, onJobsChanged, outcomeOf, outputOf } from '../compat/outcomes.ts'
import { notice, textOfMessage } from '../session/messages.ts'
import { announce, tell } from '../session/tell.ts'
import type { Shared } from '../shared.ts'

/** Tells the session when each call runs and how it went, and has it rule on the end of a turn. */
export function audit(ctx: Context, shared: Shared): void {
  const { sessions, config, enforcing } = shared
  const sessionOf = (agent: Agent) => sessions.of(agent).guard?.session
  const relay = (task: Task, agent: Agent, step: () => Promise<Notice[]>) =>
    shared.contained(task, async () => tell(shared, agent, await step()))

  /** The jobs whose output the model has yet to read to its end, with what it has read so far. */
  const unread = new WeakMap<Agent, Map<string, { callId: string; output: string }>>()

  /** A piped run's result is in its output, which the host gives only to the model. */
  async function readJob(agent: Agent, session: Session, jobId: string, text: string): Promise<Notice[]> {
    const job = unread.get(agent)?.get(jobId)
    if (!job) return []
    job.output += text
    const outcome = jobOutcome(ctx, agent, jobId)
    if (outcome === 'running') return []
    unread.get(agent)?.delete(jobId)
    return session.after(job.callId, outcome, job.output)
  }

  function settleJobs(): void {
    for (const job of enforcing.jobs) {
      const outcome = jobOutcome(ctx, job.agent, job.id)
      if (outcome !== 'running' && enforcing.jobs.delete(job))
        void relay('compare the files after a job', job.agent, () => job.session.after(job.callId, outcome))
    }
  }
  onJobsChanged(ctx, settleJobs)

  ctx.on('tools/execute', async (call, next) => {
    const [{ agent }, ruling] = [call, enforcing.rulings.get(call)]
    const session = agent && sessionOf(agent)
    if (!agent || !session || !ruling) return next()
    await relay('look at the files before a call', agent, () => session.begin(ruling))
    let result: ToolExecutionResult | undefined
    try {
      return (result = await next())
    } finally {
      const [id, callId] = [jobIdOf(result), ruling.call.id]
      await relay('compare the files after a call', agent, () =>
        session.after(
          callId,
          outcomeOf(ruling.call.tool, result),
          ruling.footprint.commands.length > 0 ? outputOf(result) : '',
        ),
      )
      if (id !== undefined) {
        enforcing.jobs.add({ agent, session, id, callId })
        unread.set(agent, (unread.get(agent) ?? new Map()).set(id, { callId, output: outputOf(result) }))
      }
      settleJobs()
      const { tool, args } = ruling.call
      if (tool === 'job_output')
        await relay("read a job's output", agent, () =>
          readJob(agent, session, stringOf(asArguments(args).job_id) ?? '', outputOf(result)),
        )
    }
  })

  const settle = (agent: Agent, isFinish: boolean) =>
    relay(
      'see what has been put right',
      agent,
      async () => (await sessionOf(agent)?.settle({ isFinish })) ?? [],
    )

  ctx.on('agent/pre-step', async ({ agent }, next) => {
    await settle(agent, false)
    return next()
  })

  ctx.on('agent/turn-stopping', async ({ agent }) => {
    const failure = await shared.contained('see what the turn has left undone', async () => {
      const reply = agent.session.deriveMessages().findLast(({ role }) => role === 'assistant')
      const {
        verdict,
        cause,
        notices = [],
      } = (await sessionOf(agent)?.finish(reply && textOfMessage(reply))) ?? {}
      if (verdict !== 'send-back') await settle(agent, true)
      tell(shared, agent, notices)
      if (!cause || verdict === 'fail') return cause && wordsFor(cause, config.maxBytes).summary
      const { text = '', summary } = announce(shared, agent, cause)
      return void agent.steer(notice(agent, text, summary))
    })
    // This is how the host is told that a turn has failed.
    if (failure !== undefined) throw new Error(failure)
  })

  shared.onLogged('turn/end', (agent) => sessionOf(agent)?.endTurn())
  // The first host writes no end for a turn that is cancelled while it waits for the model's first byte.
  ctx.on('agent/status', ({ agent, status }) => void (status === 'idle' && sessionOf(agent)?.endTurn()))
}
