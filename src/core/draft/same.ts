/** Tells when `/omfg` is about to make a rule twice. */
import type { Rule } from '../rules/rule.ts'
import { scopeText } from '../rules/scopes.ts'

/** A sign inside a complaint may matter, as in `git add .`, so only case, spacing and a closing stop are passed over. */
const plainly = (complaint: string): string =>
  complaint
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=[\p{L}\p{N}])[.!。！]+$/u, '')

export const isSameComplaint = (one: string, other: string): boolean => plainly(one) === plainly(other)

/** All that decides what a rule catches, and what happens then. */
function effectOf({ stream, globs, agents, inPackage }: Rule): string | undefined {
  if (!stream) return undefined
  const {
    conditions,
    limits = [],
    scopes,
    parts = [],
    action,
    interruptMode,
    repeatMode,
    repeatGap,
    redact,
  } = stream
  const lists = [
    conditions.map(({ kind, text, due }) => JSON.stringify([kind, text, due?.text])),
    limits.map(({ text }) => text),
    scopes.map(scopeText),
    parts,
    globs,
    agents,
  ]
  return JSON.stringify([
    lists.map((list) => list.toSorted()),
    inPackage?.folder,
    action,
    interruptMode,
    repeatMode,
    repeatGap,
    redact,
  ])
}

export const hasSameEffect = (one: Rule, other: Rule): boolean =>
  one.stream !== undefined && effectOf(one) === effectOf(other)
