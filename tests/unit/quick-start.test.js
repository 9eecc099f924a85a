// The shortcuts that spare a hook a package must give what the package gives.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import fc from 'fast-check'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseLine } from '../../src/core/shell/parse.ts'
import { decodeText } from '../../src/core/source-text.ts'
import { dataFolder } from '../../src/node/data-folder.ts'

const STARTS =
  `git ls cd rm env sudo xargs eval set exit . ./a 2 -p if then else elif fi do done for while until in case esac
  function select coproc time declare typeset local export readonly alias let unset command`.split(/\s+/)

test('a command of bare words is read as the parser reads it', () => {
  const word = fc.oneof(
    fc.constantFrom(...STARTS, 'a=b', 'a+=b', '-c', '--a=b,c', ''),
    fc.string({ unit: fc.constantFrom(...'a1_./:=,@%+-'), minLength: 1, maxLength: 4 }),
  )
  // A space at the end means nothing to the shell, but takes the line to the parser.
  const check = (line) => expect(parseLine(line, 'bash'), line).toEqual(parseLine(`${line} `, 'bash'))
  for (const start of STARTS) for (const rest of ['', ' a', ' a=b c']) check(start + rest)
  fc.assert(fc.property(fc.array(word, { maxLength: 5 }), (words) => void check(words.join(' '))))
})

test('any bytes are decoded as the standard says', () => {
  const mark = fc.constantFrom(
    [],
    [0xef, 0xbb, 0xbf],
    [0xef, 0xbb, 0xbf, 0xef, 0xbb, 0xbf],
    [0xff, 0xfe],
    [0xfe, 0xff],
  )
  fc.assert(
    fc.property(mark, fc.uint8Array(), (first, rest) => {
      const bytes = Buffer.from([...first, ...rest])
      expect(decodeText(bytes)).toBe(legacyHookDecode(bytes))
    }),
  )
})

test.each([
  ['linux', {}, [homedir(), '.local', 'share', 'dsh-agents-rules']],
  ['linux', { XDG_DATA_HOME: '/data' }, ['/data', 'dsh-agents-rules']],
  ['darwin', { XDG_DATA_HOME: '/data' }, [homedir(), 'Library', 'Application Support', 'dsh-agents-rules']],
  ['win32', {}, [homedir(), 'AppData', 'Local', 'dsh-agents-rules', 'Data']],
  ['win32', { LOCALAPPDATA: '/local' }, ['/local', 'dsh-agents-rules', 'Data']],
])('our data folder on %s with %o', (platform, env, names) => {
  expect(dataFolder({ platform, env })).toBe(join(...names))
})
