import type { SgNode } from '@ast-grep/napi'
import type { Language } from '../../languages/index.ts'

export type { SgNode }

/** ast-grep's parser. Either method throws if the native module cannot be loaded. */
export interface AstParser {
  /** False only for an optional grammar that is not installed. */
  has(language: Language): boolean
  parse(language: Language, source: string): SgNode
  /** Parses off the main thread. */
  parseAsync(language: Language, source: string): Promise<SgNode>
}

export const ERROR_NODES = { rule: { kind: 'ERROR' } }
