/** What a hook cannot judge: it has no model to ask and no plugins, and is never shown the model's thinking. */
import type { Rule, Unjudged } from './rule.ts'

export function unjudgedInHooks({ kind, stream }: Rule): Unjudged | undefined {
  if (kind !== 'stream' || !stream) return undefined
  const { conditions, scopes } = stream
  const because = (['question', 'when'] as const).find((name) => conditions.some((one) => one.kind === name))
  if (because) return { because, isWhole: true }
  const onThinking = scopes.filter(({ source }) => source === 'thinking').length
  return onThinking > 0 ? { because: 'thinking', isWhole: onThinking === scopes.length } : undefined
}
