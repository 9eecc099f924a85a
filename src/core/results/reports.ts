/** What each runner has said in one call's output, taken together. */
import type { RunResult } from '../events/past.ts'
import { groupBy } from '../groups.ts'
import { type Command, has, isAmong, pipedFrom, valuesOf, withWrappers } from '../shell/command.ts'
import { allCommandsOf, type Line } from '../shell/line.ts'
import { withUnixLines } from '../text.ts'
import type { Runner } from './runners.ts'
import { ownSummaries, speakersIn } from './speakers.ts'
import { type Summary, withoutEscapes } from './summaries.ts'

export interface RunnerReport {
  runner: Runner
  result: RunResult
  /** The commands that may have printed it. */
  speakers: Command[]
  /** The speakers make the same check of the same code, so the result holds for them together. */
  isOneCheck: boolean
}

function hasLines(text: string, count: number): boolean {
  let at = 0
  for (let line = 1; line < count; line++) if ((at = text.indexOf('\n', at) + 1) === 0) return false
  return at < text.length
}

/** Whether `head` or `tail` had more to give. */
function hasCut(filter: Command, output: string): boolean {
  const [count = 10] = /\d+/.exec(filter.args.map(({ value }) => value).join(' ')) ?? []
  return has(filter, '-c --bytes') || hasLines(output, Number(count))
}

/** Whether some alternative in a search's patterns, such as `FAIL` in `^(ok|FAIL)`, has only words of `text`. */
function searchesFor(filter: Command, text: string): boolean {
  const ignoresCase =
    filter.name === 'Select-String' ? !has(filter, '-casesensitive') : has(filter, '-i --ignore-case')
  const isInText = (word: string) =>
    ignoresCase ? text.toLowerCase().includes(word.toLowerCase()) : text.includes(word)
  return [...valuesOf(filter, '-e --regexp -pattern'), ...filter.operands]
    .flatMap(({ value }) => value.split('|'))
    .some((alternative) =>
      alternative
        .replace(/\\\w|\[[^[\]]*\]/g, ' ')
        .match(/\w+/g)
        ?.every(isInText),
    )
}

/** A runner ends on its failures, so `tail` keeps one unless it cuts into the summary. */
function mayHideFailure(filter: Command, output: string, { failureWords, summaryStart }: Runner): boolean {
  if (!failureWords) return false
  if (filter.name === 'tail' || (filter.name === 'Select-Object' && has(filter, '-last')))
    return hasCut(filter, output) && summaryStart?.test(withUnixLines(withoutEscapes(output))) === false
  if (filter.name === 'head' || (filter.name === 'Select-Object' && has(filter, '-first')))
    return hasCut(filter, output)
  return (
    isAmong('grep egrep rg Select-String', filter.name) &&
    has(filter, '-v -notmatch') === searchesFor(filter, failureWords)
  )
}

const mayHideAny = (filter: Command, output: string): boolean =>
  isAmong('head tail Select-Object', filter.name)
    ? hasCut(filter, output)
    : !isAmong('tee cat Tee-Object Out-String Out-Host', filter.name)

/** Such a command runs a script in many packages at once, and need not end on a failure. */
const fansOut = (command: Command): boolean =>
  isAmong('turbo nx lerna', command.name) ||
  (isAmong('npm pnpm yarn bun', command.name) && has(command, '-r --recursive --filter -F --workspaces'))

/** Success is known only if no filter can have dropped a summary that says otherwise. */
function resultOf(runner: Runner, summaries: Summary[], speakers: Command[], output: string): RunResult {
  const result = (['failed', 'passed'] as const).find((one) => summaries.some(({ says }) => says === one))
  if (result === 'failed') return result
  const callers = speakers.flatMap(withWrappers)
  const isFannedOut = callers.some(fansOut)
  if (!result && !runner.isInParts && !isFannedOut) return 'empty'
  const mayHide = result && !isFannedOut ? mayHideFailure : mayHideAny
  return callers.flatMap(pipedFrom).some((filter) => mayHide(filter, output, runner))
    ? 'unknown'
    : (result ?? 'empty')
}

/** Such as `git stash` or `sed -i`, after which a run checks other code than the run before. */
const changesCode = (command: Command): boolean =>
  !!command.program.bringsIn ||
  !!command.program.effects?.(command).some(({ does }) => isAmong('modify copy move', does))

export function reportsIn(line: Line, output: string): RunnerReport[] {
  const byRunner = groupBy(ownSummaries(line, output), ({ runner }) => runner)
  if (byRunner.size === 0) return []
  const [all, speakersOf] = [allCommandsOf(line), speakersIn(line)]
  return Array.from(byRunner, ([runner, summaries]) => {
    const { commands: speakers, areAlike } = speakersOf(runner)
    const isSpeaker = (command: Command) => speakers.includes(command)
    const between = all.slice(all.findIndex(isSpeaker), all.findLastIndex(isSpeaker))
    const result = resultOf(runner, summaries, speakers, output)
    return { runner, result, speakers, isOneCheck: areAlike && !between.some(changesCode) }
  })
}
