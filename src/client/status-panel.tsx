/** What `/rules` would say, with buttons to forgive what is owed and to reload. */
import { useEffect, useRef } from 'react'
import type { Status } from '../contract.ts'
import { message } from '../messages/index.ts'
import { ActionButton, Reload, ActionResult, type CommandRunner, useRunner } from './actions.tsx'
import { useWords } from './language.ts'
import { Parts } from './parts.tsx'
import { useStatus } from './status-store.ts'

function Owed({ owed, runner }: { owed: Status['owed']; runner: CommandRunner }) {
  const words = useWords()
  return (
    <section className="ar-owed" data-tone="warn">
      <header>
        <h3>{words(message('status.owedHeading'))}</h3>
        {owed.length > 1 && (
          <ActionButton runner={runner} args="forgive" text={message('panel.forgiveAll')} />
        )}
      </header>
      <ul>
        {owed.map(({ rule, undone }) => (
          <li key={rule}>
            <div>
              <strong>{rule}</strong>
              {undone.map((one, at) => (
                <p key={at}>{words(one)}</p>
              ))}
            </div>
            <ActionButton
              runner={runner}
              args={`forgive ${rule}`}
              text={message('panel.forgive')}
              label={message('panel.forgiveRule', rule)}
            />
          </li>
        ))}
      </ul>
    </section>
  )
}

function Standing({
  status: { summary, owed, changes, parts },
  runner,
}: {
  status: Status
  runner: CommandRunner
}) {
  const words = useWords()
  return (
    <>
      <p>{words(summary)}</p>
      {owed.length > 0 && <Owed owed={owed} runner={runner} />}
      {changes && (
        <section data-tone={changes.errors > 0 ? 'stop' : 'info'}>
          <header>
            <h3>{words(message('changes.waiting'))}</h3>
            <Reload runner={runner} changes={changes} />
          </header>
          <Parts parts={changes.parts} />
        </section>
      )}
      <Parts parts={parts} />
    </>
  )
}

/** The composer around the panel takes the focus on a click, and acts on keys. */
const keepInside = (event: { stopPropagation(): void }) => event.stopPropagation()

export function Panel({ sessionId, onClose }: { sessionId: string; onClose(): void }) {
  const [words, dialog] = [useWords(), useRef<HTMLDialogElement>(null)]
  const [{ status, failure }, runner] = [useStatus(sessionId), useRunner(sessionId)]
  const close = () => dialog.current?.close()
  useEffect(() => dialog.current?.showModal(), [])
  return (
    <dialog
      ref={dialog}
      className="ar ar-panel"
      aria-label={words(message('rules'))}
      onClose={onClose}
      onKeyDown={keepInside}
      onMouseDown={keepInside}
      onClick={(event) => {
        keepInside(event)
        if (event.target === dialog.current) close()
      }}
    >
      <header>
        <h2>{words(message('rules'))}</h2>
        <button type="button" onClick={close}>
          {words(message('panel.close'))}
        </button>
      </header>
      <div tabIndex={0}>
        {runner.ran && <ActionResult ran={runner.ran} />}
        {failure === undefined ? (
          status && <Standing status={status} runner={runner} />
        ) : (
          <p role="alert">{words(message('status.unreadable', failure))}</p>
        )}
      </div>
    </dialog>
  )
}
