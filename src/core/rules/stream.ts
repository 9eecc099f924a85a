import { message, type Message } from '../../messages/index.ts'
import type { AstParser } from '../conditions/ast/parser.ts'
import { checkGiven } from '../conditions/command.ts'
import { withCommandsAsCause } from '../conditions/due.ts'
import { readParts } from '../conditions/in.ts'
import { kindOf, KINDS } from '../conditions/index.ts'
import type { Condition, ConditionKind } from '../conditions/kind.ts'
import type { Header } from '../header/header.ts'
import type { Value } from '../header/value.ts'
import { readLimits } from '../limits/index.ts'
import { readAction } from './action.ts'
import { readExamples } from './examples.ts'
import type { Scope, Stream } from './rule.ts'
import { readScopes } from './scopes.ts'

/** The default scope of a rule with `in`, since prose and commands are in no part of a file. */
const CHANGES: Scope[] = ['write', 'edit'].map((tool) => ({ source: 'tool', tool }))

const CONDITION_KEYS = [...new Set(KINDS.map(({ key }) => key))]

/** Gives whether any of the keys is there with no value. */
function reportEmpty(header: Header, keys: string[], result: Message): boolean {
  const empty = keys.filter((key) => header.isBlank(key))
  for (const key of empty)
    header.report('warning', header.lineOf(key) ?? 1, message('keyIsEmpty', key, result))
  return empty.length > 0
}

function valuesFor({ key, accepts, takes, needsGlobs }: ConditionKind, header: Header): Value[] {
  return header.all(key).filter((value) => {
    const isAccepted =
      (accepts?.(value, header) ?? (value.type !== 'list' || value.items.length > 0)) &&
      !(needsGlobs && header.words('globs').length === 0)
    if (!isAccepted && takes && value.raw !== 'false' && !header.isBlank(key))
      header.report('warning', value.line, message('valueIgnored', key, takes))
    return isAccepted
  })
}

/** The stream half of a header, if it names any condition. */
export function readStream(header: Header, parser?: AstParser): Stream | undefined {
  const given = KINDS.map((kind) => ({ kind, values: valuesFor(kind, header) })).filter(
    ({ values }) => values.length > 0,
  )
  if (given.length === 0) {
    const strayLine = header.lineOf('action') ?? header.lineOf('interruptMode') ?? header.lineOf('repeatMode')
    if (!reportEmpty(header, CONDITION_KEYS, message('soNothingEnforced')) && strayLine)
      header.report('warning', strayLine, message('keyLacksCondition'))
    // With no condition to narrow, these only warn.
    readParts(header, [])
    readLimits(header, [])
    return undefined
  }
  reportEmpty(
    header,
    [...CONDITION_KEYS, 'scope', 'in', 'allowCommand', 'before', 'action', 'redact'],
    message('soKeyIgnored'),
  )
  for (const key of ['command', 'before', 'requireCommand', 'requireFirst', 'allowCommand'])
    checkGiven(header.all(key), header.report)
  const beforeLine = header.lineOf('before')
  if (beforeLine && !given.some(({ kind }) => kind.role === 'obliges' || kind.isAboutRemovals))
    header.report('warning', beforeLine, message('keyNeeds', 'before', message('needsObligation')))
  const packageLine = header.lineOf('ifPackageHas')
  if (packageLine && !header.lineOf('requireCommand'))
    header.report('warning', packageLine, message('keyNeeds', 'ifPackageHas', 'requireCommand'))
  const read = given.flatMap(({ kind, values }) =>
    kind.read(values, header, parser).map((condition) => ({ kind: kind.name, ...condition })),
  )
  const namesNoCause = given.every(({ kind }) => kind.comesFirst) && header.words('globs').length === 0
  const conditions = namesNoCause ? withCommandsAsCause(read) : read
  // A broken condition has been left out, but the header still has its kind.
  const kinds = [...given.map(({ kind }) => kind), ...conditions.map(kindOf)]
  const [parts, limits] = [readParts(header, kinds), readLimits(header, kinds)]
  return {
    conditions,
    hasTrigger: kinds.some(({ role }) => !role),
    limits: limits.length > 0 ? limits : undefined,
    scopes: parts && header.words('scope').length === 0 ? CHANGES : readScopes(header),
    parts,
    ...readAction(header, given.find(({ kind }) => kind.defaults?.action)?.kind.defaults?.action),
    namesAction: ['action', 'interruptMode'].some((key) => header.all(key).length > 0),
    repeatGap: header.count('repeatGap'),
    // A mistyped value must not let a secret be quoted.
    redact: header.flag('redact') ?? header.text('redact') !== undefined,
    isScanned: header.flag('scan', 'warning') ?? true,
    examples: readExamples(header),
  }
}

/** The conditions that can fire the rule: those with a role count if the header names no other. */
export const triggersOf = ({ conditions, hasTrigger }: Stream): Condition[] =>
  conditions.filter((condition) => !hasTrigger || !kindOf(condition).role)

export const withRole = ({ conditions }: Stream, role: ConditionKind['role']): Condition[] =>
  conditions.filter((condition) => kindOf(condition).role === role)

/** In oh-my-pi, a glob among the patterns adds the changes to such files to the scope, and does not fire by itself. */
export function asInOmp(stream: Stream, namesScope: boolean): Stream {
  const globs = stream.conditions.filter(({ kind }) => kind === 'glob')
  if (globs.length === 0 || !stream.conditions.some(({ kind }) => kind === 'regex')) return stream
  const scopes = globs.flatMap(({ text: glob }) =>
    ['edit', 'write'].map((tool) => ({ source: 'tool' as const, tool, glob })),
  )
  return {
    ...stream,
    conditions: stream.conditions.filter((one) => !globs.includes(one)),
    scopes: [...(namesScope ? stream.scopes : []), ...scopes],
  }
}
