/** A file that differs between two states of a repository. Links and submodules count as no file. */
export interface Difference {
  path: string
  /** The id of the file's blob before. Absent where there is no file. */
  before?: string
  /** The id of the blob after. It is all zeros for a file in the work tree, which git has not stored. */
  after?: string
}

export const blobOfFile = (mode = '', id?: string): string | undefined =>
  mode.includes('100') ? id : undefined

export const isStored = (id = ''): boolean => /[^0]/.test(id)

/** Sorts paths folder by folder, as people read a tree. Each slash becomes a NUL, which sorts before any name. */
export const inTreeOrder = (paths: Iterable<string>): string[] =>
  Array.from(paths, (path) => path.replaceAll('/', '\0'))
    .sort()
    .map((key) => key.replaceAll('\0', '/'))

/** Of several differences with one path, the last stands. */
export function sortedByPath(differences: Difference[]): Difference[] {
  const byPath = new Map(differences.map((difference) => [difference.path, difference]))
  return inTreeOrder(byPath.keys()).flatMap((path) => byPath.get(path) ?? [])
}

/** The flags with which git lists the differences below the folder that it runs in. */
export const RAW_DIFFERENCES = ['-z', '--raw', '--no-renames', '--relative', '--ignore-submodules']

/** Reads the fields that git's diff commands give with `--raw -z --no-renames`. */
export function differencesIn(fields: readonly string[]): Difference[] {
  return fields.flatMap((record, at) => {
    if (at % 2 === 1) return []
    const [oldMode, newMode, oldId, newId] = record.split(' ')
    const [before, after] = [blobOfFile(oldMode, oldId), blobOfFile(newMode, newId)]
    return (before ?? after) ? [{ path: fields[at + 1] ?? '', before, after }] : []
  })
}
