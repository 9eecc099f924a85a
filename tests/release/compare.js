import { isDeepStrictEqual } from 'node:util'

/** Lists that a later version may add to. Any other list is a verdict, where one more entry is a change. */
const MAY_GROW = new Set(['problems', 'builtinNames', 'exportedNames', 'kinds'])

const isMapping = (value) => typeof value === 'object' && value !== null && !Array.isArray(value)

/** One line for each recorded value that `now` no longer has. New fields are no loss. */
export function losses(recorded, now, path = []) {
  const place = path.join('.')
  if (isMapping(recorded) && isMapping(now))
    return Object.entries(recorded).flatMap(([key, value]) => losses(value, now[key], [...path, key]))
  if (Array.isArray(recorded) && Array.isArray(now)) {
    if (MAY_GROW.has(path.at(-1)))
      return recorded
        .filter((entry) => now.every((other) => losses(entry, other).length > 0))
        .map((entry) => `${place} has lost ${JSON.stringify(entry)}`)
    if (recorded.length === now.length)
      return recorded.flatMap((entry, index) => losses(entry, now[index], [...path, index]))
  }
  return isDeepStrictEqual(recorded, now)
    ? []
    : [`${place} was ${JSON.stringify(recorded)}, and is ${JSON.stringify(now)}`]
}
