import { message, type Message, WordedError } from '../../messages/index.ts'
import { type Event, proseEvent } from '../events/event.ts'
import type { Value } from '../header/value.ts'
import { reasonOf, type Report } from '../problem.ts'
import {
  escapesIn,
  MAX_MATCHES,
  type Outcome,
  checkPattern,
  PatternSet,
  Scanner,
  type Selection,
} from '../regex/index.ts'
import { wholeCharacters } from '../text.ts'
import { isFileGlob, readPatterns } from './entries.ts'
import {
  type Condition,
  type ConditionKind,
  type Failure,
  isMatch,
  type Match,
  type ConditionResult,
  type Tester,
  type TextWatch,
} from './kind.ts'

const COSTLY = message('patternTooCostly')
const CROWDED = message('patternMatchesTooOften', MAX_MATCHES)
/** A quoted key and a colon, as in `"command":`, mark a pattern that was written for a call's raw JSON. */
const jsonKeysIn = (pattern: string): string[] =>
  pattern.match(/(?<=")\w+(?=\\?"(?:\\s[*+?]?| [*?])?:)/g) ?? []
/** A reply can be cut off in the middle of a secret. A partial match of this length or more is treated as a secret. */
const WELL_UNDER_WAY = 8
const NO_MATCHES: readonly Match[] = []

const CONTINUED_LINE = '\\\n'

const withLinesJoined = (line: string): string =>
  line.replace(/(?:(?<![ \t])[ \t]*)?\\\n[ \t]*/g, (gap) => (gap === CONTINUED_LINE ? '' : ' '))

function adviceOnDialect(pattern: string): Message | undefined {
  const foreign = escapesIn(pattern).find((escape) => /^[AZzhKQ]/.test(escape))?.[0]
  if (foreign) return message('foreignEscape', foreign)
  const lookedFor = /\(\?=\[([^\]]*)\]\)$/.exec(pattern)?.[1] ?? ''
  if (lookedFor.includes('"') && !lookedFor.includes("'") && / |\\s/.test(lookedFor))
    return message('quoteAfterCommand')
  // A comment, such as /\*.*\*/, has slashes of its own.
  if (/^\/(?!\\\*|\/).*[\\|+*].*\/[gimsu]*$/.test(pattern)) return message('slashesAroundPattern')
  return /^[“‘].*[”’]$/.test(pattern) ? message('curlyQuotesAroundPattern') : undefined
}

function problemOf(pattern: string, line: number, report: Report): Message | undefined {
  if (pattern === '') return message('patternIsEmpty')
  try {
    checkPattern(pattern)
  } catch (error) {
    if (error instanceof WordedError) return error.words
    return message('asGiven', reasonOf(error).replace(/^Invalid regular expression: [^]*: /, ''))
  }
  const advice = adviceOnDialect(pattern)
  if (advice) report('warning', line, advice)
  return undefined
}

function compileRegexes(all: Condition<string>[]): Tester<string> {
  const set = new PatternSet(all.map(({ value }) => value))
  const places = new Map(all.map((condition, place) => [condition, place]))
  const placesOf = (conditions: Condition<string>[]) => conditions.map((one) => places.get(one) ?? -1)
  const forJson = new Set(all.filter(({ value }) => jsonKeysIn(value).length > 0))

  /** The rulebook asks about the same few lists again and again. */
  const selections = new WeakMap<Condition[], Selection>()

  function scannerFor(conditions: Condition<string>[], findsAll: boolean): Scanner {
    const selection = selections.get(conditions) ?? set.select(placesOf(conditions))
    selections.set(conditions, selection)
    return new Scanner(set, selection, findsAll)
  }

  const resultsOf = (outcomes: readonly Outcome[], text: string): ConditionResult[] =>
    outcomes.flatMap(({ pattern, spans, gaveUp }) => {
      const condition = all[pattern]
      if (!condition) return []
      const matches = spans.map((span) => ({ condition, span: wholeCharacters(text, span) }))
      const failure = gaveUp ? COSTLY : spans.length === MAX_MATCHES && CROWDED
      return failure ? [...matches, { condition, failure }] : matches
    })

  const find = async (conditions: Condition<string>[], text: string) =>
    resultsOf(
      set.withoutCompiling(() => placesOf(conditions), text) ??
        (await scannerFor(conditions, true).end(text)),
      text,
    )

  async function test(
    { type, text, json }: Event,
    conditions: Condition<string>[],
  ): Promise<ConditionResult[]> {
    const inText = text === undefined ? [] : await find(conditions, text)
    if (type === 'command' && text?.includes(CONTINUED_LINE)) {
      const within = withLinesJoined(text)
      const quiet = conditions.filter((one) => !inText.some(({ condition }) => condition === one))
      inText.push(...(await find(quiet, within)).map((result) => ({ ...result, within })))
    }
    if (forJson.size === 0) return inText
    const left = conditions.filter(
      (one) => forJson.has(one) && !inText.some(({ condition }) => condition === one),
    )
    const within = left.length > 0 ? json?.() : undefined
    if (within === undefined) return inText
    // A pattern such as `"strict": false` is about a JSON file, not about the call that changes one.
    const raw = left.filter(
      ({ value }) => type !== 'change' || jsonKeysIn(value).some((key) => within.includes(`"${key}":`)),
    )
    return [...inText, ...(await find(raw, within)).map((result) => ({ ...result, within, isNew: true }))]
  }

  function watch(conditions: Condition<string>[]): TextWatch {
    const scanner = scannerFor(conditions, false)
    const heardOf = new Set<Condition | undefined>()
    function note(outcomes: readonly Outcome[]): readonly Match[] {
      if (outcomes.length === 0) return NO_MATCHES
      for (const { pattern } of outcomes) heardOf.add(all[pattern])
      return resultsOf(outcomes, scanner.textSoFar).filter(isMatch)
    }
    return {
      get text() {
        return scanner.textSoFar
      },
      push: (piece) => note(scanner.push(piece)),
      close: (piece) => note(scanner.close(piece)),
      get isClear() {
        return heardOf.size === 0 && scanner.longestAttempt() < WELL_UNDER_WAY
      },
      async ruledOut(text) {
        note(await scanner.end())
        if (text.includes(CONTINUED_LINE)) return []
        return conditions.filter((condition) => !heardOf.has(condition) && !forJson.has(condition))
      },
    }
  }

  return { test, watch }
}

const testers = new WeakMap<Condition<string>[], Tester<string>>()

/** Finds the matches of a few patterns that no rulebook has compiled, such as those under `saying`. */
export async function findInText(patterns: Condition<string>[], text: string): Promise<ConditionResult[]> {
  if (patterns.length === 0) return []
  const tester = testers.get(patterns) ?? compileRegexes(patterns)
  testers.set(patterns, tester)
  return tester.test(proseEvent('text', text), patterns)
}

/** Whether one of these patterns matches the text. Gives a failure if none matches and one could not be judged. */
export async function searchText(patterns: Condition<string>[], text: string): Promise<boolean | Failure> {
  const found = await findInText(patterns, text)
  return found.some(isMatch) || (found.find((result): result is Failure => !isMatch(result)) ?? false)
}

export const readRegexes = (values: Value[], report: Report, isMine = (_text: string) => true) =>
  readPatterns(values, report, isMine, (text, line) => problemOf(text, line, report))

/** `condition`: regular expressions. */
export const regex: ConditionKind<string> = {
  name: 'regex',
  key: 'condition',
  spellings: ['ttsr_trigger'],
  takesParts: true,
  read: (values, { report }) => readRegexes(values, report, (text) => !isFileGlob(text)),
  compile: compileRegexes,
}
