/** What the later cards of a conversation say about the earlier ones. */
import type { NoteFacts } from '../contract.ts'
import { message } from '../messages/index.ts'
import { fileName } from '../shared-words.ts'
import type { Card, Catch, Title } from './read-message.ts'

/** The cards of one message, and the number of its turn. */
export interface Row {
  cards: Card[]
  turn?: number
}

/** `settled` says what has become of the card's debt. */
export type ShownCard = Card & { settled?: Title }

type RuleFile = Extract<NoteFacts, { topic: 'rule-file' }>

function settle(card: ShownCard, { facts, title }: Card): void {
  const isAbout =
    facts?.topic === 'forgiven'
      ? facts.rules.includes(card.rule ?? '')
      : facts?.topic === 'settled' && facts.path === card.path
  if (!isAbout) return
  const gone = facts?.topic === 'settled' ? facts.files : undefined
  const left = gone ? card.debt?.files?.filter((file) => !gone.includes(file)) : []
  if (left?.length === 0) card.settled = title
  else card.debt = { files: left }
}

const catchesOfFiles = (notes: RuleFile[]): Catch[] =>
  [...new Set(notes.map(({ effect }) => effect))].flatMap((effect): Catch[] => {
    const files = notes.filter((note) => note.effect === effect).map(({ file }) => fileName(file))
    return files.length === 1
      ? [{ note: message('note.ruleFile', effect, files[0] ?? '') }]
      : [{ note: message('note.ruleFiles', effect, files.length) }, { file: message('list', files) }]
  })

/** The cards to draw for each row. The rule files that a turn has changed share the card of the last one. */
export function storyOf(rows: Row[]): ShownCard[][] {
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
      if (facts) for (const earlier of open) settle(earlier, card)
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
