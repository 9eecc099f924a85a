/** A notice is something that the model and the user are told. It stays data until a driver asks for its words. */
import type { NoteFacts, Response, Settlement } from '../../contract.ts'
import { inEnglish, message, type Text } from '../../messages/index.ts'
import { wordsOfNote } from '../../note-words.ts'
import { type Controls, DSH_CONTROLS, wayToOverrule } from '../../shared-words.ts'
import { commentOf } from '../events/exceptions.ts'
import { byRule } from '../judge/finding.ts'
import type { Violation } from '../judge/redact.ts'
import type { Problem } from '../problem.ts'
import type { Rule } from '../rules/rule.ts'
import { byteLength, clip, printable } from '../text.ts'
import { quoteJson } from './escape.ts'
import { attributesOf, DATA_SHARE, frameKey, type Reason, versionOfRule, wrap } from './frames.ts'
import { NOTE_BYTES, pathDenial, type PathRules, wordPathRules } from './path-rules.ts'
import { summarizeProblems } from './summary.ts'
import { approvalReasons, reasonFor, renderViolations, summarizeViolations } from './violations.ts'

/** The names in a note on rules that were left out have to fit beside its text, in `NOTE_BYTES`. */
const MAX_NAMES_BYTES = 48

/** What was done about some violations. */
export interface Enforcement {
  outcome: Response | 'ask' | 'approved' | 'let-through'
  violations: Violation[]
  /** The cut-off reply, for `contextMode: keep`. */
  keptReply?: string
  /** The call that is held is a push, and no commit. */
  isPush?: boolean
  /** For `hold-staged`, the version in git that has the match. */
  source?: string
}

/** The notes that hold more than their frames store. `factsOf` shortens them. */
type LongNote =
  | { topic: 'package'; folder: string; problems: Problem[] }
  | { topic: 'left-out'; rules: string[]; maxBytes: number }
  | { topic: 'unjudged'; rule: string; problem: Problem; where: Text; isSetAside: boolean }

export type Note = { outcome: 'note' } & (LongNote | Exclude<NoteFacts, { topic: LongNote['topic'] }>)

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

/** The model reads a frame's attributes too, so long lists and problems' messages are left out of them. */
function factsOf(note: Note): NoteFacts {
  if (note.topic === 'package') return { topic: note.topic, folder: note.folder, count: note.problems.length }
  if (note.topic === 'unjudged')
    return { ...note, problem: { path: note.problem.path, line: note.problem.line } }
  if (note.topic !== 'left-out') return note
  const [{ topic, rules, maxBytes }, names] = [note, note.rules.join(', ')]
  return {
    topic,
    count: rules.length,
    maxBytes,
    names: byteLength(names) > MAX_NAMES_BYTES ? undefined : names,
  }
}

const SETTLED: Record<Settlement, (rule: string, where: string) => string> = {
  'put-right': (rule, where) => `The rule ${rule} is now met${where}.`,
  released: (rule, where) => `Nothing is now owed under the rule ${rule}${where}.`,
  'rule-off': (rule) => `The rule ${rule} is no longer enforced.`,
}

