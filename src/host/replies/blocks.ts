import type { StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Piece } from '../../core/session/reply.ts'

/** Evens out how adapters stream: a call's name may come late, and a block may come whole, with no deltas. */
export class Blocks {
  private readonly blocks = new Map<number, { tool: string; streamed: boolean; held: string }>()

  read(chunk: StreamChunk): Piece | undefined {
    if (!('index' in chunk) || chunk.type === 'block-start') return undefined
    const { index } = chunk
    let block = this.blocks.get(index)
    if (!block) this.blocks.set(index, (block = { tool: '', streamed: false, held: '' }))

    if (chunk.type === 'block-end') {
      const whole = chunk.block
      const unseen = (text: string) => ({ index, piece: block.streamed ? '' : text, ends: true })
      if (whole.type === 'tool-call') return { ...unseen(whole.arguments), source: 'tool', tool: whole.name }
      if (whole.type !== 'text' && whole.type !== 'reasoning') return undefined
      return { ...unseen(whole.text), source: whole.type === 'text' ? 'text' : 'thinking', tool: '' }
    }
    if (chunk.type !== 'tool-call-delta') {
      block.streamed ||= chunk.text !== ''
      const source = chunk.type === 'text-delta' ? 'text' : 'thinking'
      return { index, source, tool: '', piece: chunk.text, ends: false }
    }
    block.tool ||= chunk.name ?? ''
    const piece = block.held + chunk.argumentsDelta
    block.held = block.tool === '' ? piece : ''
    if (block.tool === '' || piece === '') return undefined
    block.streamed = true
    return { index, source: 'tool', tool: block.tool, piece, ends: false }
  }
}
