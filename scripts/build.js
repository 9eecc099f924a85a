// Builds lib/ from nothing, so that a deleted source leaves nothing behind. It holds only our own code.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { toJsonSchema } from '@valibot/to-json-schema'
import { build } from 'rolldown'
import { FOR_NODE, importSource } from './import-source.js'
import { inRepo, run } from './toolchain/shell.js'

/** A part holds the files that its pattern names, and all that they import which no earlier part has. */
const PARTS = [
  [
    'core',
    /src\/(?:core\/(?:events\/workspace|judge\/policy|git\/differences|discovery\/rule-files|session-rules|config|discovery\/load|judge\/redact|render\/(?:summary|violations)|git\/repository|tools\/(?:call-events|sample)|session\/session)|node\/platform)\.ts$/,
  ],
  ['cli', /src\/cli\/(?:project|test|version|progress)\.ts$/],
  ['host', /src\/host\/(?:session\/(?:guard|tell)|features\/commands\/usage|files\/git)\.ts$/],
]

/** To import one of its own modules, Node loads all that any of its exports need. That is 40 ms for the few we use. */
const builtinsAsTheyAre = {
  name: 'builtins-as-they-are',
  renderChunk: (code) =>
    code.replace(/^import (\w+)?(?:, )?(\{.*\})? from ("node:.+");$/gm, (_, whole, parts, name) =>
      [whole, parts?.replaceAll(' as ', ': ')]
        .filter(Boolean)
        .map((names) => `const ${names} = process.getBuiltinModule(${name});`)
        .join('\n'),
    ),
}

rmSync(inRepo('lib'), { recursive: true, force: true })
run(process.execPath, [inRepo('node_modules', 'typescript', 'bin', 'tsc')])

// Node spends about a millisecond on each module that it loads, so each way in gets a few large ones.
await build({
  ...FOR_NODE,
  input: {
    index: 'src/index.ts',
    engine: 'src/engine.ts',
    'parts/program': 'src/cli/program.ts',
    'parts/project': 'src/cli/project.ts',
  },
  plugins: [builtinsAsTheyAre],
  output: {
    dir: inRepo('lib'),
    chunkFileNames: 'parts/[name].js',
    minifyInternalExports: false,
    codeSplitting: {
      groups: PARTS.map(([name, test], at) => ({
        name,
        test: (id) => test.test(id.replaceAll('\\', '/')),
        priority: PARTS.length - at,
      })),
    },
    comments: false,
  },
})

/** Builds one CommonJS file. It seldom needs the module that `part` was built from above, and loads `part` for that. */
const buildScript = (input, file, part, { plugins = [], ...output } = {}) =>
  build({
    ...FOR_NODE,
    input,
    // It is only given to `createRequire`, which takes a path as well.
    transform: { define: { 'import.meta.url': '__filename' } },
    plugins: [
      {
        name: 'shared-part',
        resolveId: (name) =>
          basename(name) === `${basename(part, '.js')}.ts` ? { id: part, external: true } : null,
      },
      ...plugins,
    ],
    output: { file: inRepo('lib', file), format: 'cjs', codeSplitting: false, comments: false, ...output },
  })

// An agent waits for a hook at every call, and Node starts sooner on CommonJS.
await buildScript('src/cli/main.ts', 'cli/main.js', '../parts/program.js')
writeFileSync(inRepo('lib', 'cli', 'package.json'), '{ "type": "commonjs" }\n')
chmodSync(inRepo('lib', 'cli', 'main.js'), 0o755)
await buildScript('src/messages/table.ts', 'messages.cjs', '')
const tableOfHooks = {
  name: 'table-of-hooks',
  resolveId: (name, importer) =>
    name === './table.ts' && basename(dirname(importer)) === 'messages'
      ? inRepo('src', 'cli', 'hook', 'table.ts')
      : null,
}
// A script from V8's code cache cannot use `import()`.
await buildScript('src/cli/hook/entry.ts', 'hook.cjs', './parts/project.js', {
  dynamicImportInCjs: false,
  plugins: [tableOfHooks],
})

// The host loads a page's plugin as one script that hands it a factory. One that throws would stop the whole app.
await build({
  cwd: inRepo(),
  input: 'src/client/index.tsx',
  external: /^react/,
  moduleTypes: { '.css': 'text' },
  output: {
    file: inRepo('lib', 'client.cjs'),
    format: 'cjs',
    comments: false,
    postBanner:
      "window.__ModuleLoader__.load({ id: 'dsh-agents-rules', factory(require) { const exports = {}; try {",
    postFooter:
      "return exports } catch (error) { console.warn('dsh-agents-rules:', error); return { apply() {} } } } })",
  },
})

// The built-in rules are stored parsed, and the settings' JSON Schema is made from their validator.
const { parseRule, SettingsFile } = await importSource('core/rules/parse.ts', 'core/settings/validator.ts')
const rules = readdirSync(inRepo('rules'))
  .filter((file) => file.endsWith('.md'))
  .sort()
  .map((file) => {
    const text = readFileSync(inRepo('rules', file), 'utf8')
    return parseRule(file.slice(0, -3), text, { origin: 'builtin', path: `builtin:${file}` }).rule
  })
writeFileSync(
  inRepo('lib', 'builtin-rules.json'),
  `[\n${rules.map((rule) => JSON.stringify(rule)).join(',\n')}\n]\n`,
)

const schema = { title: '.agents/rules.yml', ...toJsonSchema(SettingsFile) }
writeFileSync(inRepo('lib', 'rules.schema.json'), `${JSON.stringify(schema, null, 2)}\n`)
