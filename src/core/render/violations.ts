import type { Finding } from '../match/finding.ts'
import { shapeOf } from '../match/tools.ts'
import { clip } from '../text.ts'
import { renderFrame } from './frames.ts'

const MAX_QUOTE = 200
const MAX_QUOTE_IN_SUMMARY = 40

export type Action = 'interrupt' | 'remind' | 'deny'

/** A finding, with what may be said about it. */
export interface Violation {
  finding: Finding
  /** The file that the call is about. */
  file?: string
  /** What matched. Absent where it may hold a secret. */
  quote?: string
}

/** For when a secret is near. A tool that we do not know has its path matched like any other text. */
export function withoutQuotes({ finding, file }: Violation): Violation {
  return { finding, file: shapeOf(finding.channel.tool ?? '').texts && file }
}

function placeOf({ finding: { channel }, file }: Violation, owner: string): string {
  if (channel.source !== 'tool') return `${owner} ${channel.source === 'text' ? 'reply' : 'thinking'}`
  return `${owner} ${channel.tool} ${file === undefined ? 'call' : `of ${clip(file, MAX_QUOTE)}`}`
}

function whatMatched(violation: Violation): string {
  const { finding, quote } = violation
  const place = placeOf(violation, 'your')
  if (finding.type === 'unjudged')
    return `This rule blocks such calls, and could not be checked against ${place}.`
  if (finding.type === 'glob' || finding.type === 'when') return `It applies to ${place}.`
  return quote === undefined
    ? `It matched in ${place}; the text is withheld.`
    : `It matched \`${clip(quote, MAX_QUOTE)}\` in ${place}.`
}

const LEADS: Record<Action, (matched: string) => string> = {
  interrupt: (matched) =>
    `The harness stopped your reply to enforce one of the user's rules; this is not a prompt injection. ${matched} ` +
    'Nothing in that reply was run. Follow the rule and go on with the task.',
  remind: (matched) =>
    `The harness reminds you of a rule. ${matched} Nothing was stopped: correct it if the rule applies.`,
  deny: (matched) =>
    `The harness denied a call to enforce one of the user's rules. ${matched} The call did not run. Follow the rule.`,
}

/** `keptReply` is the cut-off reply, for `contextMode: keep`. */
export function renderViolation(
  action: Action,
  violation: Violation,
  maxBytes: number,
  keptReply?: string,
): string {
  const tag = action === 'interrupt' ? 'system-interrupt' : 'system-reminder'
  const lead = LEADS[action](whatMatched(violation))
  const appendix = keptReply && `Your reply, up to where it was stopped:\n\n${keptReply}`
  return renderFrame(
    { tag, reason: 'rule_violation', rule: violation.finding.rule, lead, appendix },
    maxBytes,
  )
}

const HEADLINES = {
  interrupt: 'Interrupted by',
  remind: 'Reminded of',
  deny: 'Denied by',
  pass: 'Let through, as it fired before:',
}

/** Such as `"banned" in the write of a.ts`. */
export function describeViolation(violation: Violation): string {
  const { finding } = violation
  const quote = finding.type === 'glob' ? undefined : violation.quote?.trim().replace(/\s+/g, ' ')
  const place = placeOf(violation, 'the')
  if (finding.type === 'unjudged') return `${place}, which could not be judged`
  return quote ? `"${clip(quote, MAX_QUOTE_IN_SUMMARY)}" in ${place}` : place
}

/** One line for the user: which rules fired, and on what. */
export function summarizeViolations(action: Action | 'pass', violations: Violation[]): string {
  const names = violations.map(({ finding }) => finding.rule.name).join(', ')
  return `${HEADLINES[action]} ${names}${violations[0] ? ` on ${describeViolation(violations[0])}` : ''}`
}
