import { withUnixLines } from '../text.ts'

const MAX_SLUG = 48
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)$/

/** The rule file in a model's answer, without the words or the code fence around it. */
export function fileIn(answer: string): string {
  const start = Math.max(0, answer.search(/^---[ \t]*\r?$/m))
  const fence = /^(`{3,}|~{3,})[^\n]*\n\s*$(?![^])/m.exec(answer.slice(0, start))?.[1]
  const end = fence ? answer.lastIndexOf(`\n${fence}`) : -1
  return `${withUnixLines(answer.slice(start, end > start ? end : undefined).trim())}\n`
}

/** A draft is untrusted, so its name is reduced to what is a plain file name everywhere. */
export function slugOf(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['rule']
  const slug = words.join('-').slice(0, MAX_SLUG).replace(/-$/, '')
  return RESERVED_ON_WINDOWS.test(slug) ? `${slug}-rule` : slug
}

/** The file with `name` as its only name. */
export function withName(fileText: string, name: string): string {
  return fileText.replace(/^---[ \t]*\n([^]*?)^---[ \t]*$/m, (_, header: string) => {
    const others = header.replace(/^["']?name["']?[ \t]*[:：].*\n(?:[ \t].*\n)*/gim, '')
    return `---\nname: ${name}\n${others}---`
  })
}
