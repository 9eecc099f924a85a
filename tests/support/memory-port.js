import { dirname, join, resolve, sep } from 'node:path'

/** A `FileTree` on `{ '/a/b.md': text }`, for trees too large to write to disk in a quick test. `read` sees each read. */
export function memoryPort(files, read = (_path, bytes) => bytes) {
  const texts = new Map(Object.entries(files).map(([path, text]) => [resolve(path), Buffer.from(text)]))
  const folders = new Map()
  for (let path of texts.keys()) {
    for (; dirname(path) !== path; path = dirname(path)) {
      folders.set(dirname(path), (folders.get(dirname(path)) ?? new Set()).add(path.split(sep).at(-1)))
    }
  }
  const entry = (realPath) =>
    texts.has(realPath)
      ? {
          type: 'file',
          realPath,
          size: texts.get(realPath).length,
          read: async () => read(realPath, texts.get(realPath)),
        }
      : folders.has(realPath)
        ? { type: 'directory', realPath }
        : undefined
  return {
    inspect: async (path) => entry(path),
    follow: async (path) => entry(path),
    list: async (path) => [...folders.get(path)].map((name) => ({ ...entry(join(path, name)), name })),
  }
}
