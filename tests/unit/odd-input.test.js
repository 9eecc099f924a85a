// Property tests of the readers of patches, settings, headers' newer keys and git's output.
import { structuredPatch } from 'diff'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blobsIn } from '../../src/core/git/blobs.ts'
import { readGitStatus } from '../../src/core/git/status.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { parseSettings } from '../../src/core/settings/parse.ts'
import { eventsOfCall } from '../../src/core/tools/call-events.ts'
import { bookOf, checkCall, patching, running, workspaceWith, writing } from '../support/judging.js'
import { ruleText } from '../support/rule-text.js'

const madeOf = (pieces, gap = '') =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 20, size: 'max' }).map((chosen) => chosen.join(gap))
const asText = (lines) => lines.map((line) => `${line}\n`).join('')

test('a patch that is made from two texts turns the first into the second', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom('keep', 'keep', 'keep', 'drop', 'add'), {
        minLength: 1,
        maxLength: 30,
        size: 'max',
      }),
      async (fates) => {
        const linesBut = (left) =>
          asText(['first', ...fates.flatMap((fate, at) => (fate === left ? [] : `line ${at}`))])
        const [before, after] = [linesBut('add'), linesBut('drop')]
        const { hunks } = structuredPatch('a', 'a', before, after, '', '', { context: 1 })
        const { name, args } = patching(
          '*** Update File: a',
          ...hunks.flatMap(({ lines }) => ['@@', ...lines]),
        )
        const [change] = await eventsOfCall(name, args, workspaceWith({ a: before }))
        expect(change.text).toBe(after)
      },
    ),
  ))

test('any patch at all is judged, and is blamed only if it has the text', () => {
  const book = bookOf({ condition: 'banned', globs: '*' })
  const markers = [
    'Add File: b',
    'Update File: a',
    'Update File: c',
    'Delete File: a',
    'Move to: a',
    'End of File',
  ]
  const lines = [
    ...markers.map((marker) => `*** ${marker}`),
    '@@',
    '@@ a',
    ' a',
    '-a',
    '+a',
    '+banned',
    '',
    '\r',
  ]
  return fc.assert(
    fc.asyncProperty(madeOf(lines, '\n'), async (patch) => {
      const violations = await checkCall(book, workspaceWith({ a: 'a\na\n' }), patching(patch))
      expect(violations.filter(({ failure }) => failure || !patch.includes('banned'))).toEqual([])
    }),
  )
})

test('any settings file gives sound settings, and problems on lines that it has', () => {
  const pieces = [
    'rules:',
    'sources:',
    'action:',
    'a:',
    ' off',
    ' block',
    ' cursor',
    ' ../x',
    '\n',
    '\n  ',
    '\n  - ',
  ]
  fc.assert(
    fc.property(
      madeOf([...pieces, ...pieces, ' [', ']', ' {', '}', ' &x', ' *x', ' !!set', '? ', '---', '"']),
      (text) => {
        const lines = []
        const { sources, action, rules } = parseSettings(text, (_severity, line) => lines.push(line))
        expect(lines.filter((line) => !(line >= 1 && line <= text.split('\n').length))).toEqual([])
        expect(sources.filter((source) => typeof source !== 'string' || source.startsWith('../'))).toEqual([])
        expect([undefined, 'block']).toContain(action)
        expect(rules.filter(({ setting }) => setting !== 'off' && setting !== 'block')).toEqual([])
      },
    ),
  )
})

test('any values under the newer header keys give a rule that can be judged', () => {
  const keys =
    'command protect allowCommand require requireCommand requireChange before action event pattern conditions inclusion'
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(
        'git push',
        'a*',
        '*',
        '(',
        '',
        ' ',
        '-f',
        'read',
        'bash',
        'file',
        'block',
        true,
        0,
        null,
      ),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('run', 'with', 'pipedTo', 'field', 'operator', 'pattern'), tie('value')),
    ),
  }))
  return fc.assert(
    fc.asyncProperty(fc.dictionary(fc.constantFrom(...keys.split(' ')), value), async (fields) => {
      const header = { globs: '*', ...fields }
      const { problems } = parseRule('r', ruleText(header))
      expect(
        problems.filter(({ line, message }) => !(line >= 1) || /undefined|\[object/.test(message)),
      ).toEqual([])
      for (const call of [running('git push -f | cat > a'), writing('a', 'a')])
        expect(
          (await checkCall(bookOf(header), workspaceWith(), call)).filter(({ failure }) => failure),
        ).toEqual([])
    }),
  )
})

test("git's blobs are read whole, however its output is cut", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.option(madeOf(['\n', 'é', 'ab blob 1\n']))),
      fc.integer({ min: 1, max: 40 }),
      async (texts, size) => {
        const written = (text) =>
          text === null ? 'HEAD:./é missing\n' : `ab blob ${Buffer.byteLength(text)}\n${text}\n`
        const output = Buffer.from(texts.map(written).join(''))
        const chunks = Array.from({ length: Math.ceil(output.length / size) }, (_, at) =>
          output.subarray(at * size, (at + 1) * size),
        )
        const read = []
        for await (const blob of blobsIn(chunks, 50))
          read.push(blob === 'missing' || blob instanceof Uint8Array ? String(blob) : `too large: ${blob.id}`)
        expect(read).toEqual(
          texts.map((text) =>
            text === null ? 'missing' : Buffer.byteLength(text) > 50 ? 'too large: ab' : text,
          ),
        )
      },
    ),
  ))

test("git's status keeps any file's name", () =>
  fc.assert(
    fc.asyncProperty(madeOf([' ', '\n', '#', '? ', '1', 'é', '"', '/']), async (name) => {
      const records = [
        `1 .M N... 100644 100644 100644 aa aa sub/t${name}`,
        `? sub/u${name}`,
        `! sub/i${name}`,
      ]
      const { dirty, ignored } = await readGitStatus({ list: async () => records }, 'sub/')
      expect([...dirty, ...ignored]).toEqual([[`t${name}`, 'aa'], [`u${name}`, undefined], `i${name}`])
    }),
  ))
