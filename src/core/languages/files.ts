/** Which languages a file holds. A page or a component holds scripts too. */
import { message, type Message } from '../../messages/index.ts'
import { type Language, languageOf } from './index.ts'

export const WITH_SCRIPTS = /\.(?:html?|vue|svelte)$/i
/** Each part also ends at the text's end, so that nothing is searched twice. */
const COMMENT_OR_SCRIPT =
  /<!--[^]*?(?:-->|$)|(<script(?=[\s>])(?:[^>"']+|"[^"]*"?|'[^']*'?)*(?:>|$))([^]*?)(?:<\/script\s*>|$)/gi
const DATA_TYPE =
  /\stype\s*=\s*(?!["']?(?:module\b|(?:text|application)\/(?:java|type|ecma)script)|""|''|\s)/i

/** A text to parse. Its offsets are those of the file. */
export interface Code {
  language: Language
  text: string
}

function scriptsIn(page: string): Code[] {
  let [text, extension] = ['', 'js']
  for (const { 1: tag, 2: script = '', index } of page.matchAll(COMMENT_OR_SCRIPT)) {
    if (!tag || DATA_TYPE.test(tag)) continue
    extension = /\blang\s*=\s*["']?(tsx?)/i.exec(tag)?.[1] ?? extension
    // What lies between scripts becomes blanks, after a line break that ends any comment.
    text = `${text}\n`.padEnd(index + tag.length) + script
  }
  const language = languageOf(`.${extension}`)
  return language && text ? [{ language, text }] : []
}

export function codeIn(paths: readonly string[], text: string): Code[] {
  const language = paths.map(languageOf).find(Boolean)
  return [
    ...(language ? [{ language, text }] : []),
    ...(paths.some((path) => WITH_SCRIPTS.test(path)) ? scriptsIn(text) : []),
  ]
}

/** The languages that a file with this extension may hold. */
export const languagesIn = (extension: string): Language[] =>
  [extension, ...(WITH_SCRIPTS.test(`.${extension}`) ? ['ts', 'tsx', 'js'] : [])].flatMap(
    (one) => languageOf(`.${one}`) ?? [],
  )

/** The extensions that a glob ends in. `undefined` stands for any. */
export function extensionsOf(glob = ''): (string | undefined)[] {
  const endings = /\.\{([\w., ]+)\}$/.exec(glob)?.[1]?.split(/\s*,\s*/) ?? [/\.(\w+)$/.exec(glob)?.[1]]
  return endings.map((ending) => ending?.split('.').at(-1))
}

export const listOfExtensions = (extensions: (string | undefined)[]): Message =>
  message(
    'list',
    extensions.map((extension) => `.${extension}`),
  )
