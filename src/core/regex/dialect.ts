import { message, WordedError } from '../../messages/index.ts'

export interface PlainPattern {
  /** Plain JavaScript syntax. */
  source: string
  ignoreCase: boolean
  multiline: boolean
  dotAll: boolean
  unicode: boolean
}

const POSIX_CLASSES = new Map(
  Object.entries({
    alnum: 'A-Za-z0-9',
    alpha: 'A-Za-z',
    ascii: '\\x00-\\x7f',
    blank: ' \\t',
    cntrl: '\\x00-\\x1f\\x7f',
    digit: '0-9',
    graph: '!-~',
    lower: 'a-z',
    print: ' -~',
    punct: '!-\\/:-@\\[-`\\{-~',
    space: '\\t-\\r ',
    upper: 'A-Z',
    word: 'A-Za-z0-9_',
    xdigit: '0-9A-Fa-f',
  }),
)

function expandPosixClasses(source: string): string {
  let inClass = false
  return source.replace(/\\[^]|\[:([a-z]+):\]|[[\]]/g, (token, name?: string) => {
    if (token === '[' || token === ']') inClass = token === '['
    if (name === undefined) return token
    const ranges = POSIX_CLASSES.get(name)
    if (inClass && ranges === undefined) throw new WordedError(message('unknownPosixClass', token))
    if (!inClass && ranges !== undefined) throw new WordedError(message('posixClassOutsideBrackets', token))
    return ranges ?? token
  })
}

/** The letters that follow a backslash, each with the character after it. */
export const escapesIn = (source: string): string[] =>
  [...source.matchAll(/\\([^])(?=([^]?))/g)].map(([, letter = '', next = '']) => letter + next)

/** Turns what rule authors write, with leading flags and POSIX classes, into JavaScript's syntax. */
export function readDialect(pattern: string): PlainPattern {
  const flags = /^(?:\(\?[ims]+\))+/.exec(pattern)?.[0] ?? ''
  const source = pattern.slice(flags.length)
  return {
    source: source.includes('[:') ? expandPosixClasses(source) : source,
    ignoreCase: flags.includes('i'),
    multiline: flags.includes('m'),
    dotAll: flags.includes('s'),
    unicode: /\\[pPu]\{/.test(source) && escapesIn(source).some((escape) => /^[pPu]\{$/.test(escape)),
  }
}
