import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** A path in this package. The build moves code between files, so none can count on its own place. */
export const packageFile = (...names: string[]): string =>
  join(dirname(createRequire(import.meta.url).resolve('dsh-agents-rules/package.json')), ...names)
