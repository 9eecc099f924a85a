import { message } from '../../messages/index.ts'
import type { Effect, Event } from '../events/event.ts'
import type { Value } from '../header/value.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { isAllowed, readAllowed } from '../limits/allow-command.ts'
import type { CommandEntry } from '../shell/entries.ts'
import { entriesOf } from './entries.ts'
import type { Condition, ConditionKind, Match } from './kind.ts'

type Access = Effect | 'read'

interface Protection {
  from: Access[]
  allowed: CommandEntry[]
}

const CHANGES: Access[] = ['create', 'modify', 'delete']

function accessesIn(value: Value): Access[] | undefined {
  const words = entriesOf([value]).flatMap((item) =>
    (item.type === 'text' ? item.text : '')
      .trim()
      .toLowerCase()
      .split(/\s*,\s*/),
  )
  if (/^(?:true|yes|on)$/.test(words.join())) return CHANGES
  const accesses = [...CHANGES, 'read' as const].filter((access) => words.includes(access))
  return accesses.length > 0 && accesses.length === new Set(words).size ? accesses : undefined
}

function holds({ type, effect, tool, createdBy }: Event, { from, allowed }: Protection): boolean {
  // A change to a file that the session created still counts as its creation. So the agent may go on changing the
  // file, unless the rule forbids both `create` and `modify`.
  if (createdBy && effect === 'create')
    return from.includes('create') && (from.includes('modify') || !isAllowed(allowed, createdBy))
  if (createdBy) return effect === 'modify' && from.includes('create') && from.includes('modify')
  if (type === 'read') return from.includes('read')
  if (effect) return from.includes(effect)
  // If the file was not looked at, a call may create or modify it. A plain `scan` has no call, and changes nothing.
  return tool !== undefined && (from.includes('create') || from.includes('modify'))
}

/** Whether one of the book's rules keeps the agent from reading this file. */
export const isReadProtected = ({ rules, globs }: Pick<Rulebook, 'rules' | 'globs'>, path: string): boolean =>
  rules.some(
    (rule) =>
      rule.stream.conditions.some(
        ({ kind, value }) => kind === protect.name && (value as Protection).from.includes('read'),
      ) && globs.cover(rule.globs, path),
  )

const test = (event: Event, conditions: Condition<Protection>[]): Match[] =>
  conditions.filter(({ value }) => holds(event, value)).map((condition) => ({ condition, isNew: true }))

/** `protect`: the files that the rule's globs cover may not be changed, or read. */
export const protect: ConditionKind<Protection> = {
  name: 'protect',
  key: 'protect',
  needsGlobs: true,
  accepts: (value) => accessesIn(value) !== undefined,
  takes: message('takesEffects'),
  read: (values, header) =>
    values.map((value) => {
      const from = accessesIn(value) ?? []
      return {
        value: { from, allowed: readAllowed(header) },
        text: `protect: ${from.join(', ')}`,
        line: value.line,
      }
    }),
  defaults: { action: 'block' },
  isAboutPaths: true,
  isOnlyAboutReads: ({ value }) => value.from.every((access) => access === 'read'),
  judges: ({ type }) => type === 'change' || type === 'read',
  compile: () => ({
    test,
    glance: (event, conditions) => (event.effect || event.type === 'read' ? test(event, conditions) : []),
  }),
}
