import { createRequire } from 'node:module'

/** A value that is made when it is first asked for. A top-level regex with `\p{…}` needs this, or it slows every start. */
export function lazily<T>(make: () => T): () => T {
  let made: T | undefined
  return () => (made ??= make())
}

/** A package that most runs never need, and that is loaded when one does. */
export const onDemand = <T>(name: string): (() => T) =>
  lazily(() => createRequire(import.meta.url)(name) as T)
