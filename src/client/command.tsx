import { useEffect } from 'react'
import { type Chat, type Command, type SessionProps, useChat } from './host.ts'
import { useSay } from './language.ts'
import { Reply } from './reply.tsx'
import { refreshStatus } from './status-store.ts'

/** `/rules` or `/omfg`, with its whole reply. */
export function CommandRow({
  node: { name, args, outcome },
  sessionId,
}: {
  node: Command
  sessionId: string
}) {
  const say = useSay()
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
      {outcome ? <Reply text={outcome.text ?? ''} /> : <p>{say('Working…')}</p>}
    </section>
  )
}

function lastCommandBeforeTalk({ order, nodes }: Chat): Command | undefined {
  if (order.some((key) => nodes.get(key)?.kind !== 'command')) return undefined
  const command = nodes.get(order.at(-1) ?? '')?.data as Command | undefined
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
