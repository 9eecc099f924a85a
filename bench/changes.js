// What judging a change costs beside judging the whole file, and whether a formatter gets old matches blamed.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { format } from 'prettier'
import { parseRule } from '../lib/engine.js'
import { importSource } from '../scripts/import-source.js'
import { inRepo } from '../scripts/toolchain/shell.js'
import { astRules, regexRules, ruleFile, sourceText, TARGET } from './matching/work.js'
import { medians, ms, verdict } from './measure.js'

const {
  changeEvent,
  Workspace,
  judge,
  judgeAll,
  redact,
  Rulebook,
  eventsOfCall,
  astParser: parser,
} = await importSource(
  'core/events/event.ts',
  'core/events/workspace.ts',
  'core/judge/judge.ts',
  'core/judge/redact.ts',
  'core/judge/rulebook.ts',
  'core/tools/call-events.ts',
  'node/ast-grep.ts',
)

const ROOT = inRepo()
const paths = [TARGET.path]

/** Rules that real code breaks often, with matches of a word, of a line and of many lines. */
const COMMON = [
  { condition: ['[^=!]==[^=]'] },
  { condition: ['\\bthrow new Error\\('] },
  { condition: ['console\\.\\w+\\(.*\\)'] },
  { condition: ['catch\\s*(?:\\(\\w+\\))?\\s*\\{\\s*\\}'] },
  { condition: ['\\bvar\\s+\\w+'] },
  { condition: ['JSON\\.parse\\([^)]*\\)'] },
  { astCondition: ['$A.forEach($$$)'] },
  { astCondition: ['$A ? $B : $C'] },
  { astCondition: ['throw new $E($$$)'] },
  { astCondition: [{ kind: 'for_in_statement' }] },
].map((header, index) => ({ name: `common-${index}`, ...header }))

/** One line for each of those rules, in order, that breaks it. */
const OFFENCES = [
  'planted = left == right',
  'throw new Error("planted")',
  'console.log(planted)',
  'try { planted() } catch {}',
  'var planted',
  'JSON.parse(planted)',
  'planted.forEach(run)',
  'planted = one ? two : three',
  'throw new TypeError(planted)',
  'for (const key in planted) run(key)',
]

const bookOf = (rules) =>
  new Rulebook(
    rules.map((rule) => parseRule(rule.name, ruleFile(rule)).rule),
    ROOT,
    { parser },
  )

async function smallEdit() {
  const lines = sourceText(200_000).split('\n').slice(0, 2000)
  const before = lines.join('\n')
  const args = {
    file_path: TARGET.path,
    old_string: lines.slice(1000, 1010).join('\n'),
    new_string: [...lines.slice(1000, 1009).map((line) => `${line} // edited`), 'var planted'].join('\n'),
  }
  const files = {
    realPath: async () => TARGET.path,
    inspect: async () => ({ type: 'file', size: before.length }),
    readBytes: async () => Buffer.from(before),
  }
  const settings = {
    'no rule matches': [...regexRules(100, before), ...astRules(10)],
    'ten rules have old matches': [...regexRules(94, before), ...astRules(6), ...COMMON],
  }
  for (const [setting, rules] of Object.entries(settings)) {
    const book = bookOf(rules)
    async function edit() {
      const events = await eventsOfCall('edit', args, new Workspace(ROOT, ROOT, files))
      assert.equal(events[0].isFragment, false)
      assert.equal((await judgeAll(book, events)).length, rules.includes(COMMON[0]) ? 1 : 0)
    }
    const times = await medians({ scan: () => judge(book, changeEvent({ paths, text: before })), edit }, 31)
    console.log(`  ${setting}: the whole file ${ms(times.scan)}, a 10-line edit ${ms(times.edit)}`)
    verdict('the edit against the file', times.edit / times.scan, { atMost: 3 })
  }
}

/** Modules of the host and of three of its dependencies. */
function realFiles(count) {
  const installed = inRepo('tests', 'host', 'node_modules', '.pnpm', 'node_modules')
  const all = ['@deepseek-ai', 'express', 'undici', 'ws'].flatMap((name) => {
    const folders = name.startsWith('@')
      ? readdirSync(join(installed, name)).map((one) => join(name, one, 'lib'))
      : [join(name, 'lib')]
    return folders.flatMap((folder) => {
      try {
        return readdirSync(join(installed, folder), { recursive: true }).map((file) =>
          join(installed, folder, file),
        )
      } catch {
        return []
      }
    })
  })
  const texts = all
    .filter((file) => file.endsWith('.js'))
    .sort()
    .map((file) => readFileSync(file, 'utf8'))
  const fitting = texts.filter(({ length }) => length > 3000 && length < 60_000)
  return fitting
    .filter((_, index) => index % Math.max(1, Math.floor(fitting.length / count)) === 0)
    .slice(0, count)
}

async function reformatting() {
  const book = bookOf(COMMON)
  const newIn = async (text, before) =>
    redact(book, await judge(book, changeEvent({ paths: ['a.js'], text, before })))
  const files = realFiles(300)
  const totals = { old: 0, blamed: 0, caught: 0 }
  for (const [index, original] of files.entries()) {
    const before = await format(original, {
      parser: 'babel',
      printWidth: 120,
      semi: false,
      singleQuote: true,
    })
    const after = await format(before, { parser: 'babel', printWidth: 60, useTabs: true })
    const blamed = await newIn(after, before)
    totals.old += (await newIn(before)).length
    totals.blamed += blamed.length
    // Between two statements at the top level, about halfway down.
    const starts = [...after.matchAll(/(?<=^[}\w].*[;}]\n)(?=(?:const|function|class) )/gm)].map(
      (match) => match.index,
    )
    const at = starts[starts.length >> 1] ?? after.length
    const line = after.slice(0, at).split('\n').length
    const kind = index % OFFENCES.length
    const planted = await newIn(`${after.slice(0, at)}${OFFENCES[kind]}\n${after.slice(at)}`, before)
    if (planted.some(({ rule, place }) => rule.name === COMMON[kind].name && place.line === line))
      totals.caught++
  }
  console.log(`  ${files.length} files reformatted: ${totals.blamed} of ${totals.old} old matches blamed`)
  verdict('old matches blamed', (100 * totals.blamed) / totals.old, { atMost: 1, unit: '%' })
  verdict('planted offences blamed, on their line', (100 * totals.caught) / files.length, {
    atLeast: 100,
    unit: '%',
  })
}

export default async function changes() {
  await smallEdit()
  await reformatting()
}
