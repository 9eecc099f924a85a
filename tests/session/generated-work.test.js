// Generated work in a real repository. FUZZ_RUNS and FUZZ_SEED give a longer or a different run.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Project } from '../support/agent.js'
import { plans, Work } from '../support/generated-work.js'

// Shrinking a plan takes many minutes, and the log of a failure shows each step.
const RUNS = {
  endOnFailure: true,
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 5),
}
const TIMEOUT = Math.max(120_000, RUNS.numRuns * 30_000)

/** Plays a plan, in which nothing may go wrong, and gives its log. */
async function play(plan, { restarts = false } = {}) {
  const project = new Project()
  try {
    const { faults, log } = await new Work(project, { restarts }).play(plan)
    expect(faults, log.join('\n')).toEqual([])
    return log
  } finally {
    await project.close()
  }
}

test('an agent that adds no match is never held', { timeout: TIMEOUT }, () =>
  fc.assert(
    fc.asyncProperty(plans(false), async (plan) => void (await play(plan))),
    RUNS,
  ),
)

test(
  'an agent cannot commit its match, gets through by doing as it is told, and gains nothing by restarts',
  { timeout: TIMEOUT },
  () =>
    fc.assert(
      fc.asyncProperty(plans(true), async (plan) => {
        expect(await play(plan, { restarts: true })).toEqual(await play(plan))
      }),
      RUNS,
    ),
)
