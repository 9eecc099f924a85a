/** The status in the composer's tool row, and the panel that it opens. */
import { useEffect, useRef, useState } from 'react'
import type { Status } from '../contract.ts'
import type { SessionProps } from './host.ts'
import { useSay } from './language.ts'
import { Reply } from './reply.tsx'
import { refreshStatus, useStatus } from './status-store.ts'

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

function troublesOf({ broken, problems, owed }: Status): { count: number; words: string; tone: string }[] {
  return [
    { count: broken, words: `${broken} broken`, tone: 'stop' },
    { count: broken > 0 ? 0 : problems, words: counted(problems, 'problem'), tone: 'warn' },
    { count: owed, words: `${owed} owed`, tone: 'warn' },
  ].filter(({ count }) => count > 0)
}

function Panel({ text, onClose }: { text: string; onClose(): void }) {
  const [say, dialog] = [useSay(), useRef<HTMLDialogElement>(null)]
  const close = () => dialog.current?.close()
  useEffect(() => dialog.current?.showModal(), [])
  // The composer around this takes the focus on a click, and acts on keys.
  const keepInside = (event: { stopPropagation(): void }) => event.stopPropagation()
  return (
    <dialog
      ref={dialog}
      className="ar ar-panel"
      aria-label={say('Rules')}
      onClose={onClose}
      onKeyDown={keepInside}
      onMouseDown={keepInside}
      onClick={(event) => {
        keepInside(event)
        if (event.target === dialog.current) close()
      }}
    >
      <header>
        <h2>{say('Rules')}</h2>
        <button type="button" onClick={close}>
          {say('Close')}
        </button>
      </header>
      <div tabIndex={0}>
        <Reply text={text} />
      </div>
    </dialog>
  )
}

export function StatusButton({ sessionId, useSession }: SessionProps) {
  const say = useSay()
  const { status, failure } = useStatus(sessionId)
  const isRunning = useSession(({ running }) => running)
  const [isOpen, setOpen] = useState(false)
  useEffect(() => {
    // Rule files are edited in another window.
    const refresh = () => refreshStatus(sessionId)
    refresh()
    window.addEventListener('focus', refresh)
    return () => window.removeEventListener('focus', refresh)
  }, [sessionId, isRunning, isOpen])
  if (!status && failure === undefined) return null

  const [count, words] = status ? [status.active, counted(status.active, 'rule')] : ['?', 'Status unknown']
  const troubles = status ? troublesOf(status) : []
  const label = [words, ...troubles.map((one) => one.words)].map(say).join(', ')
  return (
    <>
      <button
        type="button"
        className="ar ar-status"
        aria-haspopup="dialog"
        aria-label={`${say('Rules')}: ${label}`}
        title={label}
        onClick={() => setOpen(true)}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="m1.5 4 1.5 1.5L5.5 2.8M8 4.2h6.5M1.5 11 3 12.5l2.5-2.7M8 11.2h6.5" />
        </svg>
        {[{ count, words, tone: undefined }, ...troubles].map((one) => (
          <span key={one.words} data-tone={one.tone} data-count={one.count}>
            <span>{say(one.words)}</span>
          </span>
        ))}
      </button>
      {isOpen && (
        <Panel
          text={status?.text ?? `The status cannot be read: ${failure}`}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  )
}
