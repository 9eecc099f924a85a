// One judge serves every front end. Generated rules and changes go through each of them.
import fc from 'fast-check'
import { expect } from 'vitest'
import { runTrial } from '../../src/core/report/trial.ts'
import { ALL } from '../support/all.js'
import { test } from '../support/cli.js'
import { ruleText } from '../support/enforcing.js'
import {
  bookOf,
  checkCall,
  sessionOf,
  editing,
  patching,
  streamCall,
  workspaceWith,
  writing,
} from '../support/judging.js'

const CASES = ALL ? 400 : 120

const line = fc.constantFrom(
  'let a: any',
  '  let a: any',
  'let b: anyRow',
  'let c: Order',
  'eval(a)',
  'eval( a );',
  'eval(b)',
  'run("eval(a)")',
  'try {',
  '} catch {',
  '}',
  '// TODO 🚀',
  'a = a',
  'a = b',
  '',
)
const lines = (maxLength) => fc.array(line, { maxLength })

const condition = fc.constantFrom(
  ': any\\b',
  'eval\\(.*\\)',
  'catch \\{\\s*\\}',
  '(?m)^let',
  '(?m)any$',
  '(\\w) = \\1',
  '(?s)TODO.*eval',
  '(?<!")eval',
  '[^\\x00-\\x7F]',
  'Order(?![^]*catch)',
)
const astCondition = fc.constantFrom('eval($A)', '$A = $A', { kind: 'catch_clause' })
const header = fc
  .record(
    {
      condition: fc.uniqueArray(condition, { minLength: 1, maxLength: 2 }),
      astCondition,
      scope: fc.constantFrom('tool', 'tool:write, tool:edit', 'tool(*.py)', 'text'),
      redact: fc.boolean(),
    },
    { requiredKeys: [] },
  )
  .filter((keys) => keys.condition ?? keys.astCondition)

const change = fc.record({
  header,
  isNew: fc.integer({ min: 0, max: 4 }).map((number) => number === 0),
  above: lines(4),
  removed: lines(3),
  added: lines(3),
  below: lines(4),
  tool: fc.constantFrom('write', 'write, path last', 'edit', 'patch'),
  pieceSize: fc.integer({ min: 1, max: 12 }),
})

const asText = (...parts) =>
  parts
    .flat()
    .map((one) => `${one}\n`)
    .join('')

function caseOf({ isNew, above, removed, added, below, tool, pieceSize, ...rest }, index) {
  const path = `case-${index}/a.ts`
  // A line of its own keeps the edit's old text unique, and the file from looking like another.
  const mark = `// case ${index}`
  const after = asText(above, mark, added, below)
  const before = isNew ? undefined : asText(above, mark, removed, below)
  const hunk = [` ${mark}`, ...removed.map((one) => `-${one}`), ...added.map((one) => `+${one}`)]
  const calls = {
    write: writing(path, after),
    'write, path last': { name: 'write', args: { content: after, file_path: path } },
    edit: editing(path, asText(mark, removed), asText(mark, added)),
    patch: patching(`*** Update File: ${path}`, '@@', ...hunk),
  }
  const call = calls[isNew && !tool.startsWith('write') ? 'write' : tool]
  return { header: { ...rest.header, globs: [`case-${index}/**`] }, path, before, after, call, pieceSize }
}

test('a live stream, the last check, test and scan --changed agree, and every early hit is final', async ({
  user,
}) => {
  const cases = fc.sample(change, { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: CASES }).map(caseOf)
  const filesWith = (side) =>
    Object.fromEntries(cases.filter((one) => one[side] !== undefined).map((one) => [one.path, one[side]]))
  user.rules(Object.fromEntries(cases.map((one, index) => [`${index}.md`, ruleText(one.header)])))
  user.write(filesWith('before'))
  user.git('add', '.')
  user.git('commit', '-m', 'Before')
  user.write(filesWith('after'))
  const scanned = new Map(
    user
      .run('scan --json --changed')
      .json()
      .files.map(({ filePath, matches }) => [filePath, matches]),
  )

  const seen = { early: 0, late: 0, quiet: 0 }
  for (const one of cases) {
    const { path, before, after, call, pieceSize } = one
    const book = bookOf(one.header)
    const workspace = () => workspaceWith(before === undefined ? {} : { [path]: before })
    const { early, end } = await streamCall(book, workspace(), call, pieceSize)
    const checked = await checkCall(book, workspace(), call)
    const { fired } = await runTrial(sessionOf(book), {
      source: 'tool',
      paths: [path],
      text: after,
      was: before,
    })
    const placesOf = (hits = []) => [
      ...new Set(hits.map(({ place, line, column }) => JSON.stringify(place ?? { line, column }))),
    ]
    const inScan = placesOf(scanned.get(path))
    const about = JSON.stringify(one)
    expect(placesOf(fired[0]?.hits), about).toEqual(inScan)
    expect([early.length + end.length, checked.length], about).toEqual(inScan.length > 0 ? [1, 1] : [0, 0])
    expect(inScan, about).toEqual(expect.arrayContaining(placesOf(checked)))
    seen[early.length > 0 ? 'early' : end.length > 0 ? 'late' : 'quiet']++
  }
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(CASES / 40)
})
