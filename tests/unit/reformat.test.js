import { format } from 'prettier'
import { describe, expect, test } from 'vitest'
import { changeEvent } from '../../src/core/events/event.ts'
import { ALL_EXCEPTIONS } from '../../src/core/events/exceptions.ts'
import { judge } from '../../src/core/judge/judge.ts'
import { isReformat } from '../../src/core/judge/reformat.ts'
import { bookOf } from '../support/judging.js'

const ANY = { condition: ': any\\b' }
const EVAL = { condition: 'eval\\(.*' }
const LOG = { astCondition: 'console.log($$$)' }
const EXCEPTION = '// agents-rules-ignore r0: the library is untyped'
const PARAMETERS = 'customerIdentifier: string, shippingAddress: Address, payload: any'
const SIGNATURE = `${EXCEPTION}\nexport function send(${PARAMETERS}): void {}\n`
const LONG_EVAL = "eval('first part of the program' + secondPartOfTheProgram + 'the third part', 1.50)\n"

/** The lines on which the change has a new match. */
async function blamed(header, before, text) {
  const event = { ...changeEvent({ paths: ['a.ts'], before, text }), exceptions: ALL_EXCEPTIONS }
  const findings = await judge(bookOf(header), event)
  return findings.map(
    ({ span }) => text.slice(0, span.start).split('\n').at(-1).trim() + text.slice(span.start, span.end),
  )
}

async function formatted(text, filepath = 'a.ts') {
  const after = await format(text, { filepath })
  expect(after).not.toBe(text)
  return after
}

describe('a match that Prettier rewrites is old', () => {
  test.for([
    ['a wrapped signature under an exception', ANY, SIGNATURE, 'let more: any'],
    ['a respelled number', LOG, 'console.log(1.50, .5, 1E+3, 0XAB, 2.0)\n', 'console.log(1.5)'],
    ['a wrapped line', EVAL, LONG_EVAL, 'eval(more)'],
    ['joined lines', EVAL, 'eval(\n  first,\n  second\n)\n', 'eval(more)'],
    ['a line that is split into two matches', EVAL, 'eval(one); eval(two)\n', 'eval(one)'],
  ])('%s, but one more is new', async ([, header, before, more]) => {
    const after = await formatted(before)
    expect(await blamed(header, before, after)).toEqual([])
    expect(await blamed(header, before, `${after}${more}\n`)).toHaveLength(1)
  })

  test('a signature that has gained a parameter, and so is wrapped', async () => {
    const after = await formatted(SIGNATURE.replace('payload', 'quantity: number, payload'))
    expect(await blamed(ANY, SIGNATURE, after)).toEqual([])
  })
})

describe('a new match does not pass for a rewritten one', () => {
  test('in a signature that is wrapped', async () => {
    const after = await formatted(SIGNATURE.replace(': Address', ': any'))
    expect(await blamed(ANY, SIGNATURE, after)).toEqual(['shippingAddress: any'])
  })

  test('in a signature that is wrapped and loses its exception', async () => {
    const after = await formatted(SIGNATURE.replace(EXCEPTION, ''))
    expect(await blamed(ANY, SIGNATURE, after)).toEqual(['payload: any'])
  })

  test.for([
    [
      'below an excused match that is mended',
      ANY,
      `${EXCEPTION}\nlet a: any\n`,
      `${EXCEPTION}\nlet a: Row\nlet b: any\n`,
    ],
    ['with other arguments, wrapped', EVAL, LONG_EVAL, 'eval(\n  input,\n)\n'],
    ['with another number', LOG, 'console.log(1.50)\n', 'console.log(1.05)\n'],
    [
      'with the first word of the next line',
      EVAL,
      'eval(code)\ninput = 1\n',
      'eval(code + input)\ninput = 1\n',
    ],
    ['with the next statement in it', LOG, 'console.log(user)\nsecret()\n', 'console.log(user, secret())\n'],
  ])('%s', async ([, header, before, after]) => {
    expect(await blamed(header, before, after)).toHaveLength(1)
  })
})

describe('a reformat', () => {
  test.for([
    [
      'a.ts',
      `${SIGNATURE}${LONG_EVAL}type Way = 'by sea and then by rail' | 'by air and then by road' | 'on foot all the way there'`,
    ],
    [
      'a.js',
      "const o = {'a': 1.0, b: x => `${x+1}'`, ...c ? d : e}\nif (a || b && c) run(/'/, 'it\\'s') // Why.",
    ],
    [
      'a.jsx',
      "const page = <p className='wide'>It's {count} of the things that you have put into your cart</p>",
    ],
    ['a.css', "a.b>c{color:#FFF;margin:0 .50em;content:'x'}"],
    ['a.yml', "jobs:\n    steps:\n    - run: 'make'\n      with: {a: 1}\n    - run: test\n"],
    ['a.json', '{"a":[1,2],\n"b":{}}'],
    ['a.md', '#  Title\nText'],
  ])('is what Prettier makes of %s', async ([path, before]) => {
    expect(isReformat({ paths: [path], before, text: await formatted(before, path) })).toBe(true)
  })

  test('may change the width of indentation in Python', () => {
    const [before, text] = [
      "if a:\n  f('x', 1)\ng()\n",
      'if a:\n    f(\n        "x",\n        1,\n    )\ng()\n',
    ]
    expect(isReformat({ paths: ['a.py'], before, text })).toBe(true)
  })

  test.for([
    ['a.js', 'x = (a + b) * c', 'x = a + b * c'],
    ['a.js', 'x = (a || b) && c', 'x = a || b && c'],
    ['a.js', 'x = ((a || b)) && c', 'x = a || b && c'],
    ['a.js', 'x = (a ? b : c) || d', 'x = a ? b : c || d'],
    ['a.js', 'x = !(a && b)', 'x = !a && b'],
    ['a.js', 'x = f?.(a)', 'x = f?.a'],
    ['a.js', 'x = run', 'x = run()'],
    ['a.js', 'if (a) b()', 'if (a); b()'],
    ['a.js', 'return a', 'return\na'],
    ['a.js', 'x = 10', 'x = 1.0'],
    ['a.js', 'x = a == b', 'x = a === b'],
    ['a.js', 'run("rm -r /tmp")', 'run("rm -r / tmp")'],
    ['a.js', "x = '${a}'", 'x = `${a}`'],
    ['a.js', '// Check.\ncheck()', '// Check. check()'],
    ['a.py', 'x = (a,)', 'x = (a)'],
    ['a.py', 'if a:\n    b()\n    c()', 'if a:\n    b()\nc()'],
    ['a.yml', 'a:\n  b: 1\nc: 2', 'a:\n  b: 1\n  c: 2'],
    ['a.yml', 'python: 3.10', 'python: 3.1'],
    ['a.css', '.a .b {}', '.a.b {}'],
    ['a.sh', "echo '$a'", 'echo "$a"'],
  ])('is no change of meaning: in %s, %j to %j', ([path, before, text]) => {
    expect(isReformat({ paths: [path], before, text })).toBe(false)
  })
})
