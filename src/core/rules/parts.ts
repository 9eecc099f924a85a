import type { ConditionKind } from '../conditions/kind.ts'
import type { Header } from '../header/header.ts'

const PARTS = ['code', 'comments', 'strings', 'logic'] as const
export type Part = (typeof PARTS)[number]

/** `in`: the parts of a file that a rule with conditions of these kinds is about. Nothing stands for all of it. */
export function readParts(header: Header, kinds: ConditionKind[]): Part[] | undefined {
  const words = header.words('in')
  if (!words[0]) return undefined
  if (!kinds.some(({ takesParts, role }) => takesParts || role === 'obliges')) {
    header.report(
      'warning',
      words[0].line,
      'in does nothing without condition, astCondition, removed, require or an obligation.',
    )
    return undefined
  }
  const parts = words.map(({ text, line }) => {
    const word = text.toLowerCase()
    const part = PARTS.find((one) => one === word || one === `${word}s`)
    if (!part)
      header.report('warning', line, `in takes ${PARTS.join(', ')}, so with "${text}" it narrows nothing.`)
    return part
  })
  // With a mistyped word left out, the rule would miss what its author wants found.
  return parts.every((part) => part !== undefined) ? [...new Set(parts)] : undefined
}
