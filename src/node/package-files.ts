import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** The build moves code between files, so none can count on its own place. Node's resolver would take 3 ms. */
const packageAround = (folder: string): string =>
  existsSync(join(folder, 'package.json')) || folder === dirname(folder)
    ? folder
    : packageAround(dirname(folder))

/** A path in this package. */
export const packageFile = (...names: string[]): string => join(packageAround(import.meta.dirname), ...names)
