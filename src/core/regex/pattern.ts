import { withoutBackreferences } from './approximate.ts'
import { Automaton, type CacheLimit } from './automaton.ts'
import { type Literals, requiredLiterals } from './literals.ts'
import { compileProgram, type Program } from './program.ts'
import type { Syntax } from './syntax.ts'
import { nodesOf } from './tree.ts'

/** One compiled pattern. Most never meet their literals, so the rest is built on first use. */
export class Pattern {
  readonly source: string
  readonly syntax: Syntax
  /** The native RegExp had to take over the last finished text, so it is asked first about the next. */
  prefersNative = false
  readonly literals: Literals[]
  private readonly limit: CacheLimit
  private builtAutomaton?: Automaton
  private builtProgram?: Program
  private builtBarriers?: Uint8Array

  constructor(source: string, syntax: Syntax, limit: CacheLimit) {
    this.source = source
    this.syntax = syntax
    this.literals = requiredLiterals(syntax.tree)
    this.limit = limit
  }

  get automaton(): Automaton {
    const { tree, unicode, hasBackreference } = this.syntax
    return (this.builtAutomaton ??= new Automaton(
      hasBackreference ? withoutBackreferences(tree, unicode) : tree,
      unicode,
      this.limit,
    ))
  }

  /** Marks the ASCII characters that no match holds ahead of its literal. A match that needs a later literal starts after them. */
  get barriers(): Uint8Array {
    if (this.builtBarriers) return this.builtBarriers
    const nodes = this.literals[0]?.lead().flatMap(nodesOf) ?? []
    const sets = [...new Set(nodes.flatMap((node) => (node.type === 'char' ? node.set : [])))]
    const repeatsCapture = nodes.some(({ type }) => type === 'backreference')
    return (this.builtBarriers = new Uint8Array(128).map((_, code) =>
      Number(!repeatsCapture && !sets.some((set) => set.has(code))),
    ))
  }

  get program(): Program {
    return (this.builtProgram ??= compileProgram(this.syntax.tree))
  }
}
