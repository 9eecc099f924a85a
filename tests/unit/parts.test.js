import { describe, expect, test } from 'vitest'
import { altersParts, hasParts, PARTS, spansOfParts } from '../../src/core/languages/parts.ts'
import { astParser as parser } from '../../src/node/ast-grep.ts'

async function textsIn(path, text, part, isFragment) {
  const spans = await spansOfParts(parser, { paths: [path], text, isFragment }, [part])
  return spans.map(({ start, end }) => text.slice(start, end).trim()).filter(Boolean)
}

/** In `marked`, each «old¦new» is a place that changes. */
function changeOf(path, marked, isFragment) {
  const side = (which) => marked.replace(/«([^¦]*)¦([^»]*)»/g, which)
  return { paths: [path], before: side('$1'), text: side('$2'), isFragment }
}

async function altered(change) {
  const answers = await Promise.all(PARTS.map((part) => altersParts(parser, change, [part])))
  return PARTS.filter((_, at) => answers[at]).join(' ')
}

describe('code, comments and strings divide a file', () => {
  test.for([
    ['a.ts', 'let é: string = `😀${f("b")}c` // d', ['// d'], ['`😀', '"b"', 'c`']],
    ['a.js', '#!/bin/node\nx = /"/ /* a */ + "//"', ['#!/bin/node', '/* a */'], ['"//"']],
    ['a.tsx', 'x = <p id="a">Hi {b}{/* c */}</p>', ['{/* c */}'], ['"a"', 'Hi']],
    ['a.py', 'def f():\n  """Doc."""\n  return f"a{b}" # c', ['"""Doc."""', '# c'], ['f"a', '"']],
    ['a.go', 'package a\n// b\nvar c, d = `{e}`, "$f"', ['// b'], ['`{e}`', '"$f"']],
    ['a.rs', '/// a\nfn b() { c!("{d}", r#"e"#) }', ['/// a'], ['"{d}"', 'r#"e"#']],
    ['a.css', '/* a */ b { content: "{c}" }', ['/* a */'], ['"{c}"']],
    ['A.java', 'class A { /** b */ String c = "{d}"; }', ['/** b */'], ['"{d}"']],
    ['a.c', `char *a = "{b}", c = '{'; // d`, ['// d'], ['"{b}"', "'{'"]],
    ['a.cpp', 'auto a = R"x({b})x"; // c', ['// c'], ['R"x({b})x"']],
    ['a.cs', 'var a = $"b{c}d"; // e', ['// e'], ['$"b', 'd"']],
    ['a.kt', 'val a = "b${c}d" // e', ['// e'], ['"b${', '}d"']],
    ['a.php', '<?php $a = "b $c d"; # e', ['# e'], ['"b', 'd"']],
    ['a.rb', 'a = "b#{c}d" # e', ['# e'], ['"b', 'd"']],
    ['a.sh', `echo "a$(b)c" '$d' # e`, ['# e'], ['"a', 'c"', "'$d'"]],
    ['a.yml', 'a: b # c\nd: "{e}"\nf: 1', ['# c'], ['b', '"{e}"']],
    ['a.json', '{"a": 1}', [], ['"a"']],
    [
      'a.html',
      '<!-- a --><p id="b">c</p><script>d("e") // f\n</script>',
      ['<!-- a -->', '// f'],
      ['"b"', 'c', '"e"'],
    ],
    ['a.vue', '<template><p :a="b">c {{ d }}</p></template><style>/* e */</style>', ['/* e */'], ['c']],
    ['a.svelte', '{#if a < b}<p on:click={() => c} id="d{e}">f</p>{/if}', [], ['"d', '"', 'f']],
  ])('%s', async ([path, text, comments, strings]) => {
    expect(await textsIn(path, text, 'comments')).toEqual(comments)
    expect(await textsIn(path, text, 'strings')).toEqual(strings)
    expect(await spansOfParts(parser, { paths: [path], text }, ['strings', 'code', 'comments'])).toEqual([
      { start: 0, end: text.length },
    ])
  })

  test.for([
    ['a.go', 'case 1:\n\tf("a") // b', '// b'],
    ['a.php', 'f("a"); // b', '// b'],
    ['a.vue', 'f("a") // b', '// b'],
    ['a.py', '    f("a") # b\nelse:', '# b'],
  ])('and a fragment of %s', async ([path, text, comment]) => {
    expect(await textsIn(path, text, 'comments', true)).toEqual([comment])
    expect(await textsIn(path, text, 'strings', true)).toEqual(['"a"'])
  })
})

test.for([
  ['a.ts', 'f(«1¦2») // a', 'code logic'],
  ['a.ts', 'f(1)« ¦ // a»', 'comments'],
  ['a.ts', 'f("«a¦b»")', 'strings logic'],
  ['a.ts', 'f(`a${«b¦c»}`)', 'code logic'],
  ['a.ts', `f(«'a', b)¦\n  "a",\n  b,\n);»`, ''],
  ['a.ts', `f(«'a') // b¦"a"); // c»`, 'comments'],
  ['a.ts', '«¦\uFEFF»f(`a«¦\r»\nb`)', ''],
  ['a.ts', '«¦// a\n»', 'comments'],
  ['a.ts', '«f("a")¦»', 'code strings logic'],
  ['a.tsx', 'x = <p>«a¦b»«¦{/* c */}»</p>', 'comments strings'],
  ['a.py', 'def f():\n«¦  """Doc."""\n»  g()', 'comments'],
  ['a.py', 'if a:\n  b()\n«  ¦»c()', 'code logic'],
  ['a.yml', 'a:\n  b: 1\n«¦  »c: 2', 'code logic'],
  ['a.go', '//go:build «linux¦darwin»\npackage a', 'comments logic'],
  ['a.css', 'a { color: «red¦blue» }', 'code'],
])('in %s, %j alters: %s', async ([path, marked, parts]) => {
  expect(await altered(changeOf(path, marked))).toBe(parts)
})

describe('nothing is narrowed', () => {
  const failing = () => {
    throw new Error('cannot be loaded')
  }
  test.for([
    ['without a grammar', parser, 'a.lua', '-- a'],
    ['without an optional grammar', { ...parser, has: () => false }, 'a.rb', '# a'],
    ['if the parser fails', { ...parser, parse: failing, parseAsync: failing }, 'a.ts', '// a'],
    ['in a huge file', parser, 'a.ts', '// a\n'.repeat(200_000)],
  ])('%s', async ([, own, path, text]) => {
    expect(await spansOfParts(own, { paths: [path], text }, ['code'])).toBeUndefined()
    expect(await altersParts(own, { paths: [path], before: '', text }, ['code'])).toBe(true)
  })

  test('and hasParts says where', () => {
    expect(['ts', 'vue', 'HTML', 'lua', ''].filter((one) => hasParts(parser, one))).toEqual([
      'ts',
      'vue',
      'HTML',
    ])
  })
})

test('a text is parsed once, and a reformat not at all', async () => {
  const parsed = []
  const counting = { ...parser, parse: (language, text) => (parsed.push(text), parser.parse(language, text)) }
  for (const marked of ['f(«1¦2»)', 'f(«2¦3»)', 'f(«1¦3»)', 'g(« ¦»1)'])
    await altersParts(counting, changeOf('a.ts', marked), PARTS)
  expect(parsed.filter(Boolean)).toEqual(['f(1)', 'f(2)', 'f(3)'])
})
