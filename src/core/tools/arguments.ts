import type * as StreamJson from 'stream-json/core/parser.js'
import { onDemand } from '../on-demand.ts'

const streamJson = onDemand<typeof StreamJson>('stream-json/core/parser.js')

/** A part of one string in a tool call's arguments. `key` is the top-level argument that the string is in. */
export type ArgumentPart =
  | { type: 'open'; key: string; nested: boolean }
  | { type: 'text'; text: string }
  | { type: 'close' }
  | { type: 'complete' }

const PLAIN_TEXT = /^[ !#-[\]-\uD7FF]+$/

/** Decodes a call's JSON as it streams, in time linear in its length. Once the JSON is invalid, it falls silent. */
export class ArgumentDecoder {
  private readonly tokenize = streamJson().jsonParser({
    packStrings: false,
    packNumbers: false,
    streamKeys: false,
    maxDepth: Infinity,
  })
  private depth = 0
  private key = ''
  private over = false
  /** The tokenizer is inside a string and holds nothing back, so plain text can go past it. */
  private inPlainText = false

  push(piece: string): ArgumentPart[] {
    const isPlain = PLAIN_TEXT.test(piece)
    if (isPlain && this.inPlainText) return [{ type: 'text', text: piece }]
    const parts = this.decode(piece)
    this.inPlainText = isPlain && parts[0]?.type === 'text' && parts[0].text === piece
    return parts
  }

  private decode(piece: string): ArgumentPart[] {
    const parts: ArgumentPart[] = []
    for (const token of this.tokensOf(piece)) {
      if (token.name === 'stringChunk') {
        const last = parts.at(-1)
        if (last?.type === 'text') last.text += token.value
        else parts.push({ type: 'text', text: token.value })
      } else if (token.name === 'startString')
        parts.push({ type: 'open', key: this.key, nested: this.depth !== 1 })
      else if (token.name === 'endString') parts.push({ type: 'close' })
      else if (token.name === 'keyValue' && this.depth === 1) this.key = token.value
      else if (token.name === 'startObject' || token.name === 'startArray') this.depth++
      else if ((token.name === 'endObject' || token.name === 'endArray') && --this.depth === 0) {
        this.over = true
        parts.push({ type: 'complete' })
      }
    }
    return parts
  }

  private tokensOf(piece: string): StreamJson.Token[] {
    try {
      const tokens = this.over ? undefined : this.tokenize(piece)
      return typeof tokens === 'object' ? tokens.values : []
    } catch {
      // The host refuses to run a call whose JSON is invalid.
      this.over = true
      return []
    }
  }
}
