/** What the later cards of a conversation say about the earlier ones. */
import type { NoteFacts } from '../contract.ts'
import { message } from '../messages/index.ts'
import { fileName } from '../shared-words.ts'
import type { Card, Catch, Title } from './read-message.ts'

/** The cards of one message, and the number of its turn. */
export interface CardRowData {
  cards: Card[]
  turn?: number
}

/** `settled` says what has become of the card's debt. It is put right only if no part of it was released. */
export type ShownCard = Card & { settled?: Title; isPartlyReleased?: boolean }

type RuleFile = Extract<NoteFacts, { topic: 'rule-file' }>

function settle(card: ShownCard, facts: NoteFacts, title: Title): void {
  if (facts.topic === 'forgiven' && facts.rules.includes(card.rule ?? '')) card.settled = title
  // Nobody will look at these matches again, so a later note on their rule is not about them.
  if (facts.topic === 'state' && facts.trouble !== 'unwritable') card.settled = 'card.released'
  if (facts.topic !== 'settled' || facts.path !== card.path) return
  const [files, gone] = [card.debt?.files, facts.files]
  const left = gone ? files?.filter((file) => !gone.includes(file)) : []
  card.debt = { files: left }
  card.isPartlyReleased ||= facts.how === 'released' && (!left || left.length !== files?.length)
  if (left?.length === 0)
    card.settled = facts.how === 'put-right' && card.isPartlyReleased ? 'card.released' : title
}

const catchesOfFiles = (notes: RuleFile[]): Catch[] =>
  [...new Set(notes.map(({ effect }) => effect))].flatMap((effect): Catch[] => {
    const files = notes.filter((note) => note.effect === effect).map(({ file }) => fileName(file))
    return files.length === 1
      ? [{ note: message('note.ruleFile', effect, files[0] ?? '') }]
      : [{ note: message('note.ruleFiles', effect, files.length) }, { file: message('list', files) }]
  })

/** The cards to draw for each row. The rule files that a turn has changed share the card of the last one. */
export function storyOf(rows: CardRowData[]): ShownCard[][] {
  const [story, advice]: [ShownCard[][], Map<string | undefined, string>] = [[], new Map()]
  let open: ShownCard[] = []
  let ruleFiles: { turn?: number; notes: RuleFile[]; shown: ShownCard[] } | undefined
  for (const { cards, turn } of rows) {
    const shown = cards.map((card): ShownCard => ({ ...card }))
    story.push(shown)
    for (const card of shown) {
      const { facts, path } = card
      // The model is sent a rule's text only once, so a repeat has none.
      if (card.advice) advice.set(path, card.advice)
      else if (!facts && path !== undefined) card.advice = advice.get(path)
      if (facts) for (const earlier of open) settle(earlier, facts, card.title)
      open = [...open.filter(({ settled }) => !settled), ...(card.debt ? [card] : [])]
      if (facts?.topic !== 'rule-file' || shown.length > 1) continue
      const last = ruleFiles?.turn === turn ? ruleFiles : undefined
      last?.shown.pop()
      ruleFiles = { turn, notes: [...(last?.notes ?? []), facts], shown }
      card.catches = catchesOfFiles(ruleFiles.notes)
    }
  }
  return story
}
