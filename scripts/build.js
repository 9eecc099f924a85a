// Builds lib/ from nothing, so that a deleted source leaves nothing behind. It holds only our own code.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { toJsonSchema } from '@valibot/to-json-schema'
import { build } from 'rolldown'
import { FOR_NODE, importSource } from './import-source.js'
import { inRepo, run } from './toolchain/shell.js'

/** A part holds the files that its pattern names, and all that they import which no earlier part has. */
const PLUGIN_PARTS = {
  core: /src\/(?:core\/(?:events\/workspace|judge\/policy|git\/differences|discovery\/rule-files|session-rules|config|discovery\/load|judge\/redact|render\/(?:summary|violations)|git\/repository|tools\/(?:call-events|sample)|session\/session)|node\/platform)\.ts$/,
  host: /src\/host\/(?:session\/(?:guard|tell)|features\/commands\/usage|files\/git)\.ts$/,
}
const PROGRAM_PARTS = {
  core: /src\/cli\/hook\/entry\.ts$/,
  project: /src\/cli\/(?:project|progress)\.ts$/,
}

/** Node spends about a millisecond on each module that it loads, so each way in gets a few large ones. */
const splitInto = (parts) => ({
  minifyInternalExports: false,
  comments: false,
  codeSplitting: {
    groups: Object.entries(parts).map(([name, test], at) => ({
      name,
      test: (id) => test.test(id.replaceAll('\\', '/')),
      priority: Object.keys(parts).length - at,
    })),
  },
})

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

await build({
  ...FOR_NODE,
  input: { index: 'src/index.ts', engine: 'src/engine.ts' },
  plugins: [builtinsAsTheyAre],
  output: { ...splitInto(PLUGIN_PARTS), dir: inRepo('lib'), chunkFileNames: 'parts/[name].js' },
})

// The command line is CommonJS, since Node starts sooner on that and V8's compiled code can be stored for it.
const buildScripts = (input, output, plugins = []) =>
  build({
    ...FOR_NODE,
    input,
    // The URL is only given to `createRequire`, which takes a path as well.
    transform: { define: { 'import.meta.url': '__filename' } },
    plugins,
    output: {
      format: 'cjs',
      comments: false,
      // A script from V8's code cache cannot use `import()`.
      dynamicImportInCjs: false,
      // To decode a source that is not all ASCII would be a twelfth of a hook's work.
      minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
      ...output,
    },
  })

await buildScripts('src/cli/main.ts', { file: inRepo('lib', 'cli', 'main.js') })
writeFileSync(inRepo('lib', 'cli', 'package.json'), '{ "type": "commonjs" }\n')
chmodSync(inRepo('lib', 'cli', 'main.js'), 0o755)
await buildScripts('src/messages/table.ts', { file: inRepo('lib', 'program', 'all-messages.cjs') })
const tableOnDemand = {
  name: 'table-on-demand',
  resolveId(name, importer) {
    if (name === './all-messages.cjs') return { id: name, external: true }
    const isTable = name === './table.ts' && basename(dirname(importer)) === 'messages'
    return isTable ? inRepo('src', 'cli', 'table.ts') : null
  },
}
await buildScripts(
  { hook: 'src/cli/hook/entry.ts', program: 'src/cli/program.ts' },
  {
    ...splitInto(PROGRAM_PARTS),
    dir: inRepo('lib', 'program'),
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name].cjs',
  },
  [tableOnDemand],
)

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

// The built-in rules are stored parsed. The default config and the settings' JSON Schema come from their validators.
const { defaultConfig, parseRule, SettingsFile } = await importSource(
  'core/config.ts',
  'core/rules/parse.ts',
  'core/settings/validator.ts',
)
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

writeFileSync(inRepo('lib', 'default-config.json'), `${JSON.stringify(defaultConfig(), null, 2)}\n`)

const schema = { title: '.agents/rules.yml', ...toJsonSchema(SettingsFile) }
writeFileSync(inRepo('lib', 'rules.schema.json'), `${JSON.stringify(schema, null, 2)}\n`)
