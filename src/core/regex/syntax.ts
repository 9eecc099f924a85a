import type * as Regexpp from '@eslint-community/regexpp'
import type { AST } from '@eslint-community/regexpp'
import { message, WordedError } from '../../messages/index.ts'
import { onDemand } from '../on-demand.ts'
import { type CharSet, flagsText, NativeSet, singleSet } from './char-set.ts'
import { type PlainPattern, readDialect } from './dialect.ts'
import type { Tree } from './tree.ts'

const regexpp = onDemand<typeof Regexpp>('@eslint-community/regexpp')

const MAX_NESTING = 100
const MAX_LISTED_MEMBERS = 2048

type Flags = Omit<PlainPattern, 'source'>

export interface Syntax {
  tree: Tree
  unicode: boolean
  hasBackreference: boolean
}

/** Equal atoms share one set, and with it what has been learnt about it. */
export type SetCache = Map<string | number, CharSet>

function membersOf({ negate, elements }: AST.CharacterClass): number[] | undefined {
  if (negate) return undefined
  const members: number[] = []
  for (const element of elements) {
    if (element.type === 'Character') members.push(element.value)
    else if (element.type !== 'CharacterClassRange') return undefined
    else if (members.length + element.max.value - element.min.value > MAX_LISTED_MEMBERS) return undefined
    else for (let code = element.min.value; code <= element.max.value; code++) members.push(code)
  }
  return members
}

function withModifiers(flags: Flags, modifiers: AST.Modifiers | null): Flags {
  if (!modifiers) return flags
  const flag = (name: 'ignoreCase' | 'multiline' | 'dotAll') =>
    modifiers.add[name] || (flags[name] && !modifiers.remove?.[name])
  return { ...flags, ignoreCase: flag('ignoreCase'), multiline: flag('multiline'), dotAll: flag('dotAll') }
}

/** Throws as `parsePattern` would. Most patterns are passed by the native parser, which is far quicker at a start. */
export function checkPattern(pattern: string): void {
  const { source, unicode } = readDialect(pattern)
  try {
    if (!unicode && source.split('(').length <= MAX_NESTING) return void new RegExp(source)
  } catch {
    // This Node may lack some syntax that we take.
  }
  parsePattern(pattern)
}

/** Parses a rule's pattern, or throws a `SyntaxError` that says what is wrong with it. */
export function parsePattern(pattern: string, sets: SetCache = new Map()): Syntax {
  const { source, ...patternFlags } = readDialect(pattern)
  const { unicode } = patternFlags
  let hasBackreference = false

  function char(key: string | number, make: () => CharSet): Tree {
    let set = sets.get(key)
    if (!set) sets.set(key, (set = make()))
    return { type: 'char', set }
  }

  const native = (raw: string, flags: Flags, members?: () => number[] | undefined) =>
    char(`${flagsText(flags)}/${raw}`, () => new NativeSet(raw, flags, members?.()))

  function alternatives(list: AST.Alternative[], flags: Flags, depth: number): Tree {
    if (depth > MAX_NESTING) throw new WordedError(message('groupsTooDeep', MAX_NESTING))
    const options = list.map(({ elements }): Tree => {
      const items = elements.map((element) => convert(element, flags, depth + 1))
      return items.length === 1 && items[0] ? items[0] : { type: 'sequence', items }
    })
    return options.length === 1 && options[0] ? options[0] : { type: 'choice', options }
  }

  function assertion(node: AST.Assertion, flags: Flags, depth: number): Tree {
    switch (node.kind) {
      case 'start':
      case 'end':
        return { type: node.kind, multiline: flags.multiline }
      case 'word':
        return { type: 'boundary', negate: node.negate, folded: flags.ignoreCase && unicode }
      default: {
        const body = alternatives(node.alternatives, flags, depth)
        return { type: 'look', behind: node.kind === 'lookbehind', negate: node.negate, body }
      }
    }
  }

  function convert(node: AST.Element, flags: Flags, depth: number): Tree {
    switch (node.type) {
      case 'Character':
        return char(node.value * 4 + Number(flags.ignoreCase) * 2 + Number(unicode), () =>
          singleSet(node.value, flags),
        )
      case 'CharacterClass':
        return native(node.raw, flags, () => membersOf(node))
      case 'CharacterSet':
      case 'ExpressionCharacterClass':
        return native(node.raw === '.' && flags.dotAll ? '[^]' : node.raw, flags)
      case 'Quantifier':
        return {
          type: 'repeat',
          body: convert(node.element, flags, depth),
          min: node.min,
          max: node.max,
          greedy: node.greedy,
        }
      case 'Group':
        return alternatives(node.alternatives, withModifiers(flags, node.modifiers), depth)
      case 'CapturingGroup':
        // A group is known by its offset in the pattern, which needs no numbering pass.
        return { type: 'group', index: node.start, body: alternatives(node.alternatives, flags, depth) }
      case 'Backreference':
        hasBackreference = true
        return { type: 'backreference', groups: [node.resolved].flat().map((group) => group.start), flags }
      case 'Assertion':
        return assertion(node, flags, depth)
    }
  }

  const parsed = new (regexpp().RegExpParser)().parsePattern(source, 0, source.length, { unicode })
  const tree = alternatives(parsed.alternatives, patternFlags, 0)
  // The parser may know Unicode properties that this Node does not.
  if (unicode) for (const set of sets.values()) set.has(0)
  return { tree, unicode, hasBackreference }
}
