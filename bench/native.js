// `scan` beside a plain Node script, ripgrep and ast-grep, and `test` beside a Node that does nothing.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureInstalled, ensureToolchain } from '../scripts/toolchain/index.js'
import { inRepo } from '../scripts/toolchain/shell.js'
import { removeFolder, scratchFolder, writeFiles } from '../tests/harness/files.js'
import { ruleText } from '../tests/support/rule-text.js'
import { copySources } from './cli/corpus.js'
import { sourceText } from './matching/work.js'
import { medians, ms, verdict } from './measure.js'

const r = String.raw
const PATTERNS = [
  r`: any\b`,
  r`\bas any\b`,
  r`console\.(?:log|debug)\(`,
  r`\bdebugger\b`,
  r`@ts-(?:ignore|nocheck)`,
  r`eslint-disable`,
  r`\b(?:TODO|FIXME)\b`,
  r`\beval\(`,
  r`\.only\(`,
  r`process\.exit\(`,
  r`new Buffer\(`,
  r`\.innerHTML =`,
  r`document\.write\(`,
  r`Math\.random\(\)`,
  r`from ['"]lodash['"]`,
  r`http://localhost:\d+`,
  r`AKIA[A-Z0-9]{16}`,
  r`\bexecSync\(`,
  r`catch \(\w+\) \{\}`,
  r`setTimeout\(\w+, 0\)`,
]
const AST_PATTERNS = [
  'console.log($$$A)',
  'parseInt($A)',
  'eval($A)',
  'JSON.parse(JSON.stringify($A))',
  '$A.forEach(async $F => $B)',
  'new Promise(async ($$$A) => $B)',
  'if ($T) clearTimeout($T)',
  '$A == null',
  '$A ? true : false',
  'await await $A',
]

function programOf(scope, prefix, ...path) {
  const folder = inRepo('bench', 'native', 'node_modules', scope)
  const name = readdirSync(folder).find((one) => one.startsWith(`${prefix}-`))
  return join(folder, name, ...path) + (process.platform === 'win32' ? '.exe' : '')
}

const linesOf = (text) => text.split('\n').filter(Boolean)

