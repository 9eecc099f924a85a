/** A notice is something that the model and the user are told. It stays data until a driver asks for its words. */
import type { Response, StateTrouble } from '../../contract.ts'
import { inEnglish, message, type Text } from '../../messages/index.ts'
import { type Controls, DSH_CONTROLS, STATE_TROUBLES, wayToOverrule } from '../../shared-words.ts'
import { commentOf } from '../events/exceptions.ts'
import { byRule } from '../judge/finding.ts'
import type { Violation } from '../judge/redact.ts'
import type { Problem } from '../problem.ts'
import type { Rule } from '../rules/rule.ts'
import { byteLength, clip, counted, printable } from '../text.ts'
import { quoteJson } from './escape.ts'
import { attributesOf, DATA_SHARE, frameKey, type Reason, versionOf, wrap } from './frames.ts'
import { NOTE_BYTES, pathDenial, type PathRules, wordPathRules } from './path-rules.ts'
import { summarizeProblems } from './summary.ts'
import { approvalReasons, reasonFor, renderViolations, summarizeViolations } from './violations.ts'

/** What was done about some violations. */
export interface Enforcement {
  outcome: Response | 'ask' | 'approved' | 'let-through'
  violations: Violation[]
  /** The cut-off reply, for `contextMode: keep`. */
  keptReply?: string
}

export type Note = { outcome: 'note' } & (
  | { topic: 'package'; folder: string; problems: Problem[] }
  | { topic: 'left-out'; rules: string[]; maxBytes: number }
  | { topic: 'denials'; rules: string[]; count: number }
  | { topic: 'unjudged'; rule: string; problem: Problem; where: string; isSetAside: boolean }
  | { topic: 'rule-file'; file: string; effect: 'created' | 'changed' | 'deleted' }
  /** `reason` is absent where it may hold a secret. */
  | { topic: 'exception'; rule: string; file: string; reason?: string; counts: boolean }
  | { topic: 'size' | 'no-baseline'; file: string }
  | { topic: 'limit'; count: number; maxFiles: number }
  | { topic: 'git'; reason: Text }
  | { topic: 'filter'; count: number }
  /** The session's stored state could not be used. `place` is its folder. */
  | { topic: 'state'; trouble: StateTrouble; place: string }
  | { topic: 'forgiven'; rules: string[] }
)

/** `isRepeat`: the model has been sent the same already, so only the user is told. */
export type Notice = (Enforcement | PathRules | Note) & { isRepeat?: boolean }

export interface Words {
  /** The message for the model, if it gets one. */
  text?: string
  /** One line for the user, which stands beside the message. */
  summary: string
  /** The line for a terminal, if the notice deserves one. */
  log?: string
}

/** `text` is what the model gets. Absent: the summary, as a sentence. */
function wordNote(note: Note, controls: Controls): Words {
  switch (note.topic) {
    case 'package':
      return {
        text: `Some rules of ${note.folder} have problems, and the user has been told.`,
        summary: summarizeProblems(note.problems),
      }
    case 'left-out': {
      const names = note.rules.join(', ')
      const summary = `${counted(note.rules.length, 'path rule')} not sent, as this turn's are over maxBytes (${note.maxBytes}): ${names}`
      return {
        text: `These rules apply too, but are over the size budget. Read ${controls.hasRuleTool ? 'them with the `rule` tool' : 'their files'}: ${names}.`,
        summary: clip(summary, 300),
      }
    }
    case 'denials': {
      const summary = `Turn ended: ${note.count} calls were denied by ${note.rules.join(', ')}`
      return {
        text:
          `The harness ended the turn, because ${note.count} of your calls broke these rules: ${note.rules.join(', ')}. ` +
          `Follow the rules, or go on without those calls. The user can ${wayToOverrule(controls)}.`,
        summary,
        log: `${summary}. You can ${wayToOverrule(controls)}.`,
      }
    }
    case 'unjudged': {
      const { rule, problem, where, isSetAside } = note
      const result = isSetAside ? 'is set aside for this session' : `could not be judged on ${where}`
      return {
        text: `A condition of the rule ${rule} ${result}.`,
        summary: `A condition of ${rule} ${result} (${problem.path}:${problem.line})`,
        log: `${problem.path}:${problem.line}: ${problem.message} It ${isSetAside ? result : `was tried on ${where}`}.`,
      }
    }
    case 'rule-file':
      return {
        text: `You ${note.effect} the rule file ${note.file}, and the user has been told. This session keeps the rules that it began with.`,
        summary: `The agent ${note.effect} the rule file ${note.file}`,
      }
    case 'exception': {
      const { rule: name, reason } = note
      const what = `${note.counts ? 'an exception' : 'an exception that does not count'} to ${name} in ${note.file}`
      return {
        text: `You added ${what}, and the user has been told.${reason ? `\n${commentOf({ name, reason })}` : ''}`,
        summary: `The agent added ${what}: ${reason ?? 'the reason is withheld'}`,
      }
    }
    case 'size':
      return { summary: `A changed file is over 5 MiB, so its text was not judged: ${note.file}` }
    case 'no-baseline':
      return {
        summary: `A changed file's earlier text is not known, so its text was not judged: ${note.file}`,
      }
    case 'limit':
      return {
        summary: `${note.count} uncommitted files were not compared: the limits are ${note.maxFiles} readable files, 64 MiB and 5 s`,
      }
    case 'state':
      return { summary: `${STATE_TROUBLES[note.trouble]} (${note.place})` }
    case 'forgiven':
      return {
        text: `The user has forgiven what was owed under ${note.rules.join(', ')}. Leave that as it is. The rules still hold for what you do next.`,
        summary: `Forgiven: ${note.rules.join(', ')}`,
      }
    case 'filter':
      return {
        summary: `Files that were not judged, as only their git filter could tell whether they have changed: ${note.count}`,
      }
    case 'git':
      return {
        summary: `Only files that a command names are compared, as git cannot be used: ${inEnglish(note.reason)}`,
      }
  }
}

