/**
 * The first host's prompt for an approval shows one string, and the server cannot know a page's language. So this
 * draws that same prompt with our question in the app's language. Later hosts take a question in several languages.
 */
import { type ComponentType, useEffect, useState } from 'react'
import { inEnglish, message, type Text } from '../../messages/index.ts'
import { ask } from '../channel.ts'
import type { Slots } from '../host.ts'
import { useWords } from '../language.ts'

export const COMPOSER = 'conversation.composer'

/** How our questions begin. The host's own, and another plugin's, are left to whoever would draw them. */
const OUR_QUESTION = inEnglish(message('approvalQuestion', ['']))

/** The first host's request, while it waits for the user. */
interface Waiting {
  kind: string
  key: string
  sessionId: string
  payload: { reason?: string }
  respond(answer: unknown): Promise<unknown>
}

interface Matched {
  waiting: Waiting
  Prompt: ComponentType<{ matched: Waiting }>
}

/**
 * Our prompt's place in the composer: after the host's other prompts, and just before its prompt for an approval,
 * whose table of words ours is given.
 */
export function approvalPlace(slots: Slots) {
  function select(owner: object): Matched | null {
    // A view that takes more from the host than words would not work inside ours.
    for (const entry of slots
      .entries(COMPOSER)
      .filter((one) => one.locale === 'conversation' && !one.inject && !one.children)) {
      const waiting = entry.select === select ? null : (entry.select?.(owner) as Waiting | null)
      if (waiting?.kind === 'approval' && waiting.payload?.reason?.startsWith(OUR_QUESTION))
        return { waiting, Prompt: entry.component as Matched['Prompt'] }
    }
    return null
  }
  return { select, priority: 0.5, locale: 'conversation' }
}

export function Approval({ matched: { waiting, Prompt }, ...props }: { matched: Matched }) {
  const { key, sessionId, payload } = waiting
  const { reason = '' } = payload
  const [known, setKnown] = useState<Record<string, Text | undefined>>({})
  const words = useWords()
  useEffect(() => {
    void ask('question', { sessionId, reason }).then(
      (result) => 'answer' in result && setKnown((earlier) => ({ ...earlier, [key]: result.answer })),
    )
  }, [key, sessionId, reason])
  const question = known[key]
  const respond = (answer: unknown) => waiting.respond(answer)
  const reworded = question && {
    ...waiting,
    respond,
    payload: { ...payload, reason: words(question) },
  }
  return <Prompt {...props} matched={reworded || waiting} />
}
