import { useEffect, useState } from 'react'
import type { ReportPart } from '../contract.ts'
import { message, type Text } from '../messages/index.ts'
import { ask } from './channel.ts'
import { type Chat, type HostCommand, type SessionProps, useChat } from './host.ts'
import { useWords } from './language.ts'
import { Parts } from './parts.tsx'
import { refreshStatus } from './status-store.ts'
import { drawableParts } from './stored-parts.ts'

/** A server that hangs does not hide a reply for longer than this. */
const MAX_WAIT_MS = 10_000

/**
 * The replies fetched so far, by command id. The page makes its rows anew whenever the user comes back to a
 * conversation.
 */
const fetched = new Map<string, ReportPart[]>()

/** Nothing is drawn until the server has answered, or English would flash before the Chinese. */
function Reply({ commandId, text }: { commandId: string; text: string }) {
  const [parts, setParts] = useState<ReportPart[] | 'none' | undefined>(fetched.get(commandId))
  useEffect(() => {
    if (fetched.has(commandId)) return undefined
    const timer = setTimeout(() => setParts('none'), MAX_WAIT_MS)
    void ask('reply', { commandId }).then((result) => {
      const found = 'answer' in result ? drawableParts(result.answer) : undefined
      if (found) fetched.set(commandId, found)
      clearTimeout(timer)
      return setParts(found ?? 'none')
    })
    return () => clearTimeout(timer)
  }, [commandId])
  // The host takes a row that shrinks and then grows for the user scrolling up, and stops following the conversation.
  if (!parts) return <p className="ar-working" />
  return <Parts parts={parts === 'none' ? [{ type: 'verbatim', text: text.trimEnd() }] : parts} />
}

function Working({ commandId, canCancel }: { commandId: string; canCancel: boolean }) {
  const words = useWords()
  const [note, setNote] = useState<Text>(message('working'))
  async function cancel(): Promise<void> {
    setNote(message('cancelling'))
    const result = await ask('cancel', { commandId })
    if ('failure' in result) setNote(result.failure)
    else if (!result.answer) setNote(message('noLongerRunning'))
  }
  return (
    <p className="ar-working">
      <span aria-live="polite">{words(note)}</span>
      {canCancel && (
        <button type="button" onClick={() => void cancel()}>
          {words(message('cancelCommand'))}
        </button>
      )}
    </p>
  )
}

/** `/rules` or `/omfg`, with its whole reply. */
export function CommandRow({
  node: { commandId, name, args, outcome },
  sessionId,
}: {
  node: HostCommand
  sessionId: string
}) {
  useEffect(() => refreshStatus(sessionId), [sessionId, outcome])
  const line = `/${name} ${args?.trim() ?? ''}`.trim()
  return (
    <section
      className="ar ar-command"
      data-tone={outcome?.kind === 'error' ? 'stop' : undefined}
      aria-label={line}
      aria-busy={!outcome}
    >
      <header>{line}</header>
      {outcome ? (
        <Reply key={commandId} commandId={commandId} text={outcome.text ?? ''} />
      ) : (
        <Working key={commandId} commandId={commandId} canCancel={name === 'omfg'} />
      )}
    </section>
  )
}

function lastCommandBeforeTalk({ order, nodes }: Chat): HostCommand | undefined {
  if (order.some((key) => nodes.get(key)?.kind !== 'command')) return undefined
  const command = nodes.get(order.at(-1) ?? '')?.data as HostCommand | undefined
  return command?.name === 'rules' || command?.name === 'omfg' ? command : undefined
}

/** The welcome screen draws no rows, so until the first message the latest reply stands above the composer. */
export function EarlyCommand(props: SessionProps) {
  const command = useChat(props, lastCommandBeforeTalk)
  const isRunning = props.useSession(({ running }) => running)
  return (
    command &&
    !isRunning && (
      <div className="ar-early" role="status" tabIndex={0}>
        <CommandRow node={command} sessionId={props.sessionId} />
      </div>
    )
  )
}
