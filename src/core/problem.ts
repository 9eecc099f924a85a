import { inEnglish, type Message, message, type Text, wordsOfError } from '../messages/index.ts'
import type { TASKS } from '../messages/problems/health.ts'

/** Something wrong with a rule file or folder, as the API and JSON give it. The message says what to do about it. */
export interface PlainProblem {
  /** An `error` loses a rule or part of one. After a `warning` the rule may still work. */
  severity: 'error' | 'warning'
  path: string
  /** From 1. A problem with a whole file or folder is on line 1. */
  line: number
  message: string
}

/**
 * A problem that the page may show. Only the command line makes plain ones.
 *
 * `message` is English, as are a violation's `failure`, a rule's `disabledBy` and a feature's `detail`. For the page,
 * take a `Text` from `wordsOfProblem`, `wordsOfFailure` (judge/redact.ts), `wordsOfDisabledBy` (rules/rule.ts) and
 * `wordsOfHealth` (host/shared.ts).
 */
export interface Problem extends PlainProblem {
  words: Message
}

export function problemAt(
  severity: Problem['severity'],
  path: string,
  line: number,
  words: Message,
): Problem {
  return { severity, path, line, message: inEnglish(words), words }
}

export function plainProblem({ severity, path, line, message }: PlainProblem): PlainProblem {
  return { severity, path, line, message }
}

/** A problem that another release has stored may have no words, or words that mean something else here. */
export function wordsOfProblem({ words, message: english }: PlainProblem & { words?: Message }): Text {
  try {
    return words && inEnglish(words) === english ? words : english
  } catch {
    return english
  }
}

/** An error that is about a whole file or folder. */
export const fileError = (path: string, words: Message): Problem => problemAt('error', path, 1, words)

/** Records a problem in the file being read. */
export type Report = (severity: Problem['severity'], line: number, words: Message) => void

export function reportTo(problems: Problem[], path: string): Report {
  return (severity, line, words) => void problems.push(problemAt(severity, path, line, words))
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** An error, ours or not, as the reason that there is no verdict. */
export const failureFrom = (error: unknown): Message => message('asGiven', wordsOfError(error))

/** What we were doing when a fault of ours came up. */
export type Task = keyof typeof TASKS | Message

export const wordsOfTask = (task: Task): Message => (typeof task === 'string' ? message(task) : task)

export const couldNot = (task: Task, error: unknown): Message =>
  message('couldNot', wordsOfTask(task), wordsOfError(error))
