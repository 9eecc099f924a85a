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
    ['a.sh', 'if a; then\nb  c\nfi', 'if a; then\n\n\tb \\\n\t\tc \nfi\n'],
    ['Makefile', 'a:  b\n\tc\nd:', '\uFEFFa: b\r\n\tc\r\n\r\nd:\r\n'],
    ['a.hs', 'f = do\n  a\n  b', '\nf = do\n    a\n    b\n'],
    ['a.md', "It's one line, isn't it?\n- a\n  - b", "It's one\nline, isn't it?\n\n- a\n    - b"],
    ['a.rb', 'def a\nb=c(1,2)\nend', 'def a\n  b = c(\n    1,\n    2\n  )\nend'],
    ['a.toml', 'a=[1,2]', 'a = [\n  1,\n  2,\n]\n'],
    ['a.sql', 'select a,b from c', 'select a, b\n  from c'],
    ['a.yml', 'a: |\n    b\n      c\nd: 1', 'a: |\n  b\n    c\n\nd: 1'],
    ['a.go', "x:=`a\n b`+f('\"',1)", "x := `a\r\n b` + f('\"', 1)"],
    ['a.py', 'def f():\n  """A.\n  B."""', 'def f():\n    """A.\n    B.\n    """'],
    ['a.js', 'x = css`\na:b;`', 'x = css`\n  a: b;\n`'],
  ])('is white space without meaning: in %s, %j to %j', ([path, before, text]) => {
    expect(isReformat({ paths: [path], before, text })).toBe(true)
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
    ['a.sh', 'rm a b', 'rm ab'],
    ['a.sh', 'a=1', 'a = 1'],
    ['a.sh', 'cd a\nrm b', 'cd a rm b'],
    ['a.sh', 'rm a \\\n  b', 'rm a \\ \n  b'],
    ['a.sh', 'echo "a b"', 'echo "a  b"'],
    ['a.sh', 'cat <<EOF\na\nEOF', 'cat <<EOF\n  a\nEOF'],
    ['a.sh', 'cat <<EOF\na\nEOF', 'cat <<EOF\na\n  EOF'],
    ['Makefile', 'a:\n\tb', 'a:\n    b'],
    ['a.hs', "f x' = do\n  a\n  b", "f x' = do\n  a\n    b"],
    ['a.sass', '.a\n  .b\n    c: d', '.a\n.b\n  c: d'],
    ['a.pug', 'ul\n  li\n  li', 'ul\n  li\nli'],
    ['a.coffee', 'if a\n  b\n  c', 'if a\n  b\nc'],
    ['a.nim', 'if a:\n  b\nc', 'if a:\n  b\n  c'],
    ['a.fs', "let f (x: 'a) =\n  b\nc", "let f (x: 'a) =\n  b\n  c"],
    ['a.md', '- a\n- b', '- a\n  - b'],
    ['a.md', '```\na\nb\n```', '```\na b\n```'],
    ['a.rb', 'puts\na', 'puts a'],
    ['a.sql', 'select a b', 'select ab'],
    ['a.sql', "select 'a b'", "select 'a  b'"],
    ['a.yml', 'run: rm -r /tmp', 'run: rm -r / tmp'],
    ['a.yml', 'a: 1', 'a:1'],
    ['a.yml', "run: echo '$a'", 'run: echo "$a"'],
    ['a.yml', 'a: |\n  b\n  c', 'a: |\n  b\n\n  c'],
    ['a.go', 'x := `a b`', 'x := `a  b`'],
    ['a.go', 'x := `a\nb`', 'x := `a\n\tb`'],
    ['a.go', '//go:embed a', '// go:embed a'],
    ['a.py', 'x = """a\nb"""', 'x = """a\n  b"""'],
    ['a.js', 'x = `a\nb`', 'x = `a\n  b`'],
    ['a.rs', 'let x = "a\nb";', 'let x = "a\n  b";'],
    ['a.rs', 'let x = r#"a" b"#;', 'let x = r#"a"  b"#;'],
    ['A.java', 'x = """\n  a b\n  """;', 'x = """\n  a  b\n  """;'],
    ['a.php', "$x = 'a b';", "$x = 'a  b';"],
    ['a.c', '#define A(x)', '#define A (x)'],
  ])('is no change of meaning: in %s, %j to %j', ([path, before, text]) => {
    expect(isReformat({ paths: [path], before, text })).toBe(false)
  })
})
