export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Runs the variants in turn, round after round, so that drift hits all alike. The first round only warms up. */
export async function medians(variants, rounds) {
  const times = Object.fromEntries(Object.keys(variants).map((name) => [name, []]))
  for (let round = 0; round <= rounds; round++) {
    for (const [name, work] of Object.entries(variants)) times[name].push(await timed(work))
  }
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values.slice(1))]))
}

export const ms = (time) => `${time.toFixed(time < 20 ? 1 : 0)} ms`

/** Prints a figure beside its target, if it has one. A miss makes the run exit with 1. */
export function verdict(what, value, { atMost = Infinity, atLeast = -Infinity, unit = '×' }) {
  const figure = `${what}: ${value.toFixed(value < 20 ? 2 : 0)}${unit}`
  if (atMost === Infinity && atLeast === -Infinity) return console.log(`         ${figure}`)
  const met = value <= atMost && value >= atLeast
  const target = atMost === Infinity ? `at least ${atLeast}` : `at most ${atMost}`
  console.log(`  ${met ? 'met   ' : 'MISSED'} ${figure} (${target}${unit})`)
  if (!met) process.exitCode = 1
}
