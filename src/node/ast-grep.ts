import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import type * as AstGrep from '@ast-grep/napi'
import type { AstParser } from '../core/conditions/ast/parser.ts'
import { valueAt } from '../core/groups.ts'
import { type Language, LANGUAGES } from '../core/languages/index.ts'
import { safeMarkdown } from '../core/languages/markdown.ts'
import { reasonOf } from '../core/problem.ts'
import { message, type Message, WordedError } from '../messages/index.ts'

const require = createRequire(import.meta.url)
const GRAMMARS = LANGUAGES.filter(({ grammar }) => grammar)

let native: typeof AstGrep | undefined
let registered = false

const SYSTEMS: Record<string, string> = { darwin: 'macOS', linux: 'Linux', win32: 'Windows' }
const MACHINE = `${SYSTEMS[process.platform] ?? process.platform}-${process.arch.toUpperCase()}`
const places = new Map<string, { folder?: string; libraryPath?: string }>()

/**
 * Packages are looked for from this file, so never in a project that only holds rules. Their own `libraryPath` is
 * of no use: TOML's names a file that only an install script makes, and Markdown's prints to standard output.
 */
const placeOf = ({ grammar }: Language) =>
  valueAt(places, grammar?.package ?? '', (name) => {
    try {
      const folder = dirname(require.resolve(name))
      const paths = [join(folder, 'prebuilds', `prebuild-${MACHINE}`, 'parser.so'), join(folder, 'parser.so')]
      return { folder, libraryPath: paths.find(existsSync) }
    } catch {
      return {}
    }
  })

/** A package that everyone should have counts as present, so that `load` reports the broken install. */
function has(language: Language): boolean {
  if (!language.grammar) return true
  const { folder, libraryPath } = placeOf(language)
  return folder ? Boolean(libraryPath) : !language.grammar.isOptional
}

function whyMissing(language: Language): Message {
  const { folder, libraryPath } = placeOf(language)
  const [extension = ''] = language.extensions
  return folder && !libraryPath
    ? message('grammarLacksParser', extension, MACHINE, folder)
    : message('grammarNotInstalled', extension, language.grammar?.package ?? '')
}

function registrationOf(language: Language) {
  const { languageSymbol } = require(language.grammar?.package ?? '') as { languageSymbol: string }
  const { extensions, expando: expandoChar } = language
  return { libraryPath: placeOf(language).libraryPath ?? '', languageSymbol, extensions, expandoChar }
}

function load({ grammar }: Language): typeof AstGrep {
  try {
    native ??= require('@ast-grep/napi') as typeof AstGrep
    if (!registered && grammar) {
      // All in one call, because ast-grep ignores a second.
      native.registerDynamicLanguage(
        Object.fromEntries(GRAMMARS.filter(has).map((one) => [one.name, registrationOf(one)])),
      )
      registered = true
    }
    return native
  } catch (error) {
    throw new WordedError(message('astGrepUnloadable', reasonOf(error).split('\n', 1)[0] ?? ''), {
      cause: error,
    })
  }
}

/** The names of a grammar's fields. Its package lists them among the node types, as JSON or as a declaration. */
export function fieldsOf(language: Language): string[] {
  const file = language.grammar
    ? join(placeOf(language).folder ?? '', 'src', 'node-types.json')
    : join(dirname(require.resolve('@ast-grep/napi')), 'lang', `${language.name}.d.ts`)
  return [...new Set(readFileSync(file, 'utf8').match(/(?<=")(?!children")\w+(?=": \{\s*"multiple")/g))]
}

const readable = ({ name }: Language, source: string) => (name === 'Markdown' ? safeMarkdown(source) : source)

/** Loads the native module on first use. */
export const astParser: AstParser = {
  has,
  whyMissing,
  parse: (language, source) => load(language).parse(language.name, readable(language, source)).root(),
  parseAsync: async (language, source) =>
    (await load(language).parseAsync(language.name, readable(language, source))).root(),
}
