/** Judges `changed`. Matches are compared by their texts, in any order, and whatever a formatter has done to them. */
import type { Event } from '../events/event.ts'
import { addTo } from '../groups.ts'
import type { Finding, Hit } from './finding.ts'
import { formOf, isReformat } from './reformat.ts'
import type { Count } from './removals.ts'

/** The old matches that a change alters or removes or, if there are none, the matches that the change adds. */
export async function alterationsIn(count: Count, event: Event): Promise<Finding[]> {
  const { before, effect, paths, formerPaths, otherBefores = [] } = event
  if (before === undefined && effect !== 'create' && effect !== 'delete') return []
  // A pattern may match more or less of a line once that line is wrapped.
  if (!formerPaths && isReformat(event)) return []
  async function byForm(hits: Hit[]): Promise<Map<string, Hit[]>> {
    const forms = new Map<string, Hit[]>()
    for (const hit of hits)
      addTo(forms, formOf((await count.textOf(hit)).trim().replace(/[,;]$/, ''), paths[0] ?? ''), hit)
    return forms
  }
  const [had, has] = [
    await byForm(await count.matchesBefore()),
    await byForm(await count.matchesIn(event.text)),
  ]
  // What the file has in common with another version, such as one that git has brought in, is not this change's.
  const earlier = [had]
  for (const other of otherBefores) earlier.push(await byForm(await count.matchesIn(other)))
  if (count.failure) return [{ ...count.failure, event }]
  const gains = (form: string) =>
    earlier.map((old) => (has.get(form)?.length ?? 0) - (old.get(form)?.length ?? 0))
  const lost = [...had].flatMap(([form, hits]) => hits.slice(hits.length + Math.max(...gains(form))))
  const added = [...has].flatMap(([form, hits]) => hits.slice(hits.length - Math.min(...gains(form))))
  return lost.length > 0
    ? lost.map((gone) => ({ rule: gone.rule, condition: gone.condition, event, isNew: true, gone }))
    : added.map((hit) => ({ ...hit, event, isNew: true }))
}
