import { ArgumentDecoder, type ArgumentPart } from './arguments.ts'
import { toolNamed } from './index.ts'
import type { Act } from './tool.ts'

/** The most arguments that are kept. No known tool has more, and the call's acts are worked out again for each one. */
const MAX_KNOWN_ARGUMENTS = 32
const PLACEHOLDER = '\0'

/** Where a string stands in a call's arguments: under a top-level key, directly or further down. */
export interface Slot {
  key: string
  nested: boolean
}

/** A call whose JSON is still streaming, and what it is known to do so far. */
export class PartialCall {
  readonly tool: string
  json = ''
  /** Whether the JSON has closed. Some adapters say so only when the whole reply ends. */
  isComplete = false
  /** The call's acts, as far as its finished top-level strings show them. Each further string makes a new list. */
  acts: readonly Act[] = []
  private readonly decoder = new ArgumentDecoder()
  private readonly known = new Map<string, string>()
  private open?: { key: string; text: string }

  constructor(tool: string) {
    this.tool = tool
  }

  push(piece: string): ArgumentPart[] {
    this.json += piece
    const parts = this.decoder.push(piece)
    for (const part of parts) {
      if (part.type === 'text') {
        if (this.open) this.open.text += part.text
      } else if (part.type === 'open') {
        const isKept = !part.nested && this.known.size < MAX_KNOWN_ARGUMENTS
        this.open = isKept ? { key: part.key, text: '' } : undefined
      } else if (part.type === 'complete') {
        this.isComplete = true
      } else if (this.open) {
        this.known.set(this.open.key, this.open.text)
        this.acts = toolNamed(this.tool).acts(Object.fromEntries(this.known)) ?? []
      }
    }
    return parts
  }

  /**
   * The act whose text is the string in this slot, if any. The tool is given a placeholder there, to see where it
   * ends up.
   */
  actAt({ key, nested }: Slot): Act | undefined {
    const args = { ...Object.fromEntries(this.known), [key]: nested ? [PLACEHOLDER] : PLACEHOLDER }
    return toolNamed(this.tool)
      .acts(args)
      ?.find(({ text }) => text === PLACEHOLDER)
  }
}
