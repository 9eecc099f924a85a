/** Hides the host's rows that say what one of ours says. The style is inside our row, so it lasts only while that is drawn. */
import { type ComponentProps, useId } from 'react'
import { FAILED_BY_RULE, RETRY_POLICY } from '../../turn-errors.ts'
import { CardRow } from '../card.tsx'
import { type Chat, useChat } from '../host.ts'

export const BLOCK_ROW = 'agents-rules-block'

/** Another conversation on the page may have the same keys and ids, so the style reaches only the one that holds it. */
export function Cover({ selector }: { selector?: string }) {
  const id = useId()
  const conversation = `[data-chat-flow]:has([data-ar-cover="${CSS.escape(id)}"])`
  return selector ? (
    <style data-ar-cover={id}>{`${conversation} :is(${selector}) { display: none !important }`}</style>
  ) : null
}

export const rowSelector = (key?: string): string | undefined =>
  key && `[data-chat-flow-key="${CSS.escape(key)}"]`

/** The nearest row before or after the one with `key`, past those of the kinds in `passing`. */
export function neighbourOf<Data>({ order, nodes }: Chat, key: string, step: 1 | -1, passing: string[]) {
  for (let at = order.indexOf(key) + step; at >= 0 && at < order.length; at += step) {
    const near = order[at] as string
    const node = nodes.get(near)
    if (node && !passing.includes(node.kind)) return { key: near, kind: node.kind, data: node.data as Data }
  }
  return undefined
}

function retryBefore(chat: Chat, key: string): string | undefined {
  const row = neighbourOf<{ current?: { policyKey?: string } }>(chat, key, -1, ['context', BLOCK_ROW])
  return row?.kind === 'model-retry' && row.data.current?.policyKey?.startsWith(RETRY_POLICY)
    ? row.key
    : undefined
}

/** Our messages follow a turn's end, and the one on the failure may not be the first. */
function errorBefore(chat: Chat, key: string): string | undefined {
  const row = neighbourOf<{ message?: string }>(chat, key, -1, ['context', 'agents-rules', 'turn-tail'])
  return row?.kind === 'turn-error' && row.data.message?.startsWith(FAILED_BY_RULE) ? row.key : undefined
}

/** A card stands in for the row of the retry that it caused, and for the error with which it failed a turn. */
export function CoveringCards(props: ComponentProps<typeof CardRow>) {
  const { key, data } = props.node
  const failsTurn = data.cards.some(({ title }) => title === 'card.turnFailed')
  const covered = useChat(props, (chat) => (failsTurn ? errorBefore : retryBefore)(chat, key))
  return (
    <>
      <CardRow {...props} />
      <Cover selector={rowSelector(covered)} />
    </>
  )
}
