/** The row of a call that a rule denied. The host's own would show the frames that the model got. */
import { useState } from 'react'
import { message } from '../../messages/index.ts'
import { CardRow } from '../card.tsx'
import { failedCallOf, type SessionProps, startedCallOf } from '../host.ts'
import { useWords } from '../language.ts'
import { cardsIn } from '../read-message.ts'
import { Cover } from './cover.tsx'
import { type Denial, denialIn } from './read-denial.ts'
import { standInRows } from './rows.ts'

interface DeniedCall extends Denial {
  callId: string
  tool: string
  args: unknown
  /** A provider may give several calls one id, and the host's row is then not this call's alone. */
  isAlone: boolean
}

export const DENIED_CALLS = standInRows<DeniedCall>(
  'agents-rules-call',
  (event) => startedCallOf(event) ?? failedCallOf(event)?.callId,
  (matches) => {
    const calls = matches.filter(({ event }) => startedCallOf(event))
    for (const end of matches) {
      const result = failedCallOf(end.event)
      // The end of a call inside a program repeats its name and arguments.
      const at = calls.findLast(({ event }) => event.seq < end.event.seq) ?? end
      const { name: tool, arguments: args } = at.event.data
      const denial = result && tool && denialIn(tool, result.error)
      if (!denial) continue
      // A program's row goes before the host's rows of the calls inside it.
      return {
        data: { ...denial, callId: result.callId, tool, args, isAlone: calls.length < 2 },
        at,
        offset: -0.01,
      }
    }
    return undefined
  },
)

/** Each argument's name and text. The model may have sent anything. */
function argumentsIn(args: unknown): [string, string][] {
  try {
    const entries = Object.entries((typeof args === 'string' ? JSON.parse(args) : args) as object)
    return entries.map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)])
  } catch {
    return [['', String(args)]]
  }
}

/** The calls that a program made before it ended keep their rows. */
function selectorOf({ callId, isProgram }: DeniedCall): string {
  const call = `[data-chat-call-id="${CSS.escape(callId)}"]`
  return isProgram
    ? `${call} > :not([data-chat-call-id], :has([data-chat-call-id]))`
    : `${call}, [data-chat-flow-kind="tool-call"]:has(> * > ${call})`
}

export function DeniedCallRow(
  props: SessionProps & { node: { key: string; data: DeniedCall }; inspectCall?: (callId: string) => void },
) {
  const { node, inspectCall } = props
  const { callId, tool, args, headline, frames, rest, isProgram, isAlone } = node.data
  const [words, [isOpen, setOpen]] = [useWords(), useState(false)]
  return (
    <details className="ar ar-call" data-tone="stop" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {tool} <span>{words(headline)}</span>
      </summary>
      {isOpen && (
        <div>
          <dl>
            {argumentsIn(args).map(([name, text]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  <pre tabIndex={0}>{text}</pre>
                </dd>
              </div>
            ))}
          </dl>
          {rest && <pre tabIndex={0}>{rest}</pre>}
          {/* The denied call inside a program has a row of its own, with the card. */}
          {!isProgram && (
            <CardRow {...props} node={{ ...node, data: { cards: cardsIn(frames, words(headline)) } }} />
          )}
          {inspectCall && (
            <button type="button" onClick={() => inspectCall(callId)}>
              {words(message('inspectCall'))}
            </button>
          )}
        </div>
      )}
      {isAlone && <Cover selector={selectorOf(node.data)} />}
    </details>
  )
}
