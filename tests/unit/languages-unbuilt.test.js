// A machine for which Markdown's and TOML's packages bring no parser: copies of the two lack their prebuilds.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'rolldown'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { FOR_NODE } from '../../scripts/import-source.js'
import { inRepo } from '../../scripts/toolchain/shell.js'

const home = realpathSync(mkdtempSync(join(tmpdir(), 'unbuilt-')))
const scope = join(home, 'node_modules', '@ast-grep')
const UNBUILT = ['lang-markdown', 'lang-toml']

beforeAll(async () => {
  mkdirSync(scope, { recursive: true })
  for (const name of readdirSync(inRepo('node_modules', '@ast-grep'))) {
    const [from, to] = [realpathSync(inRepo('node_modules', '@ast-grep', name)), join(scope, name)]
    if (!UNBUILT.includes(name)) symlinkSync(from, to, 'junction')
    else cpSync(from, to, { recursive: true, filter: (path) => !/(?:prebuilds|parser\.so)$/.test(path) })
    if (name === 'lang-markdown')
      symlinkSync(join(from, '..', 'setup-lang'), join(scope, 'setup-lang'), 'junction')
  }
  const input = {
    parser: 'src/node/ast-grep.ts',
    languages: 'src/core/languages/index.ts',
    messages: 'src/messages/index.ts',
  }
  await build({
    ...FOR_NODE,
    input,
    output: { dir: home, entryFileNames: '[name].mjs', chunkFileNames: '[hash].mjs' },
  })
})
afterAll(() => rmSync(home, { recursive: true }))

/** For a Python, a Markdown and a TOML file, its root's kind or why it has none. Any stray output breaks the JSON. */
function roots() {
  const script = `
    import { astParser as parser } from './parser.mjs'
    import { languageOf } from './languages.mjs'
    import { inEnglish } from './messages.mjs'
    const rootOf = (one) => (parser.has(one) ? parser.parse(one, 'a = 1').kind() : inEnglish(parser.whyMissing(one)))
    console.log(JSON.stringify(['.py', '.md', '.toml'].map(languageOf).map(rootOf)))`
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: home }))
}

test('the other grammars work, and these two say what they lack', () => {
  expect(roots()).toEqual([
    'module',
    ...UNBUILT.map(() => expect.stringContaining('comes with no parser for')),
  ])
})

test.skipIf(process.platform === 'win32' || spawnSync('cc', ['--version']).status !== 0)(
  'the command in the message builds a parser',
  () => {
    for (const message of roots().slice(1)) {
      const [, command, cwd] = /`(.*)` in (.*) and restart/.exec(message)
      expect(spawnSync(command, { cwd, shell: true }).status).toBe(0)
    }
    expect(roots()).toEqual(['module', 'document', 'document'])
  },
  60_000,
)
