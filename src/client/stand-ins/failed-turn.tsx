/** The first host's page hides the error of a turn that had a retry. After a retry of ours, this row shows the error. */
import { message } from '../../messages/index.ts'
import { ENDED_EARLY, FAILED_BY_RULE, RETRY_POLICY, shownError, type TurnError } from '../../turn-errors.ts'
import { type Chat, type SessionEvent, type SessionProps, useChat } from '../host.ts'
import { useWords } from '../language.ts'
import { Cover, neighbourOf, rowSelector } from './cover.tsx'
import { standInRows } from './rows.ts'

const isOurRetry = ({ type, data }: SessionEvent) =>
  type === 'llm/retry' && !!data.policyKey?.startsWith(RETRY_POLICY)

function errorOf({ type, data }: SessionEvent): TurnError | undefined {
  const error = type === 'turn/end' ? data.reason?.error : undefined
  return typeof error?.message === 'string' && !error.message.startsWith(FAILED_BY_RULE) ? error : undefined
}

export const FAILED_TURNS = standInRows(
  'agents-rules-failure',
  (event) => (isOurRetry(event) || errorOf(event) ? String(event.data.turn) : undefined),
  (matches) => {
    const at = matches.find(({ event }) => errorOf(event))
    if (!at || !matches.some(({ event }) => isOurRetry(event))) return undefined
    return { data: errorOf(at.event), at, offset: 0.01, groupTree: 'turn' }
  },
)

/** The row of the message that names the error for a page without our part. Cards of the same turn may come first. */
function noteAfter(chat: Chat, key: string): string | undefined {
  const row = neighbourOf<SessionEvent['data']>(chat, key, 1, ['agents-rules', 'turn-tail'])
  if (row?.kind !== 'context') return undefined
  return row.data.content?.[0]?.text?.includes(`>\n${ENDED_EARLY}\n<`) ? row.key : noteAfter(chat, row.key)
}

export function FailedTurn(props: SessionProps & { node: { key: string; data: TurnError } }) {
  const { key, data: error } = props.node
  const words = useWords()
  const isShownByHost = useChat(props, (chat) => neighbourOf(chat, key, -1, [])?.kind === 'turn-error')
  const note = useChat(props, (chat) => noteAfter(chat, key))
  return (
    <>
      {!isShownByHost && (
        <div className="ar ar-failure" data-tone="stop" role="status">
          <strong>{words(message('providerFailed'))}</strong>
          {error.code && <code>{error.code}</code>}
          <p>{words(shownError(error))}</p>
        </div>
      )}
      {note && <Cover selector={rowSelector(note)} />}
    </>
  )
}
