/** What an edit makes of a text, as the tools themselves do it. Each gives nothing where the tool would refuse. */

export function replaceFirst(text: string, old: string, replacement: string): string | undefined {
  const at = old === '' ? -1 : text.indexOf(old)
  return at < 0 ? undefined : text.slice(0, at) + replacement + text.slice(at + old.length)
}

export const replaceOnly = (text: string, old: string, replacement: string): string | undefined =>
  text.includes(old, text.indexOf(old) + old.length) ? undefined : replaceFirst(text, old, replacement)

export const replaceEach = (text: string, old: string, replacement: string): string | undefined =>
  old !== '' && text.includes(old) ? text.split(old).join(replacement) : undefined

export function insertAfterLine(text: string, line: unknown, inserted: string): string | undefined {
  const lines = text.split('\n')
  const isInFile = typeof line === 'number' && Number.isInteger(line) && line >= 0 && line <= lines.length
  return isInFile ? lines.toSpliced(line, 0, inserted).join('\n') : undefined
}

const withPlainPunctuation = (line: string): string =>
  line
    .trim()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2018-\u201B]/g, "'")
    .replace(/[\u201C-\u201F]/g, '"')
    .replace(/\p{Zs}/gu, ' ')

/** The ways to normalize a line before comparing, from the strictest to the most forgiving. */
const LINE_READINGS = [
  (line: string) => line,
  (line: string) => line.trimEnd(),
  (line: string) => line.trim(),
  withPlainPunctuation,
]

/** Where `wanted` first stands in `lines`, at `from` or later, or -1. Tools that go by lines forgive white space. */
export function findLines(lines: readonly string[], wanted: readonly string[], from: number): number {
  for (const reading of LINE_READINGS) {
    const [all, sought] = [lines.map(reading), wanted.map(reading)]
    for (let at = from; at + sought.length <= all.length; at++)
      if (sought.every((line, offset) => all[at + offset] === line)) return at
  }
  return -1
}
