/** Finds a rule's `says` in a file of instructions. */
import { type Instruction, type Passage, passagesOf } from './passages.ts'

/** A word of a script that has spaces, or any other single character. Backticks and a table's bars are left out. */
const TOKEN = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]+|[^\s`|\p{Cf}\uFE0F]/gu
/** The markers of lists, quotes and headings, which YAML leaves in mid-line when it folds a copied passage. */
const MARKERS = /(?<!\S)(?:[-*+>]|#+|[|:-]{3,})(?=\s)/g
const LIST_NUMBERS = /(?<!\S)\d\d?[.)](?=\s)/g

const tokensOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’“”"]/g, "'")
    .replace(/[‐–—]/g, '-')
    .match(TOKEN) ?? []

/** A space comes before each token, so that `npm` is not found in `pnpm`. */
const keyOf = (text: string): string =>
  tokensOf(text)
    .map((token) => ` ${token}`)
    .join('')

/** A quotation often ends in a full stop where its sentence goes on. */
const quotedKeyOf = (text: string): string => keyOf(text).replace(/(?<! [.,;:!。])(?: [.,;:!。])+$/, '')

const wordsOf = (text: string): string[] => tokensOf(text).filter((token) => /[\p{L}\p{N}]/u.test(token))

/** The passages' keys end to end, and for each token's offset, the passage that holds the token. */
function indexOf(passages: Passage[], read: (passage: Passage) => string) {
  const keys = passages.map((passage) => keyOf(read(passage)))
  return {
    key: `${keys.join('')} `,
    owners: passages.flatMap((one, at) => Array<Passage>(keys[at]?.length ?? 0).fill(one)),
  }
}

export class Document {
  readonly path: string
  readonly instructions: Instruction[]
  /** No `redact` rule matches in the file. */
  readonly isQuotable: boolean
  private readonly indexes: ReturnType<typeof indexOf>[]

  constructor(path: string, passages: Passage[], isQuotable: boolean) {
    this.path = path
    this.isQuotable = isQuotable
    this.instructions = instructionsIn(passages)
    this.indexes = [
      indexOf(passages, ({ text }) => text),
      // For a quotation that starts or ends in the middle of some markup.
      indexOf(passages, ({ source }) => source),
      // For a quotation that skips a code block, or has lost a dash of its own along with its markers.
      indexOf(passages, ({ text, instruction }) => (instruction ? text.replace(MARKERS, '') : '')),
    ]
  }

  /** For each place that has the words, the instructions that the words run over. */
  async placesOf(says: string): Promise<Instruction[][]> {
    const unmarked = says.replace(MARKERS, '')
    for (const reading of new Set([says, unmarked, unmarked.replace(LIST_NUMBERS, '')])) {
      const asMarkdown = ((await passagesOf(reading)) ?? []).map(({ text }) => text).join(' ')
      const places = this.find(quotedKeyOf(reading)) ?? this.find(quotedKeyOf(asMarkdown))
      if (places) return places
    }
    return []
  }

  private find(wanted: string): Instruction[][] | undefined {
    const index = this.indexes.find(({ key }) => key.includes(`${wanted} `))
    if (!index || wanted === '') return undefined
    const { key, owners } = index
    const places: Instruction[][] = []
    for (let at = key.indexOf(`${wanted} `); at >= 0; at = key.indexOf(`${wanted} `, at + wanted.length))
      places.push(instructionsIn(owners.slice(at, at + wanted.length)))
    return places
  }

  /** The instruction that has most of the words, if it has over half of them. */
  nearestTo(says: string): Instruction | undefined {
    const wanted = new Set(wordsOf(says))
    const [best] = this.instructions
      .map((instruction) => ({
        instruction,
        shared: new Set(wordsOf(instruction.text).filter((word) => wanted.has(word))).size,
      }))
      .sort((a, b) => b.shared - a.shared || a.instruction.text.length - b.instruction.text.length)
    return best && best.shared > wanted.size / 2 ? best.instruction : undefined
  }
}

const instructionsIn = (passages: Passage[]): Instruction[] => [
  ...new Set(passages.flatMap(({ instruction }) => instruction ?? [])),
]

/**
 * The places that a quotation can be taken to mean. A file may repeat itself, but a word or two that turn up in
 * several instructions mean only an instruction that says nothing else.
 */
export function meantBy(says: string, places: Instruction[][]): Instruction[] {
  const starts = new Set(places.flatMap(([first]) => first ?? []))
  const isClear = starts.size <= (wordsOf(says).length < 4 ? 1 : 3)
  const isWhole = ({ text }: Instruction) => wordsOf(text).join() === wordsOf(says).join()
  return [...new Set(places.flat())].filter((instruction) => isClear || isWhole(instruction))
}
