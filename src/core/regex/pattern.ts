import { withoutBackreferences } from './approximate.ts'
import { Automaton, type CacheLimit } from './automaton.ts'
import { type Literals, requiredLiterals } from './literals.ts'
import { compileProgram, type Program } from './program.ts'
import type { Syntax } from './syntax.ts'
import { nodesOf, type Tree } from './tree.ts'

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
  private leadNodes?: Tree[]
  private readonly barriers: (boolean | undefined)[] = []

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

  /** Whether no match holds this character ahead of its literal. A match that needs a later literal starts after it. */
  isBarrier(code: number): boolean {
    if (code >= 128) return false
    return (this.barriers[code] ??= !this.mayLead(code))
  }

  private mayLead(code: number): boolean {
    this.leadNodes ??= this.literals[0]?.lead().flatMap(nodesOf) ?? []
    return this.leadNodes.some(
      (node) => node.type === 'backreference' || (node.type === 'char' && node.set.has(code)),
    )
  }

  get program(): Program {
    return (this.builtProgram ??= compileProgram(this.syntax.tree))
  }
}
