/** Above the composer, between turns: the rule files that have changed, and a button that takes them up. */
import type { RuleChanges } from '../contract.ts'
import { message } from '../messages/index.ts'
import { Reload, ActionResult, useRunner } from './actions.tsx'
import { Notifier } from './notifier.ts'
import type { SessionProps } from './host.ts'
import { useWords } from './language.ts'
import { Parts } from './parts.tsx'
import { useStatus } from './status-store.ts'

/** By session: the version of the files that the user has put off. */
const putOff = new Map<string, string>()
const puttingOff = new Notifier()

function Offered({ sessionId, changes }: { sessionId: string; changes: RuleChanges }) {
  const [words, runner] = [useWords(), useRunner(sessionId)]
  const title = words(message('changes.waiting'))
  function dismiss(): void {
    putOff.set(sessionId, changes.version)
    puttingOff.announce()
  }
  return (
    <section className="ar ar-offer" data-tone={changes.errors > 0 ? 'stop' : undefined} aria-label={title}>
      <header>
        <h3>{title}</h3>
        {/* The problems come after the rules, where a long list hides them. */}
        {changes.problems > 0 && (
          <span data-tone={changes.errors > 0 ? 'stop' : 'warn'}>
            {words(message('problemCount', changes.problems))}
          </span>
        )}
      </header>
      <div tabIndex={0}>
        <Parts parts={changes.parts} />
      </div>
      {runner.ran?.hasFailed && <ActionResult ran={runner.ran} />}
      <footer>
        <button type="button" className="ar-action" onClick={dismiss}>
          {words(message('panel.notNow'))}
        </button>
        <Reload runner={runner} changes={changes} />
      </footer>
    </section>
  )
}

export function Offer({ sessionId, useSession }: SessionProps) {
  const changes = useStatus(sessionId).status?.changes
  const isRunning = useSession(({ running }) => running)
  const declined = puttingOff.use(() => putOff.get(sessionId))
  if (!changes || isRunning || declined === changes.version) return null
  return <Offered key={sessionId} sessionId={sessionId} changes={changes} />
}
