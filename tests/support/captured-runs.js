// What real test runners and linters have printed.
import { readdirSync, readFileSync } from 'node:fs'

const FIXTURES = new URL('../fixtures/summaries/', import.meta.url)

/** docs/runners.md gives the format. */
function runsIn(file) {
  const text = readFileSync(new URL(file, FIXTURES), 'utf8').replaceAll('␛', '\u001B').replaceAll('␍', '\r')
  return text
    .split(/^>>> /m)
    .slice(1)
    .map((run) => {
      const [heading] = run.split('\n', 1)
      const [expected, status, command] = heading.split(' | ')
      const [, inTail = expected] = heading.split(' | tail: ')
      return { file, expected, inTail, status, command, output: run.slice(heading.length + 1) }
    })
}
export const RUNS = readdirSync(FIXTURES).flatMap(runsIn)
