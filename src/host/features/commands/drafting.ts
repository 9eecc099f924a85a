import type { Message } from '@deepseek-ai/dsh-llm'
import { eventsOfOutput, type Output } from '../../../core/draft/history.ts'
import { DRAFTING_INSTRUCTIONS, draftingRequest, redraftRequest } from '../../../core/draft/prompt.ts'
import { type Draft, reviewDraft } from '../../../core/draft/review.ts'
import { transcriptOf } from '../../../core/judge/redact.ts'
import type { SessionRules } from '../../../core/session-rules.ts'
import { askOnce } from '../../replies/one-off.ts'
import { notice } from '../../session/messages.ts'
import { cwdOf } from '../../compat/folders.ts'
import type { Invocation } from './invocation.ts'

const TRIES = 3

function outputsOf({ role, content }: Message): Output[] {
  if (role !== 'assistant') return []
  const prose = (type: 'text' | 'reasoning') =>
    content.map((block) => (block.type === type ? block.text : '')).join('')
  const [text, thinking] = [prose('text'), prose('reasoning')]
  const calls = content.flatMap((block) =>
    block.type === 'tool-call' ? [{ tool: block.name, json: block.arguments }] : [],
  )
  return [...(text || thinking ? [{ text, thinking }] : []), ...calls]
}

/** Has the model draft a rule, and sends each failed draft back with the reason. */
export async function draftRule(
  invocation: Invocation,
  { book }: SessionRules,
  complaint: string,
): Promise<Draft> {
  const { ctx, agent, shared, signal } = invocation
  const history = agent.session.deriveMessages().flatMap(outputsOf)
  const setting = {
    history,
    rules: book.rules,
    root: book.root,
    cwd: cwdOf(agent),
    platform: shared.platform,
    maxFileBytes: shared.config.maxFileBytes,
  }
  const say = (text: string) => notice(agent, text, 'Drafting a rule')
  const transcripts = history.map(async (output) => {
    const events = await eventsOfOutput(output, setting.root, setting.cwd)
    const text = await transcriptOf(book, [events.filter(({ source }) => source !== 'thinking')])
    return text && !('tool' in output) ? `[text]\n${text}` : (text ?? '')
  })
  const messages: Message[] = [say(draftingRequest(complaint, await Promise.all(transcripts)))]
  let preventive: Draft | undefined
  let lastReason = ''
  for (let tries = 0; tries < TRIES; tries++) {
    const answer = await askOnce(ctx, agent, {
      system: DRAFTING_INSTRUCTIONS,
      messages: [...messages],
      signal,
    })
    const { draft, reason } = await reviewDraft(answer, setting)
    if (draft && reason === undefined) return draft
    preventive = draft ?? preventive
    lastReason = reason ?? ''
    messages.push({ ...say(answer || '(nothing)'), role: 'assistant' }, say(redraftRequest(lastReason)))
  }
  if (preventive) return preventive
  throw new Error(`None of ${TRIES} drafts was accepted. The last one: ${lastReason}`)
}