/** The model reads a frame's attributes too, so long lists and problems' messages are left out of them. */
function factsOf(note: Note): object {
  if (note.topic === 'package') return { folder: note.folder, count: note.problems.length }
  if (note.topic === 'left-out') return { count: note.rules.length, maxBytes: note.maxBytes }
  const facts = { ...note, outcome: undefined, topic: undefined, isRepeat: undefined }
  return note.topic === 'unjudged'
    ? { ...facts, problem: { path: note.problem.path, line: note.problem.line } }
    : facts
}

function allWordsFor(notice: Notice, maxBytes: number, controls: Controls): Words {
  if (notice.outcome === 'given') return wordPathRules(notice, maxBytes)
  if (notice.outcome === 'note') {
    const { summary, text = `${summary}.`, log = summary } = wordNote(notice, controls)
    const room = notice.topic === 'left-out' ? Math.min(NOTE_BYTES, maxBytes / 2) : maxBytes
    const facts = factsOf(notice)
    const fits = byteLength(quoteJson(facts)) <= room * DATA_SHARE
    const attributes = attributesOf({ outcome: 'note', topic: notice.topic, facts: fits ? facts : undefined })
    return { text: wrap('system-reminder', attributes, text, room), summary, log }
  }
  const { outcome, violations, keptReply } = notice
  const summary = summarizeViolations(outcome, violations, controls)
  const text =
    outcome === 'ask' ? undefined : renderViolations(outcome, violations, maxBytes, keptReply, controls)
  return { text, summary, log: summary }
}

export function wordsFor(notice: Notice, maxBytes: number, controls = DSH_CONTROLS): Words {
  const words = allWordsFor(notice, maxBytes, controls)
  return notice.isRepeat ? { ...words, text: undefined } : words
}

/** The host shows a result's first line on the call's row, and our part of the page knows a denial by that line. */
export const denialHeadline = (rules: Rule[]): string =>
  `${clip(printable(inEnglish(message('callDenied', rules.map(({ name }) => name).join(', ')))), 120)}\n`

/** The reason that goes with a denied call, or with a request for approval. */
export function reasonToGive(cause: Notice, maxBytes: number, controls = DSH_CONTROLS): string {
  if (cause.outcome === 'given') return pathDenial(cause.rules)
  if (cause.outcome === 'note') return wordNote(cause, controls).summary
  if (cause.outcome === 'ask')
    return approvalReasons(cause.violations).map(inEnglish).join('\n').toWellFormed()
  const headline = denialHeadline([...byRule(cause.violations).keys()])
  return (headline + wordsFor(cause, maxBytes - byteLength(headline), controls).text).toWellFormed()
}

/** An entry of `State.waiting`: a frame's key and, on a second line, the version of its rule. */
export const waitingKey = (reason: Reason, rule: Rule): string =>
  `${frameKey(reason, rule)}\n${versionOf(rule)}`

/** The `waitingKey` of each frame that a notice gives to the model. */
export function framesOf(notice: Notice): string[] {
  if (notice.outcome === 'given') return notice.rules.map((rule) => waitingKey('path_match', rule))
  if (notice.outcome === 'note' || notice.isRepeat) return []
  const { outcome, violations } = notice
  if (outcome === 'ask' || outcome === 'approved' || outcome === 'let-through') return []
  return [...byRule(violations).keys()].map((rule) => waitingKey(reasonFor(outcome), rule))
}
