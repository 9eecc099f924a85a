/** The status in the composer's tool row. It opens the panel. */
import { useEffect, useState } from 'react'
import type { Status } from '../contract.ts'
import { message, type Text } from '../messages/index.ts'
import { watchConnection } from './channel.ts'
import type { SessionProps } from './host.ts'
import { useWords } from './language.ts'
import { Panel } from './status-panel.tsx'
import { refreshStatus, useStatus } from './status-store.ts'

interface Count {
  text: Text
  tone?: 'stop' | 'warn' | 'info'
}

function countsOf({ active, broken, problems, owed, changes }: Status): Count[] {
  const { files = 0, errors = 0 } = changes ?? {}
  const troubles = [
    ['status.broken', broken, 'stop'],
    ['status.errorsOnDisk', errors, 'stop'],
    ['status.owed', owed.length, 'warn'],
    ['status.toReload', files, 'info'],
    ['problemCount', broken > 0 ? 0 : problems, 'warn'],
  ] as const
  return [
    { text: message('ruleCount', active) },
    ...troubles.flatMap(([id, count, tone]) => (count > 0 ? { text: message(id, count), tone } : [])),
  ]
}

export function StatusButton({ sessionId, useSession }: SessionProps) {
  const words = useWords()
  const { status, failure } = useStatus(sessionId)
  const isRunning = useSession(({ running }) => running)
  const [isOpen, setOpen] = useState(false)
  useEffect(() => {
    const refresh = () => refreshStatus(sessionId)
    refresh()
    // Rule files are edited in another window.
    window.addEventListener('focus', refresh)
    const unwatch = watchConnection(refresh)
    return () => {
      window.removeEventListener('focus', refresh)
      unwatch?.()
    }
  }, [sessionId, isRunning, isOpen])
  if (!status && failure === undefined) return null

  const counts: Count[] =
    status && failure === undefined ? countsOf(status) : [{ text: message('status.unknown'), tone: 'warn' }]
  const label = message(
    'clauses',
    counts.map(({ text }) => text),
  )
  return (
    <>
      <button
        type="button"
        className="ar ar-status"
        aria-haspopup="dialog"
        aria-label={words(message('status.label', label))}
        title={words(failure === undefined ? label : message('status.unreadable', failure))}
        onClick={() => setOpen(true)}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="m1.5 4 1.5 1.5L5.5 2.8M8 4.2h6.5M1.5 11 3 12.5l2.5-2.7M8 11.2h6.5" />
        </svg>
        {counts.map(({ text, tone }, at) => (
          <span key={at} data-tone={tone} data-pressing={at === Math.min(1, counts.length - 1) || undefined}>
            {words(text)}
          </span>
        ))}
      </button>
      {isOpen && <Panel key={sessionId} sessionId={sessionId} onClose={() => setOpen(false)} />}
    </>
  )
}
