/** Which of an agent's deeds set off a rule's obligations. */
import { kindOf } from '../conditions/index.ts'
import { isMatch } from '../conditions/kind.ts'
import type { Event } from '../events/event.ts'
import { type Deed, deedAt, type DeedStep, type Past } from '../events/past.ts'
import { altersParts, type Part } from '../languages/parts.ts'
import { allowCommand, isAllowed } from '../limits/allow-command.ts'
import { limitOf } from '../limits/kind.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import { triggersOf, withRole } from '../rules/stream.ts'
import type { Finding, Hit } from './finding.ts'
import { newMatches } from './matches.ts'
import { Moves } from './moves.ts'
import { isReformat } from './reformat.ts'
import { matchesGained } from './removals.ts'
import type { Rulebook } from './rulebook.ts'

/** A rule's other conditions set off its obligations or, if it has none, any change to a file that it covers. */
export const isSetOffByAnyChange = ({ stream }: EnforcedRule): boolean =>
  !stream.hasTrigger && withRole(stream, 'narrows').length === 0

export const isSetOffByAlterations = ({ stream }: EnforcedRule): boolean =>
  stream.hasTrigger && triggersOf(stream).every((condition) => kindOf(condition).comparesTexts)

/** A file that only a formatter has changed owes nothing, and settles nothing. Emptying a file is no formatting. */
export const isOnlyFormatted = (event: Event): boolean =>
  event.effect === 'modify' && !event.formerPaths && !!event.text?.trim() && isReformat(event)

/** Whether a change may alter one of these parts of its file. It may if its texts are unknown, or it is a rename. */
export async function mayAlter(book: Rulebook, event: Event, parts: readonly Part[]): Promise<boolean> {
  const { paths, effect, isFragment, formerPaths } = event
  const before = effect === 'create' ? '' : event.before
  const text = effect === 'delete' ? '' : event.text
  if (before === undefined || text === undefined || formerPaths) return true
  // An example's change that gives no text has a blank one, and stands for any change.
  if (text.trim() === '' && text !== '' && !isFragment) return true
  return altersParts(book.parser, { paths, before, text, isFragment }, parts)
}

/**
 * A command line counts at each of its commands that matched, so that what ran earlier in it settles nothing.
 * A regex may match a mere mention, as in a commit's message, so it counts for the whole line once that has run.
 */
function deedsIn(deed: Deed, hits: Hit[]): Deed[] {
  if (deed.event.type !== 'command') return [deed]
  const commands = new Set(hits.flatMap(({ command }) => (command || !deed.isUpcoming ? [command] : [])))
  return Array.from(commands, (command) => ({
    ...deedAt(deed.event, deed.time + (command?.pipelineOrder ?? 0)),
    command,
  }))
}

/** The deeds that set off a rule's obligations, and what could not be judged on the way. */
export async function causesOf(
  book: Rulebook,
  rule: EnforcedRule,
  { deeds, forgiven }: Past,
): Promise<{ causes: Deed[]; failures: Finding[] }> {
  const [causes, failures]: [Deed[], Finding[]] = [[], []]
  const covers = (path: string) => !path.startsWith('../') && book.globs.cover(rule.globs, path)
  const forgivenAt = forgiven?.[rule.path]
  const parts = isSetOffByAnyChange(rule) ? rule.stream.parts : undefined
  const allowed = limitOf(rule, allowCommand)
  const counts = ({ spares, sparesRules, madeBy }: DeedStep) =>
    !sparesRules?.includes(rule.path) &&
    !parts?.every((part) => spares?.includes(part)) &&
    !isAllowed(allowed, madeBy)
  const narrow = (deed: Deed) =>
    (deed.narrowedTo ? deed.narrowedTo(counts) : counts(deed.event) && deed) || []
  const narrowed = parts || rule.stream.limits || isSetOffByAlterations(rule) ? deeds.flatMap(narrow) : deeds
  const moves = Moves.away(async function* () {
    for (const { event } of deeds) yield matchesGained(book, event)
  })
  for (const deed of narrowed.filter((one) => forgivenAt === undefined || one.isLaterThan(forgivenAt))) {
    const { event } = deed
    const found = isSetOffByAnyChange(rule)
      ? undefined
      : await moves.leaveOut(await newMatches(book, event, (other) => other === rule))
    if (found?.some(isMatch)) causes.push(...deedsIn(deed, found.filter(isMatch)))
    else if (found) failures.push(...found)
    else if (
      event.type === 'change' &&
      event.paths.some(covers) &&
      (!parts || (await mayAlter(book, event, parts)))
    )
      causes.push(deed)
  }
  return { causes, failures }
}
