import { strictEqual } from 'node:assert'
import { writeFiles } from '../harness/files.js'
import { Sandbox } from '../harness/sandbox.js'
import { initRepository } from '../support/git.js'
import { exportSession } from './session-log.js'
import { exportSessionState } from './session-state.js'

/** Runs in the host, and stands in for a user who turns approvals on and answers the next one. */
function answerNextApproval(ctx, id, answer) {
  ctx.get('approval').setPolicy(ctx.agents.get(id), 'ask')
  const stop = ctx.on('approval/request', async () => (stop(), answer), { prepend: true })
}

/** Plays a turn for each offence and scene, with the checkout's plugin in the real host, and returns what it stored. */
export async function recordSession(checkout, { home, offences, scenes }) {
  const box = await Sandbox.create()
  try {
    await box.install(`file:${checkout}`, 'headless', ['--ignore-scripts'])
    writeFiles(box.home, home)
    const { git } = initRepository(box.home, box.project)
    git('add', '--all')
    git('commit', '--quiet', '--message', 'Start')
    const host = await box.start()
    const session = await host.create()
    const turns = [...offences.map(({ prompt, reply }) => ({ prompt, replies: [reply] })), ...scenes]
    for (const turn of turns) {
      const {
        edits = {},
        commits,
        command,
        prompt,
        replies,
        answers = [],
        approval,
        ending = 'completed',
      } = turn
      box.write(edits)
      if (commits) {
        git('add', commits)
        git('commit', '--quiet', '--message', 'By the user')
      }
      if (command) strictEqual((await session.command(command)).kind, 'success', command)
      if (approval) await host.evaluate(answerNextApproval, session.id, approval)
      box.model.script(...replies)
      box.model.scriptAnswers(...answers)
      strictEqual((await session.say(prompt)).kind, ending, prompt)
    }
    await session.dispose()
    await host.stop()
    return { log: exportSession(box, session.id), state: exportSessionState(box, session.id, git) }
  } finally {
    await box.close()
  }
}
