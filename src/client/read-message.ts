/** Makes cards of the frames in one of our messages. */
import { type Caught, type Frame, KEPT_REPLY, type NoteFacts, type CardOutcome } from '../contract.ts'
import { message, type MessageId, type Text } from '../messages/index.ts'
import { SETTLEMENTS, wordsOfNote } from '../note-words.ts'
import { isBlock } from '../read-block.ts'
import { readFrames } from '../read-frames.ts'
import { fileName, leavesDebt, wayOutForUser, wayToOverrule } from '../shared-words.ts'
import { ENDED_EARLY } from '../turn-errors.ts'
import { isWorded } from './stored-parts.ts'

export type Title = Exclude<Extract<MessageId, `card.${string}`>, 'card.wholeRule'>

const TITLES: Record<CardOutcome, Title> = {
  interrupt: 'card.stopped',
  deny: 'card.denied',
  'nobody-to-ask': 'card.denied',
  rejected: 'card.notApproved',
  approved: 'card.approved',
  hold: 'card.commitHeld',
  'hold-staged': 'card.commitHeld',
  remind: 'card.reminded',
  owe: 'card.foundOnDisk',
  'send-back': 'card.sentBack',
  'left-undone': 'card.leftUndone',
  fail: 'card.turnFailed',
  'let-through': 'card.letThrough',
  given: 'card.given',
  note: 'card.notice',
}

export interface Catch {
  /** What matched. */
  quote?: string
  /** The reply, the thinking, or a tool's name. */
  source?: Text
  /** The file, with the match's line where that is known. */
  file?: Text
  note?: Text
}

export interface Card {
  title: Title
  rule?: string
  path?: string
  catches: Catch[]
  advice?: string
  /** What the user can do about a denial or a failed turn. */
  wayOut?: Text
  /** Present if the card leaves something owed. `files` are all that it is owed in, where those are known. */
  debt?: { files?: string[] }
  /** For a note's card, the facts that the note was made from. */
  facts?: NoteFacts
}

function noteOn({ tool, remark, failure, lack, why, keptIn }: Caught): Text | undefined {
  if (remark === 'unjudged') return message('remark.unjudged', failure)
  if (keptIn) return message('remark.keptIn', keptIn)
  if (tool && remark === 'delete') return message('remark.wouldDelete')
  return why ?? (remark ? message(`remark.${remark}`) : lack)
}

function fileOf({ source, tool, file, line, moreFiles, lack }: Caught): Text | undefined {
  if (!file) return source || tool || lack ? undefined : fileName()
  return moreFiles ? message('filesAndMore', file, moreFiles) : line ? `${file}:${line}` : fileName(file)
}

const catchOf = (caught: Caught): Catch => ({
  quote: caught.quote,
  source: caught.source ? message(caught.source === 'text' ? 'inReply' : 'inThinking') : caught.tool,
  file: fileOf(caught),
  note: noteOn(caught),
})

/**
 * A match in a staged or committed version. Its line is left out, as the file on disk has changed. Frames of 0.2.0
 * have the line in the file's name.
 */
const catchInGit = ({ quote, file }: Caught, isPush?: boolean): Catch => ({
  quote,
  file: fileName(file?.replace(/:\d+$/, '')),
  note: message(isPush ? 'remark.committed' : 'remark.staged'),
})

function cardOfNote(facts: NoteFacts): Card | undefined {
  const note = wordsOfNote(facts)
  // A topic that this release does not know has no words.
  if (!note) return undefined
  const card: Card = { title: 'card.notice', catches: [{ note }], facts }
  switch (facts.topic) {
    case 'forgiven':
      return { ...card, title: 'card.forgiven', rule: facts.rules.join(', ') }
    case 'settled': {
      const { how, rule, path, files } = facts
      return {
        title: SETTLEMENTS[how],
        rule,
        path,
        catches: files ? [{ file: message('list', files) }] : [],
        facts,
      }
    }
    case 'state':
      return { ...card, catches: [...card.catches, { file: facts.place }] }
    case 'denials':
      return { ...card, wayOut: message('way.youCan', wayToOverrule()) }
    default:
      return card
  }
}

function cardOfRule({ outcome, reason, path, caught, more, isPush, text }: Frame, rule: string): Card {
  const isObligation = caught.length > 0 && caught.every(({ lack }) => lack)
  const way = wayOutForUser(outcome, [rule], isObligation)
  const [, ...body] = (text.split(`\n\n${KEPT_REPLY}`, 1)[0] ?? '').split('\n\n')
  const catches = caught.map((one) => (outcome === 'hold-staged' ? catchInGit(one, isPush) : catchOf(one)))
  const files = isObligation || more ? undefined : caught.map(({ file = '' }) => file)
  return {
    title: isPush ? 'card.pushHeld' : TITLES[outcome],
    rule,
    path,
    catches: [...catches, ...(more ? [{ note: message('andMore', more) }] : [])],
    advice: reason && body.join('\n\n'),
    wayOut: way && message('way.youCan', way),
    debt: leavesDebt(outcome, isObligation) ? { files } : undefined,
  }
}

const isDrawable = ({ title, rule = '', catches }: Card): boolean =>
  typeof rule === 'string' &&
  isWorded({ id: title }) &&
  catches.every(
    ({ quote = '', source = '', file = '', note = '' }) =>
      typeof quote === 'string' && [source, file, note].every(isWorded),
  )

/** A frame may be damaged, or come from a later release. Its card then has the English that was stored. */
function cardOf(frame: Frame, summary: string): Card {
  const { outcome, rule, path, topic, facts, text } = frame
  try {
    const card =
      rule === undefined ? facts && cardOfNote({ ...facts, topic } as NoteFacts) : cardOfRule(frame, rule)
    if (card && isDrawable(card)) return card
  } catch {
    // The plain card below stands in.
  }
  const title = Object.hasOwn(TITLES, outcome) ? TITLES[outcome] : 'card.notice'
  return { title, rule, path, catches: [{ note: rule === undefined ? summary : text.split('\n\n', 1)[0] }] }
}

/**
 * The cards of one message. The opening block, a hook's message and the note of an error have none, as no rule acts
 * in them.
 */
export function cardsIn(text: string, summary: string): Card[] {
  if (isBlock(text) || summary === '') return []
  return readFrames(text, summary)
    .filter((frame) => frame.reason !== 'hook' && frame.text !== ENDED_EARLY)
    .map((frame) => cardOf(frame, summary))
}
