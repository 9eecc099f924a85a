import { RUNNERS, type Runner } from './runners.ts'

export interface Summary {
  runner: Runner
  says: 'passed' | 'failed' | 'empty'
}

const ROWS = RUNNERS.flatMap((runner) =>
  (['failed', 'passed', 'empty'] as const).flatMap((says) =>
    runner[says]
      ? [{ summary: { runner, says }, pattern: new RegExp(`^\\s*(?:${runner[says].source})`) }]
      : [],
  ),
)

/** The runners' summaries in a command's output, in order. A run of equal summaries is given once. */
export function summariesIn(output: string): Summary[] {
  const found: Summary[] = []
  // oxlint-disable-next-line no-control-regex
  for (const line of output.replace(/\u001B\[[\d;?]*[A-Za-z]/g, '').split(/[\r\n]/)) {
    const summary = line.length < 500 && ROWS.find(({ pattern }) => pattern.test(line))?.summary
    if (summary && summary !== found.at(-1)) found.push(summary)
  }
  return found
}
