import { dirname, join, resolve, sep } from 'node:path'

/** A file-system port on `{ '/a/b.md': text }`, for trees too large to write to disk in a quick test. */
export function memoryPort(files) {
  const texts = new Map(Object.entries(files).map(([path, text]) => [resolve(path), Buffer.from(text)]))
  const folders = new Map()
  for (let path of texts.keys()) {
    for (; dirname(path) !== path; path = dirname(path)) {
      folders.set(dirname(path), (folders.get(dirname(path)) ?? new Set()).add(path.split(sep).at(-1)))
    }
  }
  const entry = (realPath) =>
    texts.has(realPath)
      ? { type: 'file', realPath, size: texts.get(realPath).length }
      : folders.has(realPath)
        ? { type: 'directory', realPath }
        : undefined
  return {
    inspect: async (path) => entry(path),
    exists: async (path) => entry(path) !== undefined,
    list: async ({ realPath }) =>
      [...folders.get(realPath)].map((name) => ({ ...entry(join(realPath, name)), name })),
    read: async ({ realPath }) => texts.get(realPath),
  }
}
