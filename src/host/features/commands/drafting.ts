import type { Message } from '@deepseek-ai/dsh-llm'
import { DRAFTING_INSTRUCTIONS, draftingRequest, redraftRequest } from '../../../core/draft/prompt.ts'
import { type Draft, reviewDraft } from '../../../core/draft/review.ts'
import { transcriptsOf } from '../../../core/draft/transcript.ts'
import type { SessionRules } from '../../../core/session-rules.ts'
import { inEnglish, message, type Text, WordedError } from '../../../messages/index.ts'
import { askOnce } from '../../replies/one-off.ts'
import { notice } from '../../session/messages.ts'
import { conversationOf } from '../../session/stored.ts'
import type { Invocation } from './invocation.ts'

const TRIES = 3
/** A model may think for minutes, but it sends its thoughts as it goes. */
const MAX_SILENCE_S = 60

async function askForDraft(
  { ctx, agent, signal: cancelled }: Invocation,
  messages: Message[],
): Promise<string> {
  const silence = new AbortController()
  const timer = setTimeout(() => silence.abort(), MAX_SILENCE_S * 1000)
  const signal = AbortSignal.any([cancelled, silence.signal])
  try {
    return await askOnce(ctx, agent, { system: DRAFTING_INSTRUCTIONS, messages, signal }, () =>
      timer.refresh(),
    )
  } catch (error) {
    throw silence.signal.aborted ? new WordedError(message('omfg.timedOut', MAX_SILENCE_S)) : error
  } finally {
    clearTimeout(timer)
  }
}

/** Has the model draft a rule, and sends each failed draft back with the reason. */
export async function draftRule(
  invocation: Invocation,
  { book }: SessionRules,
  complaint: string,
): Promise<Draft> {
  const { agent, shared } = invocation
  const [conversation, { platform, config }] = [conversationOf(agent), shared]
  const setting = { conversation, book, platform, maxFileBytes: config.maxFileBytes }
  const say = (text: string) => notice(agent, text, 'Drafting a rule')
  const messages: Message[] = [
    say(draftingRequest(complaint, await transcriptsOf(conversation, book, platform))),
  ]
  let preventive: Draft | undefined
  let lastReason: Text = ''
  for (let tries = 0; tries < TRIES; tries++) {
    const answer = await askForDraft(invocation, [...messages])
    const { draft, reason } = await reviewDraft(answer, setting)
    if (draft && reason === undefined) return draft
    preventive = draft ?? preventive
    lastReason = reason ?? ''
    messages.push(
      { ...say(answer || '(nothing)'), role: 'assistant' },
      say(redraftRequest(inEnglish(lastReason))),
    )
  }
  if (preventive) return preventive
  throw new WordedError(message('draft.noneAccepted', TRIES, lastReason))
}
