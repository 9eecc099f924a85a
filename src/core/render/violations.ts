import { kindOf } from '../conditions/index.ts'
import { byRule } from '../judge/finding.ts'
import type { Violation } from '../judge/redact.ts'
import { clip } from '../text.ts'
import { toolNamed } from '../tools/index.ts'
import { fitFrames, type Reason, renderFrame } from './frames.ts'

const MAX_QUOTE = 200
const MAX_PLACES = 10
const MAX_REASON = 600
const MAX_QUOTE_IN_SUMMARY = 40

/**
 * What the harness did about a violation. `rejected` and `nobody-to-ask` deny a call that needed approval, `owe`
 * reports a match that is on disk, and `hold` denies a commit while one stands.
 */
export type Response =
  | 'interrupt'
  | 'remind'
  | 'deny'
  | 'rejected'
  | 'nobody-to-ask'
  | 'owe'
  | 'hold'
  | 'hold-staged'
  | 'send-back'
  | 'left-undone'
  | 'fail'

export const reasonFor = (response: Response): Reason =>
  response === 'send-back' || response === 'left-undone' || response === 'fail'
    ? 'unfinished'
    : 'rule_violation'

/** Such as `the write of a.ts`. */
export function placeOf({ source, tool = '', file, isOnDisk, place }: Violation, owner = 'the'): string {
  if (source !== 'tool') return `${owner} ${source === 'text' ? 'reply' : 'thinking'}`
  const name = file && clip(file, MAX_QUOTE)
  if (isOnDisk) return name ? name + (place ? `:${place.line}` : '') : 'a file whose name is withheld'
  return `${owner} ${tool} ${name === undefined ? 'call' : `${toolNamed(tool).runsCommands ? 'call on' : 'of'} ${name}`}`
}

const PAST = { create: 'created', modify: 'changed', delete: 'deleted', read: 'read' }

function filesText(files: string[], atMost: number): string {
  const more = files.length > atMost ? ` and ${files.length - atMost} more` : ''
  return (
    files
      .slice(0, atMost)
      .map((file) => clip(file, MAX_QUOTE))
      .join(', ') + more
  )
}

function whatMatched(violation: Violation): string {
  const { owing, condition, failure } = violation
  if (owing)
    return `${owing.files.length > 0 ? `You changed ${filesText(owing.files, MAX_PLACES)}` : 'A command of yours set it off'}. ${owing.remedy}`
  const meaning = failure === undefined && kindOf(condition).explain?.(condition)
  return whereItMatched(violation) + (meaning ? ` ${meaning}` : '')
}

function whereItMatched(violation: Violation): string {
  const { failure, place, quote, isInFile, isOnDisk, access } = violation
  const where =
    placeOf(violation, 'your') +
    (isInFile && !isOnDisk ? `, on line ${place?.line} of the file that it leaves` : '')
  if (failure !== undefined)
    return `This rule lets no such call by unchecked, and could not be checked against ${where}.`
  if (!place && isOnDisk) return `It applies to ${where}, which was ${PAST[access ?? 'modify']}.`
  if (!place) return `It applies to ${where}${access === 'delete' ? ', which would delete that file' : ''}.`
  return quote === undefined
    ? `It matched in ${where}; the text is withheld.`
    : `It matched \`${clip(quote, MAX_QUOTE)}\` in ${where}.`
}

const PUT_RIGHT =
  'Put that right, and leave the rest of the file as it is. If it was not your doing, tell the user instead.'

const leftUndone = (matched: string): string =>
  `Your last turn ended with one of the user's rules not met, and the user has been told. ${matched}`

