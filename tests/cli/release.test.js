import { spawnSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { losses } from '../release/compare.js'
import { observeCommand, projectWithSession } from '../release/observe-cli.js'
import { observeConfig, observeEngine, observeExports } from '../release/observe-library.js'
import { hasRecording, inRelease, readLog, readRecording, RELEASES } from '../release/recordings.js'
import { spawnCli } from '../support/cli.js'

const checkout = inRepo()

const observed = new Map()

/** Most commands are in several recordings. Each runs once, and its output is held to all of them. */
function observeOnce(fixture, command) {
  const key = JSON.stringify([fixture, { ...command, result: undefined }])
  if (!observed.has(key)) observed.set(key, observeCommand(checkout, fixture, command, spawnCli))
  return observed.get(key)
}

describe.for(RELEASES)('as in %s', (version) => {
  const { fixtures, commands } = readRecording(version, 'cli.json')

  for (const command of commands) {
    const line = [command.before, command.args].flatMap((words) => words?.join(' ') ?? []).join(', then ')
    test(`${line} (${command.fixture} project)`, () => {
      expect(losses(command.result, observeOnce(fixtures[command.fixture], command))).toEqual([])
    })
  }

  for (const command of hasRecording(version, 'history.json') ? readRecording(version, 'history.json') : []) {
    test(`${command.args.join(' ')} (stored session)`, () => {
      const fixture = projectWithSession(readRecording(version, 'session.json').home, readLog(version))
      expect(losses(command.result, observeCommand(checkout, fixture, command, spawnCli))).toEqual([])
    })
  }

  test.for(readRecording(version, 'exports.json'))('exports of $specifier', async ({ specifier, result }) => {
    expect(losses(result, await observeExports(checkout, specifier))).toEqual([])
  })

  test.for(readRecording(version, 'engine.json'))('engine: $title', async (watch) => {
    expect(losses(watch.result, await observeEngine(checkout, watch))).toEqual([])
  })

  test.for(readRecording(version, 'config.json'))('config: $title', async ({ config, result }) => {
    expect(losses(result, await observeConfig(checkout, config))).toEqual([])
  })

  test('a program that uses every exported type compiles', () => {
    const tsc = inRepo('node_modules', 'typescript', 'bin', 'tsc')
    const flags = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext']
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [tsc, ...flags, '--types', 'node', inRelease(version, 'consumer.ts')],
      { cwd: checkout, encoding: 'utf8' },
    )
    expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: '' })
  })
})

describe('the comparison with a recording', () => {
  const recorded = { status: 0, matches: [{ line: 1 }], problems: [{ line: 2 }] }

  test('allows new fields, and more problems', () => {
    const now = {
      status: 0,
      matches: [{ line: 1, endLine: 1 }],
      problems: [{ line: 1 }, { line: 2, code: 'new' }],
      more: true,
    }
    expect(losses(recorded, now)).toEqual([])
  })

  test.for([
    ['a changed value', { status: 1 }],
    ['a changed type', { status: '0' }],
    ['a lost field', { matches: [{}] }],
    ['a lost match', { matches: [] }],
    ['one more match', { matches: [{ line: 1 }, { line: 5 }] }],
    ['a lost problem', { problems: [{ line: 3 }] }],
    ['a lost list', { problems: undefined }],
  ])('reports %s', ([, change]) => {
    expect(losses(recorded, { ...recorded, ...change })).toHaveLength(1)
  })
})
