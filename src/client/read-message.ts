/** Makes cards of the frames in one of our messages. */
import { type Caught, type Frame, KEPT_REPLY, type Outcome as FrameOutcome } from '../contract.ts'
import { readFrames } from '../read-frames.ts'
import { wayToOverrule, STATE_TROUBLES, wayOutForUser, WITHHELD_FILE } from '../shared-words.ts'

const TITLES = {
  interrupt: 'Stopped',
  deny: 'Denied',
  'nobody-to-ask': 'Denied',
  rejected: 'Not approved',
  approved: 'Approved',
  hold: 'Commit held back',
  'hold-staged': 'Commit held back',
  remind: 'Reminded',
  owe: 'Found on disk',
  'send-back': 'Sent back',
  'left-undone': 'Left undone',
  fail: 'Turn failed',
  'let-through': 'Let through',
  given: 'Rule given',
  note: 'Notice',
} as const satisfies Record<FrameOutcome, string>

export type Outcome = (typeof TITLES)[FrameOutcome] | 'Forgiven'

export interface Catch {
  /** What matched. */
  quote?: string
  /** In words, such as `the reply`, or a tool's name. */
  source?: string
  /** With its line, where that is known. */
  file?: string
  note?: string
}

export interface Card {
  outcome: Outcome
  rule?: string
  path?: string
  catches: Catch[]
  advice?: string
  /** What the user can do about a denial or a failed turn. */
  wayOut?: string
}

const SOURCES = { text: 'the reply', thinking: 'the thinking' }
const REMARKS = {
  removed: 'removed',
  withheld: 'withheld',
  unjudged: 'could not be judged',
  create: 'created',
  modify: 'changed',
  delete: 'deleted',
  read: 'read',
}

function catchOf({ quote, source, tool, file, line, remark, failure, lack }: Caught): Catch {
  const isOnDisk = !source && !tool && !lack
  const note = tool && remark === 'delete' ? 'would delete that file' : remark ? REMARKS[remark] : lack
  return {
    quote,
    source: source ? SOURCES[source] : tool,
    file: file ? file + (line ? `:${line}` : '') : isOnDisk ? WITHHELD_FILE : undefined,
    note: failure ? `${note}: ${failure}` : note,
  }
}

function cardOfNote({ topic, facts = {} }: Frame, summary: string): Card {
  const { rules, trouble, place } = facts
  if (topic === 'forgiven' && rules)
    return { outcome: 'Forgiven', rule: rules.join(', '), catches: [{ note: 'What was owed is released.' }] }
  // A stored summary is cut at 120 characters, which would lose the folder.
  if (topic === 'state' && trouble && trouble in STATE_TROUBLES)
    return { outcome: 'Notice', catches: [{ note: STATE_TROUBLES[trouble] }, { file: place }] }
  const wayOut = topic === 'denials' ? `You can ${wayToOverrule()}.` : undefined
  return { outcome: 'Notice', catches: [{ note: summary }], wayOut }
}

function cardOf(frame: Frame, summary: string): Card {
  const { outcome, reason, rule, path, caught, more, text } = frame
  if (rule === undefined) return cardOfNote(frame, summary)
  const isObligation = caught.length > 0 && caught.every(({ lack }) => lack)
  const way = wayOutForUser(outcome, [rule], isObligation)
  const [, ...body] = (text.split(`\n\n${KEPT_REPLY}`, 1)[0] ?? '').split('\n\n')
  return {
    // A later release may have stored an outcome that this one does not know.
    outcome: TITLES[outcome] ?? 'Notice',
    rule,
    path,
    catches: [...caught.map(catchOf), ...(more ? [{ note: `and ${more} more` }] : [])],
    advice: reason && body.join('\n\n'),
    wayOut: way && `You can ${way}.`,
  }
}

/** None for the opening block and for a hook's message, in which no rule acts. */
export function cardsIn(text: string, summary: string): Card[] {
  const isBlock = text.startsWith('<system-reminder>') && text.includes('<agent_rules>')
  if (isBlock || summary === '') return []
  return readFrames(text, summary)
    .filter(({ reason }) => reason !== 'hook')
    .map((frame) => cardOf(frame, summary))
}
