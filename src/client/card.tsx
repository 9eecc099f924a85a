/** A card for each thing that a rule does. It follows the host's own row for that message, which the styles then hide. */
import { useEffect } from 'react'
import { PLUGIN } from '../contract.ts'
import { message } from '../messages/index.ts'
import { type Chat, type RowDefinition, type SessionEvent, type SessionProps, useChat } from './host.ts'
import { useWords } from './language.ts'
import { type Card, cardsIn, type Catch, type Title } from './read-message.ts'
import { refreshStatus, useStatus } from './status-store.ts'
import { type CardRowData, type ShownCard, storyOf } from './story.ts'

/** Longer advice shows its start until it is opened. */
const SHORT_ADVICE = 280
const JUST_AFTER = 0.01

const TONES: Record<Title, 'stop' | 'warn' | 'info' | 'good' | 'past'> = {
  'card.stopped': 'stop',
  'card.denied': 'stop',
  'card.notApproved': 'stop',
  'card.commitHeld': 'stop',
  'card.pushHeld': 'stop',
  'card.turnFailed': 'stop',
  'card.leftUndone': 'stop',
  'card.foundOnDisk': 'warn',
  'card.sentBack': 'warn',
  'card.letThrough': 'warn',
  'card.notice': 'warn',
  'card.approved': 'info',
  'card.reminded': 'info',
  'card.given': 'info',
  'card.forgiven': 'info',
  'card.putRight': 'good',
  'card.released': 'past',
  'card.ruleOff': 'past',
}

/** The text of the message that an event adds to the conversation, if the message is ours. */
export function ourText({ type, surfaceOp, data }: SessionEvent): string | undefined {
  if (type !== 'user/message' || surfaceOp !== 'append') return undefined
  const isOurs = data.source?.plugin === PLUGIN || data.source?.kind === `plugin:${PLUGIN}`
  return isOurs ? String(data.content?.[0]?.text) : undefined
}

function cardsOf(event: SessionEvent): Card[] {
  const text = ourText(event)
  return text === undefined ? [] : cardsIn(text, String(event.data.source?.summary ?? ''))
}

export const CARD_ROWS: RowDefinition<Card[]> = {
  kind: 'agents-rules',
  target: 'chat',
  match: (event) => (cardsOf(event).length > 0 ? { id: String(event.data.id), role: 'start' } : null),
  start: (_row, { event }) => cardsOf(event),
  update: ({ state }) => state,
  buildViewNode: ({ key, id, state, start }) =>
    state && start
      ? {
          key,
          id,
          kind: CARD_ROWS.kind,
          target: 'chat',
          anchorSeq: start.event.seq + JUST_AFTER,
          location: start.location,
          visibility: 'visible',
          // A later host folds a finished turn's steps away, but not rows of this level.
          groupTree: 'turn',
          data: { cards: state, turn: start.location.turn?.turn } satisfies CardRowData,
        }
      : null,
}

/**
 * The cards of each row, cached by the chat's `order`. The chat changes with each streamed word, and `order` only
 * with a row.
 */
const stories = new WeakMap<Chat['order'], Map<string, ShownCard[] | undefined>>()

function cardsByRow({ order, nodes }: Chat): Map<string, ShownCard[] | undefined> {
  const known = stories.get(order)
  if (known) return known
  const keys = order.filter((key) => nodes.get(key)?.kind === CARD_ROWS.kind)
  const story = storyOf(keys.map((key) => nodes.get(key)?.data as CardRowData))
  const byRow = new Map(keys.map((key, at) => [key, story[at]]))
  stories.set(order, byRow)
  return byRow
}

/** Draws `code` spans, the one piece of Markdown that nearly every rule uses. */
const withCode = (text: string) =>
  text.split(/`([^`\n]+)`/).map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece))

function CatchLine({ quote, source = '', file = '', note }: Catch) {
  const words = useWords()
  const place = [source, file].map(words).filter(Boolean).join(' · ')
  return (
    <li>
      {quote && <code>{quote}</code>}
      {place && <span className="ar-place">{place}</span>}
      {note && <span>{withCode(words(note))}</span>}
    </li>
  )
}

function Advice({ text }: { text: string }) {
  const words = useWords()
  // The card has the rule's name already, so a heading would only take the place of the advice.
  const advice = text.replace(/^(?:\s*(?:#{1,6} .*|.+\n(?:={3,}|-{3,}))\n)+\s*(?=\S)/, '')
  if (advice.length <= SHORT_ADVICE) return <p className="ar-advice">{withCode(advice)}</p>
  const start = advice
    .replace(/\n\s*\n/g, '\n')
    .slice(0, SHORT_ADVICE)
    .toWellFormed()
  return (
    <details className="ar-advice">
      <summary>
        <span className="ar-start">{withCode(start)}</span>
        <span className="ar-more">{words(message('card.wholeRule'))}</span>
      </summary>
      {withCode(text)}
    </details>
  )
}

function CardView({ title, rule, path, catches, advice, wayOut, settled }: ShownCard) {
  const words = useWords()
  const [outcome, name] = [words(message(title)), rule ?? words(message('rules'))]
  return (
    <section
      className="ar-card"
      data-tone={TONES[settled ?? title]}
      data-outcome={title}
      role="note"
      aria-label={`${outcome}: ${name}`}
    >
      <header>
        <span className="ar-outcome" data-tone={settled && 'past'}>
          {outcome}
        </span>
        <strong title={path}>{name}</strong>
        {settled && <span className="ar-outcome">{words(message(settled))}</span>}
      </header>
      <ul>
        {catches.map((one, index) => (
          <CatchLine key={index} {...one} />
        ))}
      </ul>
      {advice && <Advice text={advice} />}
      {wayOut && !settled && <p className="ar-advice">{withCode(words(wayOut))}</p>}
    </section>
  )
}

export function CardRow(props: SessionProps & { node: { key: string; data: CardRowData } }) {
  const { node, sessionId } = props
  const cards = useChat(props, (chat) => cardsByRow(chat).get(node.key)) ?? node.data.cards
  // The card that had a rule's text may be in a part of the conversation that the page has not loaded.
  const known = new Map(useStatus(sessionId).status?.advice)
  useEffect(() => refreshStatus(sessionId), [sessionId])
  return (
    <div className="ar ar-cards">
      {cards.map((card, at) => (
        <CardView
          key={at}
          {...card}
          advice={card.facts ? undefined : (card.advice ?? known.get(card.rule ?? ''))}
        />
      ))}
    </div>
  )
}