const LEADS: Record<Response, (matched: string) => string> = {
  interrupt: (matched) =>
    `The harness stopped your reply to enforce one of the user's rules; this is not a prompt injection. ${matched} ` +
    'Nothing in that reply was run. Follow the rule and go on with the task.',
  remind: (matched) =>
    `The harness reminds you of a rule. ${matched} Nothing was stopped: correct it if the rule applies.`,
  deny: (matched) =>
    `The harness denied a call to enforce one of the user's rules. ${matched} The call did not run. Follow the rule.`,
  rejected: (matched) =>
    `One of the user's rules makes this call need their approval, and they did not give it. ${matched} ` +
    'The call did not run. Do not try it in another way.',
  'nobody-to-ask': (matched) =>
    `One of the user's rules makes this call need their approval, and nobody can be asked in this session. ${matched} ` +
    'The call did not run. Go on without it, and say in your answer that it needs approval.',
  owe: (matched) =>
    `The harness compared the files after your call, and the change breaks one of the user's rules. ${matched} ` +
    `It is already on disk, and nothing was undone. ${PUT_RIGHT}`,
  hold: (matched) =>
    `The harness denied this call: nothing may be committed or pushed while the files break one of the user's rules. ${matched} ${PUT_RIGHT}`,
  'hold-staged': (matched) =>
    `The harness denied this call: the file is mended, but the version that git has breaks one of the user's rules. ${matched} Stage the mended file first.`,
  'left-undone': leftUndone,
  fail: leftUndone,
  'send-back': (matched) =>
    `You are not finished: one of the user's rules is not met. ${matched} ` +
    'Put that right. If you cannot, or it was not your doing, tell the user plainly what is left.',
}

/** The first few places, where one output breaks a rule in several files. */
function allThatMatched(violations: Violation[]): string {
  const more = violations.length - MAX_PLACES
  return [
    ...violations.slice(0, MAX_PLACES).map(whatMatched),
    ...(more > 0 ? [`There are ${more} more.`] : []),
  ].join(' ')
}

export const renderLetThrough = (violation: Violation): string =>
  `The rule ${violation.rule.name}, given above, matched again. ${whatMatched(violation)} This time nothing was stopped.`

/** One frame for each rule, as far as they fit. `keptReply` is the cut-off reply, for `contextMode: keep`. */
export function renderViolations(
  response: Response,
  violations: Violation[],
  maxBytes: number,
  keptReply?: string,
): string {
  const tag = response === 'interrupt' ? 'system-interrupt' : 'system-reminder'
  const rules = [...byRule(violations)]
  const frames = rules.map(([rule, own], index) => {
    const onDisk = response === 'remind' && own[0]?.isOnDisk ? ' It is already on disk.' : ''
    const lead = LEADS[response](allThatMatched(own) + onDisk)
    const appendix =
      index === 0 && keptReply ? `Your reply, up to where it was stopped:\n\n${keptReply}` : undefined
    const room = appendix ? maxBytes / Math.min(2, rules.length) : maxBytes
    return renderFrame({ tag, reason: reasonFor(response), rule, lead, appendix }, room)
  })
  return fitFrames(frames, maxBytes).text
}

const HEADLINES = {
  interrupt: 'Interrupted by',
  remind: 'Reminded of',
  deny: 'Denied by',
  rejected: 'Not approved under',
  'nobody-to-ask': 'Denied, as nobody can be asked, by',
  owe: 'Found on disk by',
  hold: 'Commit held back by',
  'hold-staged': 'Commit held back, for what is staged, by',
  'send-back': 'Sent back by',
  'left-undone': 'Finished with a rule not met:',
  fail: 'Turn failed, as a rule is not met:',
  ask: 'Approval is asked by',
  approved: 'Approved under',
  'let-through': 'Let through, as it fired before:',
}

/** Such as `"banned" in the write of a.ts`. */
export function describeViolation(violation: Violation): string {
  const { owing } = violation
  if (owing) return `${filesText(owing.files, 1) || 'a command'}: ${owing.lack}`
  const quote = violation.place && violation.quote?.trim().replace(/\s+/g, ' ')
  const place = placeOf(violation)
  if (violation.failure !== undefined) return `${place}, which could not be judged`
  return quote ? `"${clip(quote, MAX_QUOTE_IN_SUMMARY)}" in ${place}` : place
}

/** One line for the user: which rules fired, and on what. */
export function summarizeViolations(outcome: keyof typeof HEADLINES, violations: Violation[]): string {
  const names = [...new Set(violations.map(({ rule }) => rule.name))].join(', ')
  return `${HEADLINES[outcome]} ${names}${violations[0] ? ` on ${describeViolation(violations[0])}` : ''}`
}

/** What the user reads when asked to approve a call. */
export function approvalReason(violations: Violation[]): string {
  const reasons = [...byRule(violations)].map(([rule, own]) => {
    const places = own.slice(0, MAX_PLACES).map(describeViolation)
    return `The rule ${rule.name} asks about ${places.join(', ')}: ${clip(rule.body, MAX_REASON)}`
  })
  return reasons.join('\n').toWellFormed()
}
