/** Finds a rule's `says` in a file of instructions. */
import { type Instruction, type Passage, passagesOf } from './passages.ts'

/** A word of a script that has spaces, or any other single character. Backticks and a table's bars are left out. */
const TOKEN = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]+|[^\s`|\p{Cf}\uFE0F]/gu
/** The markers of lists, quotes and headings, which YAML leaves in mid-line when it folds a copied passage. */
const MARKERS = /(?<!\S)(?:[-*+>]|#+|\d+[.)]|\|?(?: *:?-+:? *\|)+)(?=\s)/g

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
function indexOf(passages: Passage[], form: 'text' | 'source') {
  const keys = passages.map((passage) => keyOf(passage[form]))
  return {
    key: `${keys.join('')} `,
    owners: passages.flatMap((one, at) => Array<Passage>(keys[at]?.length ?? 0).fill(one)),
  }
}

export class Document {
  readonly path: string
  readonly instructions: Instruction[]
  private readonly indexes: ReturnType<typeof indexOf>[]

  constructor(path: string, passages: Passage[]) {
    this.path = path
    this.instructions = instructionsIn(passages)
    // Only the source has the words of a quotation that starts or ends in the middle of some markup.
    this.indexes = [indexOf(passages, 'text'), indexOf(passages, 'source')]
  }

  /** For each place that has the words, the instructions that the words run over. */
  async placesOf(says: string): Promise<Instruction[][]> {
    const unmarked = says.replace(MARKERS, '')
    const plain = async (markdown: string) => (await passagesOf(markdown)).map(({ text }) => text).join(' ')
    for (const reading of [says, await plain(says), unmarked, await plain(unmarked)]) {
      const wanted = quotedKeyOf(reading)
      if (wanted === '') continue
      for (const { key, owners } of this.indexes) {
        const places: Instruction[][] = []
        for (let at = key.indexOf(`${wanted} `); at >= 0; at = key.indexOf(`${wanted} `, at + wanted.length))
          places.push(instructionsIn(owners.slice(at, at + wanted.length)))
        if (places.length > 0) return places
      }
    }
    return []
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