export default async function native() {
  ensureInstalled(inRepo('bench', 'native'), 'ripgrep and ast-grep')
  const home = scratchFolder()
  const cwd = join(home, 'project')
  const last = {}
  const run =
    (name, program, ...args) =>
    () => {
      last[name] = spawnSync(program, args, {
        cwd,
        // A variable such as NODE_EXTRA_CA_CERTS would slow every start of Node, the baseline's too.
        env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home },
        encoding: 'utf8',
        maxBuffer: Infinity,
      })
      assert.ok(last[name].status <= 1, last[name].stderr)
    }
  const cli = [inRepo('lib', 'cli', 'main.js')]
  const scan = ['--config', join(home, 'patch.yml'), 'scan', '--json']
  function useRules(headers) {
    removeFolder(join(cwd, '.agents'))
    writeFiles(
      join(cwd, '.agents', 'rules'),
      Object.fromEntries(headers.map((header, n) => [`r${n}.md`, ruleText(header)])),
    )
  }
  const nodes = [...new Set([process.execPath, ensureToolchain().node])].map((node) => ({
    node,
    version: execFileSync(node, ['--version'], { encoding: 'utf8' }).trim(),
  }))
  /** Each peer has a `command`, gives the `placeOf` each line of its output, and may set a target. */
  async function compare(what, rounds, peers) {
    for (const { node, version } of nodes) {
      const runs = Object.entries(peers).map(([name, { command }]) => [name, run(name, ...command(node))])
      const ourRun = run('ours', node, ...cli, ...scan)
      const times = await medians({ ours: ourRun, ...Object.fromEntries(runs) }, rounds)
      const ours = new Set(
        JSON.parse(last.ours.stdout).files.flatMap(({ filePath, matches }) =>
          matches.map(({ line }) => `${filePath}:${line}`),
        ),
      )
      console.log(`  ${what} (${version}): ${ms(times.ours)}, ${ours.size} lines`)
      for (const [name, { placeOf, atMost }] of Object.entries(peers)) {
        const places = linesOf(last[name].stdout).map(placeOf)
        assert.deepEqual(
          ours,
          new Set(places.map((place) => place.replaceAll('\\', '/').replace(/^\.\//, ''))),
        )
        verdict(`against ${name}, ${ms(times[name])}`, times.ours / times[name], { atMost })
      }
    }
  }

  try {
    const { count, bytes } = copySources(join(cwd, 'src'), 4300, 30 * 2 ** 20)
    execFileSync('git', ['init', '--quiet'], { cwd })
    execFileSync('git', ['add', '.'], { cwd, stdio: 'ignore' })
    writeFiles(home, { 'patch.yml': '- { id: agents-rules, config: { ttsr: { builtinRules: false } } }' })
    console.log(`  ${count} files, ${(bytes / 2 ** 20).toFixed(0)} MB`)

    useRules(PATTERNS.map((condition) => ({ condition })))
    await compare('20 regex rules', 15, {
      'a plain script': {
        command: (node) => [node, inRepo('bench', 'native', 'plain-scan.cjs'), ...PATTERNS],
        // The script gives offsets, and is spared the work of counting lines.
        placeOf(line) {
          const [, path, offset] = /^(.*):(\d+)$/.exec(line)
          return `${path}:${readFileSync(join(cwd, path), 'utf8').slice(0, Number(offset)).split('\n').length}`
        },
        atMost: 1.3,
      },
      ripgrep: {
        command: () => [
          programOf('@vscode', 'ripgrep', 'bin', 'rg'),
          '--no-unicode',
          '-n',
          ...PATTERNS.flatMap((one) => ['-e', one]),
          '.',
        ],
        placeOf: (line) => /^.*?:\d+/.exec(line)[0],
      },
    })

    useRules(AST_PATTERNS.map((astCondition) => ({ astCondition })))
    const documents = ['JavaScript', 'TypeScript'].flatMap((language) =>
      AST_PATTERNS.map((pattern, n) =>
        JSON.stringify({ id: `${language}${n}`, language, rule: { pattern } }),
      ),
    )
    const astGrep = [
      programOf('@ast-grep', 'cli', 'ast-grep'),
      'scan',
      '--json=stream',
      '--inline-rules',
      documents.join('\n---\n'),
      '.',
    ]
    const placeOf = ({ file, range }) => `${file}:${range.start.line + 1}`
    await compare('10 AST rules', 7, {
      'ast-grep': { command: () => astGrep, placeOf: (line) => placeOf(JSON.parse(line)), atMost: 1.2 },
    })

    removeFolder(join(cwd, 'src'))
    removeFolder(join(cwd, '.git', 'index'))
    useRules([{ condition: PATTERNS[0], globs: ['src/**'] }])
    for (const { node, version } of nodes) {
      const times = await medians(
        {
          bare: run('bare', node, '-e', '0'),
          test: run('test', node, ...cli, 'test', '-p', 'src/a.ts', 'let x: any'),
        },
        21,
      )
      verdict(
        `test, ${ms(times.test)} against ${ms(times.bare)} for node -e 0 (${version})`,
        times.test / times.bare,
        // The target is for the Node that dsh runs on.
        { atMost: version.startsWith('v24.') ? 2 : undefined },
      )
    }

    const large = sourceText(4.6 * 2 ** 20)
    useRules([...PATTERNS, r`\bconst\b`].map((condition) => ({ condition })))
    writeFiles(cwd, Object.fromEntries(Array.from({ length: 130 }, (_, n) => [`src/${n}.js`, large])))
    run(
      'large',
      process.execPath,
      '--require',
      inRepo('bench', 'cli', 'peak-memory.cjs'),
      ...cli,
      'scan',
      '--summary',
    )()
    verdict('peak memory on 130 files of 4.6 MB', Number(/peak (\S+)/.exec(last.large.stderr)[1]), {
      atMost: 300,
      unit: ' MB',
    })
  } finally {
    removeFolder(home)
  }
}
