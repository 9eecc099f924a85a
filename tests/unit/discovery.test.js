import { basename, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { Config } from '../../src/core/config.ts'
import { loadSnapshot } from '../../src/core/discovery/load.ts'
import { findProjectRoot } from '../../src/core/discovery/places.ts'
import { memoryPort } from '../support/memory-port.js'

const place = { cwd: resolve('/p'), root: resolve('/p') }
const platform = { home: resolve('/home') }
const load = (port, config = {}, signal) =>
  loadSnapshot(port, place, Config['~standard'].validate(config).value, platform, { signal })
const inRules = (files, read) =>
  memoryPort(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`/p/.agents/rules/${name}`, text])),
    read,
  )

test('with no marker anywhere, the root is the cwd', async () => {
  expect(await findProjectRoot(memoryPort({ '/a/b/c.txt': '' }), '/a/b', ['.git'])).toBe(resolve('/a/b'))
})

test('a name is the path below the folder, without its extension', async () => {
  const { rules } = await load(inRules({ 'api/errors.MD': 'x', 'a.b.mdc': 'x' }))
  expect(rules.map(({ name }) => name)).toEqual(['a.b', 'api/errors'])
})

test('a global and a project rule of one name both load', async () => {
  const { rules } = await load(memoryPort({ '/home/.agents/rules/a.md': 'x', '/p/.agents/rules/a.md': 'x' }))
  expect(rules.map(({ origin }) => origin)).toEqual(['global', 'project'])
})

const EVERYWHERE = {
  '/home/.agents/rules/a.md': 'a',
  '/home/.claude/rules/b.md': 'b',
  '/home/.omp/agent/rules/c.md': 'c',
  '/home/pack/d.md': 'd',
  '/p/.agents/rules/e.md': 'e',
  ...Object.fromEntries(
    [
      '.omp/rules',
      '.claude/rules',
      '.cursor/rules',
      '.windsurf/rules',
      '.agent/rules',
      '.github/instructions',
      '.clinerules',
      'team',
    ].map((folder, n) => [`/p/${folder}/${n}.md`, folder]),
  ),
}

test('sources are read only when asked for, after the default of the same origin', async () => {
  const names = async (sources) =>
    (await load(memoryPort(EVERYWHERE), { sources })).rules.map(({ name }) => name).join('')
  expect(await names([])).toBe('ae')
  expect(await names(['team', 'omp', 'claude', 'cursor', 'windsurf', 'copilot', 'cline', '~/pack'])).toBe(
    'acbde70123456',
  )
})

test('a shared pack that is missing is a problem, and a missing project folder is not', async () => {
  const { problems } = await load(memoryPort({}), { sources: ['~/pack', 'team', 'cursor'] })
  expect(problems).toMatchObject([{ path: '~/pack', message: expect.stringContaining('does not exist') }])
})

test('a synced copy loads once, and a namesake that differs loads too', async () => {
  const port = memoryPort({
    '/p/.agents/rules/a.md': 'Same.',
    '/p/.cursor/rules/a.mdc': '---\nglobs: **\n---\nSame.',
    '/p/.github/instructions/a.instructions.md': 'Same.',
    '/p/.claude/rules/a.md': 'Other.',
    '/p/.omp/rules/a.md': '---\ncondition: x\n---\nSame.',
  })
  const { rules, problems } = await load(port, { sources: ['cursor', 'copilot', 'claude', 'omp'] })
  expect(rules.map(({ path }) => path.split('/')[0])).toEqual(['.agents', '.claude', '.omp'])
  expect(problems).toEqual([])
})

test('files past the 10,000th are skipped with one problem', async () => {
  const files = Array.from({ length: 10_005 }, (_, n) => [`${n % 2 ? 'a' : 'b'}/${100_000 + n}.md`, 'x'])
  const { rules, problems } = await load(inRules(Object.fromEntries(files)))
  expect(rules).toHaveLength(10_000)
  expect(problems).toMatchObject([{ severity: 'error', message: expect.stringContaining('10000 files') }])
})

test('folders past the 32nd level are skipped with a problem', async () => {
  const { rules, problems } = await load(
    inRules({ [`${'d/'.repeat(32)}in.md`]: 'in', [`${'d/'.repeat(33)}out.md`]: 'out' }),
  )
  expect(rules.map(({ body }) => body)).toEqual(['in'])
  expect(problems).toMatchObject([{ message: expect.stringContaining('32 folders deep') }])
})

test('an oversized file is never read, and an unreadable one costs only itself', async () => {
  const asked = []
  const port = inRules({ 'big.md': 'x'.repeat(11), 'locked.md': 'x', 'ok.md': 'x' }, (path, bytes) => {
    asked.push(basename(path))
    return path.endsWith('locked.md') ? Promise.reject(new Error('EACCES')) : bytes
  })
  const { rules, oversized, problems } = await load(port, { maxFileBytes: 10 })
  expect(asked).toEqual(['locked.md', 'ok.md'])
  expect(rules.map(({ name }) => name)).toEqual(['ok'])
  expect(oversized).toEqual(['.agents/rules/big.md'])
  expect(problems.map(({ path }) => path)).toEqual(['.agents/rules/big.md', '.agents/rules/locked.md'])
})

test('invalid bytes load with a warning, and NUL characters do not load', async () => {
  const files = {
    'latin1.md': Buffer.from('One\ncaf\xe9', 'latin1'),
    'no-bom.md': Buffer.from('Hi', 'utf16le'),
  }
  const { rules, problems } = await load(inRules(files))
  expect(rules.map(({ body }) => body)).toEqual(['One\ncaf\uFFFD'])
  expect(problems).toMatchObject([
    { severity: 'warning', line: 2, message: expect.stringContaining('UTF-8') },
    { severity: 'error', message: expect.stringContaining('NUL') },
  ])
})

test('an abort stops the reading and yields no snapshot', async () => {
  const files = Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`${n}.md`, 'x']))
  const abort = new AbortController()
  let reads = 0
  const port = inRules(files, (_path, bytes) => {
    if (++reads === 5) abort.abort()
    return bytes
  })
  await expect(load(port, {}, abort.signal)).rejects.toThrow('aborted')
  expect(reads).toBe(5)
})
