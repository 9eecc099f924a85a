/** Buttons that run `/rules`, and the line that says how that went. */
import { useEffect, useRef, useState } from 'react'
import { AS_SHOWN, type RuleChanges } from '../contract.ts'
import { message, type Text } from '../messages/index.ts'
import { useWords } from './language.ts'
import { type Ran, runCommand } from './run-command.ts'
import { refreshStatus } from './status-store.ts'

export interface CommandRunner {
  isBusy: boolean
  ran?: Ran
  run(args: string): Promise<void>
}

export function useRunner(sessionId: string): CommandRunner {
  const [state, setState] = useState<Omit<CommandRunner, 'run'>>({ isBusy: false })
  async function run(args: string): Promise<void> {
    if (state.isBusy) return
    setState({ isBusy: true })
    setState({ isBusy: false, ran: await runCommand(sessionId, `/rules ${args}`) })
    refreshStatus(sessionId)
  }
  return { ...state, run }
}

interface ActionProps {
  runner: CommandRunner
  args: string
  text: Text
  label?: Text
  isMain?: boolean
}

/**
 * A button that runs `/rules`. While busy it is only marked as disabled, since a disabled button would lose the
 * focus.
 */
export function ActionButton({ runner, args, text, label, isMain }: ActionProps) {
  const words = useWords()
  return (
    <button
      type="button"
      className="ar-action"
      aria-label={label && words(label)}
      aria-disabled={runner.isBusy}
      data-main={isMain}
      onClick={() => void runner.run(args)}
    >
      {words(text)}
    </button>
  )
}

export const Reload = ({ runner, changes }: { runner: CommandRunner; changes: RuleChanges }) => (
  <ActionButton
    runner={runner}
    args={`reload ${AS_SHOWN} ${changes.version}`}
    text={message('panel.reload')}
    isMain
  />
)

/** The line that says how a command went. It takes the focus, since the button that was pressed may be about to go. */
export function ActionResult({ ran }: { ran: Ran }) {
  const [words, line] = [useWords(), useRef<HTMLParagraphElement>(null)]
  useEffect(() => line.current?.focus(), [ran])
  return (
    <p
      ref={line}
      className="ar-result"
      role={ran.hasFailed ? 'alert' : 'status'}
      data-tone={ran.hasFailed ? 'stop' : 'info'}
      title={ran.cause}
      tabIndex={-1}
    >
      {words(ran.text)}
    </p>
  )
}
