// Compiles src/ into an emptied lib/, so that a deleted source leaves nothing behind, and parses rules/ into it.
// The settings' JSON Schema is made from their validator.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { toJsonSchema } from '@valibot/to-json-schema'
import { build } from 'esbuild'
import { inRepo, run } from './toolchain/shell.js'

rmSync(inRepo('lib'), { recursive: true, force: true })
run(process.execPath, [inRepo('node_modules', 'typescript', 'bin', 'tsc')])
chmodSync(inRepo('lib', 'cli', 'main.js'), 0o755)

const { parseRule } = await import('../lib/core/rules/parse.js')
const rules = readdirSync(inRepo('rules'))
  .filter((file) => file.endsWith('.md'))
  .sort()
  .map((file) => {
    const text = readFileSync(inRepo('rules', file), 'utf8')
    return parseRule(file.slice(0, -3), text, { origin: 'builtin', path: `builtin:${file}` }).rule
  })
writeFileSync(inRepo('lib', 'builtin-rules.json'), `${JSON.stringify(rules, null, 1)}\n`)

const { SettingsFile } = await import('../lib/core/settings/schema.js')
const schema = { title: '.agents/rules.yml', ...toJsonSchema(SettingsFile) }
writeFileSync(inRepo('lib', 'rules.schema.json'), `${JSON.stringify(schema, null, 2)}\n`)

// The host loads a page's plugin as one script that hands it a factory. One that throws would stop the whole app.
await build({
  absWorkingDir: inRepo(),
  entryPoints: ['src/client/index.tsx'],
  outfile: 'lib/client.js',
  bundle: true,
  format: 'cjs',
  target: 'es2022',
  charset: 'utf8',
  external: ['react'],
  loader: { '.css': 'text' },
  banner: {
    js: "window.__ModuleLoader__.load({ id: 'dsh-agents-rules', factory(require) { const module = {}; try {",
  },
  footer: {
    js: "return module.exports } catch (error) { console.warn('dsh-agents-rules:', error); return { apply() {} } } } })",
  },
})
