import { createRequire } from 'node:module'

/** A package that most runs never need, and that is loaded when one does. */
export function onDemand<T>(name: string): () => T {
  let loaded: T | undefined
  return () => (loaded ??= createRequire(import.meta.url)(name) as T)
}
