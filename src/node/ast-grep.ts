import { createRequire } from 'node:module'
import type * as AstGrep from '@ast-grep/napi'
import type { AstParser } from '../core/conditions/ast/parser.ts'
import { reasonOf } from '../core/problem.ts'

const require = createRequire(import.meta.url)
const GRAMMARS = { Python: '@ast-grep/lang-python', Go: '@ast-grep/lang-go', Rust: '@ast-grep/lang-rust' }

let native: typeof AstGrep | undefined
let registered = false

function load(language: string): typeof AstGrep {
  try {
    native ??= require('@ast-grep/napi') as typeof AstGrep
    if (!registered && language in GRAMMARS) {
      // All in one call, because ast-grep ignores a second.
      native.registerDynamicLanguage(
        Object.fromEntries(Object.entries(GRAMMARS).map(([name, id]) => [name, require(id)])),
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
  parse: ({ name }, source) => load(name).parse(name, source).root(),
  parseAsync: async ({ name }, source) => (await load(name).parseAsync(name, source)).root(),
}
