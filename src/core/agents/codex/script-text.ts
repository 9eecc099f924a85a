/** The calls that are written in a script of Codex's code mode. The script is parsed, and never run. */
import type { AstParser, SgNode } from '../../conditions/ast/parser.ts'
import { LANGUAGES } from '../../languages/index.ts'

export interface WrittenCall {
  name: string
  /** Its argument. Absent where the script works that out as it runs, and so is each such member of an object. */
  input?: unknown
  /** It stands under no condition and in no loop, function or `try`, so a script that gets to its statement makes it. */
  isCertain: boolean
  /** Where its statement starts. The calls of one statement start together, as in `Promise.all`. */
  statement: number
}

const BRANCHING = /function|method|^(?:if|for|while|do|switch|try|ternary|binary)_/
const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{([\da-f]{1,5})\}|(\r\n|[^]))/gi
const ESCAPED: Record<string, string> = {
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  0: '\0',
  '\n': '',
  '\r\n': '',
}

const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, byte?: string, unit?: string, point?: string, plain?: string) =>
    plain === undefined
      ? String.fromCodePoint(parseInt(byte ?? unit ?? point ?? '', 16))
      : (ESCAPED[plain] ?? plain),
  )

const partsOf = (node?: SgNode | null): SgNode[] =>
  node?.children().filter((child) => child.isNamed() && child.kind() !== 'comment') ?? []

const joined = (parts: unknown[], between: unknown = ''): string | undefined =>
  typeof between === 'string' && parts.every((part) => typeof part === 'string')
    ? parts.join(between)
    : undefined

/** Reads literals, and the usual ways to put a text together from them. `constants` are the values of names. */
function valueOf(node: SgNode | null | undefined, constants: Map<string, unknown>, isRaw = false): unknown {
  const [of, parts] = [(one?: SgNode | null) => valueOf(one, constants), partsOf(node)]
  const pieceOf = (part: SgNode) =>
    part.kind() === 'template_substitution'
      ? of(partsOf(part)[0])
      : isRaw
        ? part.text()
        : unescaped(part.text())
  switch (node?.kind()) {
    case 'string':
    case 'template_string':
      return joined(parts.map(pieceOf))
    case 'number':
      return Number(node.text())
    case 'identifier':
    case 'shorthand_property_identifier':
      return constants.get(node.text())
    case 'array':
      return parts.map(of)
    case 'object':
      return Object.fromEntries(
        parts.map((part) => {
          const [key = part, value = part] = partsOf(part)
          return [key.kind() === 'string' ? of(key) : key.text(), of(value)]
        }),
      )
    case 'binary_expression':
      return node.field('operator')?.text() === '+' ? joined(parts.map(of)) : undefined
    case 'call_expression': {
      const [callee, given] = parts
      if (callee?.text() === 'String.raw') return valueOf(given, constants, true)
      const [owner, method] = partsOf(callee)
      const list = method?.text() === 'join' ? of(owner) : undefined
      return Array.isArray(list) ? joined(list, of(partsOf(given)[0]) ?? null) : undefined
    }
    default:
      return undefined
  }
}

const BINDING = /^(?:arrow_function|formal_parameters|\w+_pattern|for_in_statement|variable_declarator)$/

/** A parameter or an inner variable of the same name would hide a constant. */
const isBoundOnce = (name: string, root: SgNode): boolean =>
  root
    .findAll({ rule: { any: [{ kind: 'identifier' }, { kind: 'shorthand_property_identifier_pattern' }] } })
    .filter((one) => one.text() === name && BINDING.test(String(one.parent()?.kind()))).length === 1

/** In the order in which they are written. */
export function callsWrittenIn(script: string, parser: AstParser): WrittenCall[] {
  const language = LANGUAGES.find(({ extensions }) => extensions.includes('js'))
  if (!language) return []
  const root = parser.parse(language, script)
  const constants = new Map<string, unknown>()
  const declarations = partsOf(root).filter((statement) => statement.child(0)?.text() === 'const')
  for (const [name, value] of declarations.flatMap(partsOf).map(partsOf))
    if (name && isBoundOnce(name.text(), root)) constants.set(name.text(), valueOf(value, constants))
  const exit = root.find('exit()')?.range().start.index ?? Infinity
  const uses = root.findAll({ rule: { kind: 'identifier', regex: '^tools$' } })
  return uses.map((use) => {
    const around = use.ancestors()
    const [member, call] = around
    const [, key] = partsOf(member)
    return {
      name: key?.kind() === 'property_identifier' ? key.text() : String(valueOf(key, constants)),
      input:
        call?.kind() === 'call_expression' ? valueOf(partsOf(partsOf(call)[1])[0], constants) : undefined,
      statement: around.at(-2)?.range().start.index ?? 0,
      isCertain: use.range().start.index < exit && !around.some((one) => BRANCHING.test(String(one.kind()))),
    }
  })
}
