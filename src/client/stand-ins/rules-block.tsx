/** The host's row for the block of rules has our summary, which is stored in English. In Chinese, this row stands in. */
import { message } from '../../messages/index.ts'
import { effectOfBlock, isBlock } from '../../read-block.ts'
import { ourText } from '../card.tsx'
import { type SessionProps, useChat } from '../host.ts'
import { useLanguage, useWords } from '../language.ts'
import { BLOCK_ROW, Cover, neighbourOf, rowSelector } from './cover.tsx'
import { standInRows } from './rows.ts'

export const RULES_BLOCKS = standInRows(
  BLOCK_ROW,
  (event) => (isBlock(ourText(event) ?? '') ? String(event.data.id) : undefined),
  ([at]) => at && { data: ourText(at.event) ?? '', at, offset: 0.01 },
)

export function RulesBlockRow(props: SessionProps & { node: { key: string; data: string } }) {
  const { key, data: block } = props.node
  const [language, words] = [useLanguage(), useWords()]
  // A later host has no row for the message.
  const hostRow = useChat(props, (chat) => {
    const row = neighbourOf<{ content?: { text?: string }[] }>(chat, key, -1, [])
    return row?.kind === 'context' && row.data.content?.[0]?.text === block ? row.key : undefined
  })
  if (language === 'en' || !hostRow) return null
  return (
    <details className="ar ar-block">
      <summary>{words(message(`block.${effectOfBlock(block)}`))}</summary>
      <pre>{block}</pre>
      <Cover selector={rowSelector(hostRow)} />
    </details>
  )
}
