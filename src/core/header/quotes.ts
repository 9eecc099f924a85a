/** The source of a pattern for one quoted string. */
export const QUOTED = String.raw`"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'`

/** A quoted string as its author meant it: in `"\d+"`, a backslash that is no YAML escape stays. */
export function unquote(text: string): string {
  if (/^"[^]*"$/.test(text)) return text.slice(1, -1).replace(/\\(["\\])/g, '$1')
  if (/^'[^]*'$/.test(text)) return text.slice(1, -1).replaceAll("''", "'")
  return text
}

/** Splits at the commas and line breaks that are outside brackets, and takes off quotes of any kind. */
export function splitList(text: string): string[] {
  const items: string[] = []
  let depth = 0
  let start = 0
  for (const { 0: mark, index } of `${text},`.matchAll(/\\.|[,，\n([{}\])]/g)) {
    if ('([{'.includes(mark)) depth++
    else if (')]}'.includes(mark)) depth = Math.max(0, depth - 1)
    else if (mark.length === 1 && (depth === 0 || index === text.length)) {
      items.push(text.slice(start, index))
      start = index + 1
    }
  }
  return [...items, text.slice(start)].map(stripQuotes).filter(Boolean)
}

/** For words and globs, which never hold quotes of their own. Word processors curl them. */
export const stripQuotes = (text: string): string =>
  text
    .trim()
    .replace(/^["'`“”‘’]/, '')
    .replace(/["'`“”‘’]$/, '')
    .trim()