/** Words a note. If the result has no `text`, the model gets the summary as a sentence. */
function wordNote(note: Note, controls: Controls): Words {
  const summary = inEnglish(wordsOfNote(factsOf(note)))
  switch (note.topic) {
    case 'package':
      return {
        text: `Some rules of ${note.folder} have problems, and the user has been told.`,
        summary: summarizeProblems(note.problems),
      }
    case 'left-out': {
      const names = note.rules.join(', ')
      return {
        text: `These rules apply too, but are over the size budget. Read ${controls.hasRuleTool ? 'them with the `rule` tool' : 'their files'}: ${names}.`,
        summary: clip(inEnglish(message('note.leftOut', note.rules.length, note.maxBytes, names)), 300),
      }
    }
    case 'denials':
      return {
        text:
          `The harness ended the turn, because ${note.count} of your calls broke these rules: ${note.rules.join(', ')}. ` +
          `Follow the rules, or go on without those calls. The user can ${inEnglish(wayToOverrule(controls))}.`,
        summary,
        log: `${summary}. ${inEnglish(message('way.youCan', wayToOverrule(controls)))}`,
      }
    case 'unjudged': {
      const [{ rule, problem, isSetAside }, where] = [note, inEnglish(note.where)]
      const result = isSetAside ? 'is set aside for this session' : `could not be judged on ${where}`
      return {
        text: `A condition of the rule ${rule} ${result}.`,
        summary,
        log: `${problem.path}:${problem.line}: ${problem.message} It ${isSetAside ? result : `was tried on ${where}`}.`,
      }
    }
    case 'rule-file':
      return {
        text: `You ${note.effect} the rule file ${note.file}, and the user has been told. This session keeps the rules that it began with.`,
        summary,
      }
    case 'exception': {
      const { rule: name, reason } = note
      const what = `${note.counts ? 'an exception' : 'an exception that does not count'} to ${name} in ${note.file}`
      return {
        text: `You added ${what}, and the user has been told.${reason ? `\n${commentOf({ name, reason })}` : ''}`,
        summary,
      }
    }
    case 'state':
      return { summary: `${summary} (${note.place})` }
    case 'forgiven':
      return {
        text: `The user has forgiven what was owed under ${note.rules.join(', ')}. Leave that as it is. The rules still hold for what you do next.`,
        summary: `${inEnglish(message('card.forgiven'))}: ${note.rules.join(', ')}`,
      }
    case 'settled':
      return {
        text: SETTLED[note.how](note.rule, note.files ? ' in some of the files' : ''),
        summary: `${summary}: ${note.rule}`,
        // The note is there to mark cards. A terminal gets only what needs the user's attention.
        log: '',
      }
    default:
      return { summary }
  }
}

function allWordsFor(notice: Notice, maxBytes: number, controls: Controls): Words {
  if (notice.outcome === 'given') return wordPathRules(notice, maxBytes)
  if (notice.outcome === 'note') {
    const { summary, text = `${summary}.`, log = summary } = wordNote(notice, controls)
    const room = notice.topic === 'left-out' ? Math.min(NOTE_BYTES, maxBytes / 2) : maxBytes
    const facts = { ...factsOf(notice), outcome: undefined, topic: undefined, isRepeat: undefined }
    const fits = byteLength(quoteJson(facts)) <= room * DATA_SHARE
    const attributes = attributesOf({ outcome: 'note', topic: notice.topic, facts: fits ? facts : undefined })
    return { text: wrap('system-reminder', attributes, text, room), summary, log }
  }
  const { outcome, violations } = notice
  const summary = summarizeViolations(outcome, violations, { ...notice, controls })
  const text =
    outcome === 'ask' ? undefined : renderViolations(outcome, violations, maxBytes, { ...notice, controls })
  return { text, summary, log: summary }
}

export function wordsFor(notice: Notice, maxBytes: number, controls = DSH_CONTROLS): Words {
  const words = allWordsFor(notice, maxBytes, controls)
  return notice.isRepeat ? { ...words, text: undefined } : words
}

/** The host shows a result's first line on the call's row, and our part of the page knows a denial by that line. */
export const denialHeadline = (rules: Rule[]): string =>
  `${clip(printable(inEnglish(message('callDenied', rules.map(({ name }) => name).join(', ')))), 120)}\n`

/**
 * The frame for a repeated denial. It leaves out the rule's body, which the model has already, and is sent so that
 * the call gets a card.
 */
export function repeatedDenial(notice: Notice, maxBytes: number): string | undefined {
  if (!notice.isRepeat || !('violations' in notice)) return undefined
  const { outcome, violations } = notice
  return outcome === 'ask' || outcome === 'approved' || outcome === 'let-through'
    ? undefined
    : renderViolations(outcome, violations, maxBytes, { ...notice, isBrief: true })
}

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
  `${frameKey(reason, rule)}\n${versionOfRule(rule)}`

/** The `waitingKey` of each frame that a notice gives to the model. */
export function framesOf(notice: Notice): string[] {
  if (notice.outcome === 'given') return notice.rules.map((rule) => waitingKey('path_match', rule))
  if (notice.outcome === 'note' || notice.isRepeat) return []
  const { outcome, violations } = notice
  if (outcome === 'ask' || outcome === 'approved' || outcome === 'let-through') return []
  return [...byRule(violations).keys()].map((rule) => waitingKey(reasonFor(outcome), rule))
}
