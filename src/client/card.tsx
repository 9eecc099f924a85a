/** A card for each thing that a rule does. It follows the host's own row for that message, which the styles then hide. */
import { useEffect } from 'react'
import type { RowDefinition, SessionEvent, SessionProps } from './host.ts'
import { useSay } from './language.ts'
import { type Card, cardsIn, type Catch, type Outcome } from './read-message.ts'
import { refreshStatus, useStatus } from './status-store.ts'
import { PLUGIN } from '../contract.ts'

/** Longer advice shows its start until it is opened. */
const SHORT_ADVICE = 280
const JUST_AFTER = 0.01

const TONES: Record<Outcome, 'stop' | 'warn' | 'info'> = {
  Stopped: 'stop',
  Denied: 'stop',
  'Not approved': 'stop',
  'Commit held back': 'stop',
  'Turn failed': 'stop',
  'Left undone': 'stop',
  'Found on disk': 'warn',
  'Sent back': 'warn',
  'Let through': 'warn',
  Notice: 'warn',
  Approved: 'info',
  Reminded: 'info',
  'Rule given': 'info',
  Forgiven: 'info',
}

function cardsOf({ type, surfaceOp, data }: SessionEvent): Card[] {
  if (type !== 'user/message' || surfaceOp !== 'append') return []
  const { source, content } = data
  if (source?.plugin !== PLUGIN && source?.kind !== `plugin:${PLUGIN}`) return []
  return cardsIn(String(content?.[0]?.text), String(source.summary ?? ''))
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
          data: state,
        }
      : null,
}

function CatchLine({ quote, source, file, note }: Catch) {
  const say = useSay()
  const place = [source && say(source), file].filter(Boolean).join(' · ')
  return (
    <li>
      {quote && <code>{quote}</code>}
      {place && <span className="ar-place">{place}</span>}
      {note && <span>{say(note)}</span>}
    </li>
  )
}

/** The one piece of Markdown that nearly every rule uses. */
const withCode = (text: string) =>
  text.split(/`([^`\n]+)`/).map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece))

function Advice({ text }: { text: string }) {
  const say = useSay()
  if (text.length <= SHORT_ADVICE) return <p className="ar-advice">{withCode(text)}</p>
  return (
    <details className="ar-advice">
      <summary>
        <span className="ar-start">{text.slice(0, SHORT_ADVICE).toWellFormed()}</span>
        <span className="ar-more">{say('The whole rule')}</span>
      </summary>
      {withCode(text)}
    </details>
  )
}

export function CardRow({ node, sessionId }: SessionProps & { node: { data: Card[] } }) {
  const say = useSay()
  const known = new Map(useStatus(sessionId).status?.advice)
  useEffect(() => refreshStatus(sessionId), [sessionId])
  return (
    <div className="ar ar-cards">
      {node.data.map(({ outcome, rule, path, catches, wayOut, advice = known.get(rule ?? '') }, at) => (
        <section
          key={at}
          className="ar-card"
          data-tone={TONES[outcome]}
          data-outcome={outcome}
          role="note"
          aria-label={`${say(outcome)}: ${rule ?? say('Rules')}`}
        >
          <header>
            <span className="ar-outcome">{say(outcome)}</span>
            <strong title={path}>{rule ?? say('Rules')}</strong>
          </header>
          <ul>
            {catches.map((one, index) => (
              <CatchLine key={index} {...one} />
            ))}
          </ul>
          {advice && <Advice text={advice} />}
          {wayOut && <p className="ar-advice">{withCode(say(wayOut))}</p>}
        </section>
      ))}
    </div>
  )
}
