import { createRequire } from 'node:module'
import type * as AstGrep from '@ast-grep/napi'
import type { AstParser } from '../core/conditions/ast/parser.ts'
import { valueAt } from '../core/groups.ts'
import { type Language, LANGUAGES } from '../core/languages/index.ts'
import { reasonOf } from '../core/problem.ts'

const require = createRequire(import.meta.url)
const GRAMMARS = LANGUAGES.filter(({ grammar }) => grammar)

let native: typeof AstGrep | undefined
let registered = false

const installed = new Map<string, boolean>()

/** Packages are looked for from this file, so never in a project that only holds rules. */
function isInstalled(name: string): boolean {
  try {
    return Boolean(require.resolve(name))
  } catch {
    return false
  }
}

const has = ({ grammar }: Language): boolean =>
  !grammar?.isOptional || valueAt(installed, grammar.package, isInstalled)

function load({ grammar }: Language): typeof AstGrep {
  try {
    native ??= require('@ast-grep/napi') as typeof AstGrep
    if (!registered && grammar) {
      // All in one call, because ast-grep ignores a second.
      native.registerDynamicLanguage(
        Object.fromEntries(
          GRAMMARS.filter(has).map((one) => [one.name, require(one.grammar?.package ?? '')]),
        ),
      )
      registered = true
    }
    return native
  } catch (error) {
    throw new Error(
      `ast-grep cannot be loaded (${reasonOf(error).split('\n', 1)[0]}). Reinstall the plugin with its optional dependencies.`,
      { cause: error },
    )
  }
}

/** Loads the native module on first use. */
export const astParser: AstParser = {
  has,
  parse: (language, source) => load(language).parse(language.name, source).root(),
  parseAsync: async (language, source) => (await load(language).parseAsync(language.name, source)).root(),
}
