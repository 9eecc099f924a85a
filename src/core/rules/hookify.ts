/** The rule files of Claude Code's hookify plugin. Their headers look like YAML, but hookify reads each value as it stands. */
import { message, type Message } from '../../messages/index.ts'
import type { Condition } from '../conditions/kind.ts'
import { pathPattern } from '../conditions/path-pattern.ts'
import { readRegexes, regex } from '../conditions/regex.ts'
import { required } from '../conditions/require.ts'
import type { Section } from '../header/split.ts'
import type { Report } from '../problem.ts'
import type { Scope, Stream } from './rule.ts'

interface Clause {
  field: string
  operator: string
  pattern?: string
  line: number
}

const FILE_TOOLS = ['write', 'edit']
const TOOLS_BY_FIELD: Record<string, string[]> = {
  command: ['bash'],
  file_path: FILE_TOOLS,
  content: FILE_TOOLS,
  new_text: FILE_TOOLS,
  new_string: FILE_TOOLS,
}

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

const OPERATORS: Record<string, (pattern: string) => string> = {
  regex_match: (pattern) => `(?i:${pattern.replace(/^\(\?i\)/, '')})`,
  contains: literal,
  not_contains: (text) => `^(?![^]*${literal(text)})`,
  equals: (text) => `^${literal(text)}$`,
  starts_with: (text) => `^${literal(text)}`,
  ends_with: (text) => `${literal(text)}$`,
}

export const isHookify = ({ text }: Section): boolean =>
  /^(?:pattern|conditions)[ \t]*:/m.test(text) &&
  /^event[ \t]*:[ \t"']*(?:bash|file|stop|prompt|all)\b/m.test(text) &&
  !/^condition[ \t]*:/m.test(text)

function readLines({ text, line: first }: Section): {
  keys: Map<string, { value: string; line: number }>
  clauses: Clause[]
} {
  const [keys, clauses] = [new Map<string, { value: string; line: number }>(), [] as Clause[]]
  for (const [offset, row] of text.split('\n').entries()) {
    const [, indent, dash, rest = ''] = /^(\s*)(- )?(.*)$/s.exec(row) ?? []
    const line = first + offset
    if (dash) clauses.push({ field: '', operator: 'regex_match', line })
    for (const part of dash ? rest.split(/,\s*(?=(?:field|operator|pattern):)/) : [rest]) {
      const [, key, written = ''] = /^(\w+)\s*:(.*)$/s.exec(part.trim()) ?? []
      const value = written.trim().replace(/^(["'])(.*)\1$/s, '$2')
      if (key && !indent && !dash) keys.set(key, { value, line })
      else if (key === 'field' || key === 'operator' || key === 'pattern')
        Object.assign(clauses.at(-1) ?? {}, { [key]: value })
    }
  }
  return { keys, clauses }
}

/** All of a rule's clauses on one text must hold. */
function patternOf(clauses: Clause[]): string {
  const patterns = clauses.map(({ operator, pattern = '' }) => OPERATORS[operator]?.(pattern) ?? '')
  return patterns.length === 1
    ? (patterns[0] ?? '')
    : `^${patterns.map((pattern) => `(?=[^]*?${pattern})`).join('')}`
}

/** The rule's stream half. If some part cannot be honoured, it says which and gives nothing. */
export function readHookify(section: Section, report: Report): Stream | undefined {
  const { keys, clauses: listed } = readLines(section)
  const [event = 'all', matcher = '*', bare] = [
    keys.get('event')?.value,
    keys.get('tool_matcher')?.value,
    keys.get('pattern'),
  ]
  const refuse = (line: number | undefined, why: Message) =>
    void report('warning', line ?? section.line, message('hookifyUnused', why))
  if (event === 'stop' || event === 'prompt')
    return refuse(keys.get('event')?.line, message('hookifyEvent', event))

  const field = event === 'bash' ? 'command' : 'content'
  const clauses =
    listed.length > 0 || !bare
      ? listed
      : [{ field, operator: 'regex_match', pattern: bare.value, line: bare.line }]
  const odd = clauses.find(
    (one) =>
      !Object.hasOwn(TOOLS_BY_FIELD, one.field) || !Object.hasOwn(OPERATORS, one.operator) || !one.pattern,
  )
  if (odd) return refuse(odd.line, message('hookifyClause', odd.field, odd.operator))
  const tools = (event === 'bash' ? ['bash'] : event === 'file' ? FILE_TOOLS : ['bash', ...FILE_TOOLS])
    .filter((tool) => clauses.every((clause) => TOOLS_BY_FIELD[clause.field]?.includes(tool)))
    .filter((tool) => matcher === '*' || matcher.toLowerCase().includes(tool))
  if (clauses.length === 0 || tools.length === 0) return refuse(section.line, message('hookifyLacksPattern'))

  const onText = clauses.filter((clause) => clause.field !== 'file_path')
  const isNegative = ({ operator }: Clause) => operator === 'not_contains'
  // In a file, what must be absent is an "unless", so that each match of the rest is found where it stands.
  const unless = !tools.includes('bash') && !onText.every(isNegative) ? onText.filter(isNegative) : []
  const parts = [
    { kind: regex.name, own: onText.filter((clause) => !unless.includes(clause)) },
    { kind: pathPattern.name, own: clauses.filter((clause) => clause.field === 'file_path') },
  ].filter(({ own }) => own.length > 0)
  const conditions = parts.flatMap(({ kind, own }): Condition[] => {
    const text = patternOf(own)
    return readRegexes(
      [{ type: 'text', text, raw: text, quoted: true, line: own[0]?.line ?? section.line }],
      report,
    ).map((one) => ({ ...one, kind }))
  })
  if (conditions.length < parts.length) return undefined
  for (const { pattern = '', line } of unless) {
    const patterns = [{ kind: regex.name, value: literal(pattern), text: pattern, line }]
    conditions.push({
      kind: required.name,
      value: { patterns, queries: [] },
      text: `require: ${pattern}`,
      line,
    })
  }
  const { value: action = 'warn', line } = keys.get('action') ?? {}
  if (action !== 'warn' && action !== 'block')
    report('warning', line ?? section.line, message('hookifyAction', action))
  return {
    conditions,
    hasTrigger: parts[0]?.kind === regex.name,
    scopes: tools.map((tool): Scope => ({ source: 'tool', tool })),
    ...(action === 'block' ? { action } : { action: 'remind', repeatMode: 'per-turn' }),
    namesAction: keys.has('action'),
    redact: false,
    // A condition on the path alone is about the act of writing, not about a file that is there.
    isScanned: parts[0]?.kind === regex.name,
    examples: [],
  }
}

/** The keys that mean the same here, on their own lines. */
export const withoutHookifyKeys = (section: Section): Section => ({
  ...section,
  text: section.text.replace(/^(?!(?:name|enabled|description)\s*:).*/gm, ''),
})
