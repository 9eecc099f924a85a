import fc from 'fast-check'

const placesIn = (value) =>
  typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, inner]) => [[value, key], ...placesIn(inner)])
    : []

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom({ toString: 1 }, [null], 1e300, '\0', undefined),
)

/** A few places in some JSON, each with the value to put there. */
export const oddChanges = fc.array(fc.tuple(fc.nat(), oddValue), { minLength: 1, maxLength: 4 })

/** A copy with those changes. */
export function damaged(json, changes) {
  const copy = structuredClone(json)
  const places = placesIn(copy)
  for (const [at, value] of changes) {
    const [holder, key] = places[at % places.length]
    holder[key] = value
  }
  return copy
}
