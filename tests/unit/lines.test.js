import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { linesIn } from '../../src/cli/history/lines.ts'
import { removeFolder, scratchFolder } from '../harness/files.js'
import { zstdFrame } from '../support/recordings.js'

const folder = scratchFolder()
afterAll(() => removeFolder(folder))

function read(...parts) {
  const file = join(folder, 'log')
  writeFileSync(file, Buffer.concat(parts.map((part) => Buffer.from(part))))
  let torn = 0
  return { lines: [...linesIn(file, () => torn++)], torn }
}

test('only a line feed ends a line, and a character may lie across two reads', () => {
  const long = '语'.repeat(50_000)
  expect(read(`a\u2028b\rc\n\n${long}\nend`)).toEqual({ lines: ['a\u2028b\rc', '', long, 'end'], torn: 0 })
})

test('more frames than a stack can hold are all read', () => {
  const lines = Array.from({ length: 10_000 }, (_, at) => `line ${at}`)
  expect(read(...lines.map((line) => zstdFrame(`${line}\n`)))).toEqual({ lines: [...lines, ''], torn: 0 })
})

test('a frame may state its size, repeat a byte, or have several blocks', () => {
  const fiveDashes = [0x28, 0xb5, 0x2f, 0xfd, 0x20, 5, (5 << 3) | 3, 0, 0, 0x2d]
  const long = 'b'.repeat(300_000)
  expect(read(fiveDashes, zstdFrame(`\n${long}\nc`))).toEqual({ lines: ['-----', long, 'c'], torn: 0 })
})

test('a last frame that is cut off anywhere costs only itself', () => {
  const last = zstdFrame('second\n')
  for (let length = 1; length < last.length; length++)
    expect(read(zstdFrame('first\n'), last.subarray(0, length))).toEqual({ lines: ['first', ''], torn: 1 })
})
