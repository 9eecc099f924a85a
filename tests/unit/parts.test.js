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
    ['a.css', '/* a */ b { content: "$c" }', ['/* a */'], ['"$c"']],
    ['A.java', 'class A { /** b */ String c = "{d}"; }', ['/** b */'], ['"{d}"']],
    ['a.c', `char *a = "{b}", c = '{'; // d`, ['// d'], ['"{b}"', "'{'"]],
    ['a.cpp', 'auto a = R"x({b})x"; // c', ['// c'], ['R"x({b})x"']],
    ['a.cs', 'var a = $"b{c}d"; // e', ['// e'], ['$"b', 'd"']],
    ['a.kt', 'val a = "b${c}d" // e', ['// e'], ['"b${', '}d"']],
    ['a.php', '<?php $a = "b $c d"; # e', ['# e'], ['"b', 'd"']],
    ['a.rb', 'a = "b#{c}d" # e', ['# e'], ['"b', 'd"']],
    ['a.sh', `echo "a$(b)c" '$d' # e`, ['# e'], ['"a', 'c"', "'$d'"]],
    ['a.yml', 'a: b # c\nd: "{e}"\nf: 1', ['# c'], ['b', '"{e}"']],
    ['a.toml', `"a" = 'b' # c\nd = ["{e}\\n#", """f""", 1]`, ['# c'], ["'b'", '"{e}\\n#"', '"""f"""']],
    ['a.sql', `select 'a--''b', "c", 1, E'd' /* e */ from f --g`, ['/* e */', '--g'], ["'a--''b'", "E'd'"]],
    [
      'a.swift',
      'f("a\\(b)c\\n", #"{d}"#, """\n$e\n""") /* g */',
      ['/* g */'],
      ['"a\\(', ')c\\n"', '#"{d}"#', '"""\n$e\n"""'],
    ],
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

const jsx = (markup) => `export function Cart({ items }) {\n  return (\n    ${markup}\n  )\n}\n`
const vue = (markup, script = 'const n = 1') =>
  `<script setup lang="ts">\n${script}\n</script>\n<template>\n  ${markup}\n</template>\n`
const go = (body) => `package a\n\nfunc f() error {\n\t${body}\n}\n`
const rust = (body) => `fn f() {\n    ${body}\n}\n`
const java = (body) => `class A {\n  void f() {\n    ${body}\n  }\n}\n`

describe('logic', () => {
  test.for([
    ['a.tsx', jsx(`<p>«Your cart¦Here's your basket &amp; more» {items.length}«¦{' '}»</p>`)],
    ['a.tsx', jsx('<button className="«p-2¦p-4 flex»" onClick={buy}«¦ aria-label="Buy"»>Buy</button>')],
    ['a.tsx', jsx('«¦<div style={{ gap: 4 }}>\n<h2>Cart</h2><hr />»<List items={items} />«¦</div>»')],
    ['a.tsx', jsx('<«p¦span» className=«"a"¦{cn("a", big && "b")}»>{items}</«p¦span»>')],
    ['a.tsx', jsx('<Button variant="«ghost¦outline»" emptyText="«No items yet¦Nothing to show»" />')],
    ['a.jsx', jsx('<p>{busy ? "«Saving your cart¦Please wait…»" : null}</p>')],
    ['a.ts', 'const look = cva("«flex¦grid»", { variants: { big: { true: "«p-4¦p-6»" } } })'],
    ['a.ts', 'const look = clsx("a", «¦"b", »on && "«c¦d»")'],
    ['a.ts', 'throw new Error(`«no such user¦there is no user» ${id}«¦ here»`)'],
    ['a.ts', 'setError(«"Something went wrong"¦"Something went " +\n "badly wrong"»)'],
    ['a.ts', 'const menu = [{ id: "a", label: "«Save¦Keep»" }, "«Select one from¦Pick from» the list"]'],
    [
      'a.ts',
      '«¦import { logger } from "./logger"\n»function f() {\n«¦  logger.debug({ id }, "x");\n»  g()\n}',
    ],
    ['a.ts', 'try { f() } catch (e) {\n«  console.error("failed", e)\n¦»  this.logger.warn(«e¦e.stack»)\n}'],
    ['a.test.ts', 'test("«adds up¦sums all the items»", () => {})'],
    [
      'a.vue',
      vue('«¦<div class="row">»<p v-if="n" :class="{ «a¦b»: n }">«Hi¦Hello» {{ n }}</p>«¦<br></div>»'),
    ],
    [
      'a.vue',
      `${vue('<p />', '«¦console.log(1) // Why.»')}«¦<style lang="scss">\n$a: 1px; p { @include b; }\n</style>»`,
    ],
    [
      'a.svelte',
      `{#if a < b}\n<p class:«on¦lit»={a} title="«a¦b»">«It's¦That's» {a}</p>«¦\n<!-- c --><hr>»\n{/if}`,
    ],
    ['a.html', '<body>«¦\n<main id="a">\n»<h1>«Hi¦Hello»</h1>{{ a }}«¦\n</main>\n»</body>'],
    [
      'a.py',
      '«¦import logging\nlog = logging.getLogger(__name__)\n»def f():\n«¦    log.info("at %s", a)\n»    g()',
    ],
    ['a.py', 'try:\n    f()\nexcept E:\n    «pass¦logger.exception("f failed")»'],
    ['a.py', 'raise ValueError(f"«bad size¦size is too large»: {n}")'],
    ['a.py', 'p.add_argument("--all", help="«show all¦list every» files")'],
    [
      'a.go',
      go(
        '«¦slog.Info("done", "n", len(a))\n\t»return fmt.Errorf("«cannot open¦opening the file» %s: %w", a, err)',
      ),
    ],
    ['a.go', go('fmt.Printf("%d «steps¦stages»\\n", n)')],
    ['a.go', go('c := &cobra.Command{Use: "a", Long: `Lists «files¦all files».\n\n  --all  Hidden too`}')],
    ['a_test.go', go('t.Errorf("«got the wrong¦unexpected» size %d", n)«¦\n\tt.Log(n)»')],
    [
      'a.rs',
      `«¦use tracing::debug;\n»${rust('«¦debug!(?a, "start");\n    log::warn!("{}", a);\n    »g();')}`,
    ],
    ['a.rs', rust('println!("«Found {n} files¦There are {n} files»");')],
    [
      'A.java',
      java('«¦LOG.info("a {}", a);\n    »throw new IllegalStateException("«not ready¦still starting»");'),
    ],
    ['a.php', '<?php\nfunction f() {\n«¦  $this->logger->info("a");\n»  g();\n}'],
    ['a.sh', '«¦# Why.\n»echo "«All done¦That is all»"'],
    ['en.json', '{ "hello": "«Good to see¦Welcome back,» {{name}}«¦ my friend»." }'],
  ])('is not altered in %s by %j', async ([path, marked]) => {
    expect(await altersParts(parser, changeOf(path, marked), ['logic'])).toBe(false)
  })

  test.for([
    ['a.tsx', jsx('<p>{items.length «>¦>=» 1 && <b>Full</b>}</p>')],
    ['a.tsx', jsx('<button«¦ onClick={buy}»>Buy</button>')],
    ['a.tsx', jsx('<button«¦ disabled»>Buy</button>')],
    ['a.tsx', jsx('<«button¦div» onClick={buy} />')],
    ['a.tsx', jsx('<a href="/«cart¦pay»">Go</a>')],
    ['a.tsx', jsx('<input «¦{...rest} »/>')],
    ['a.tsx', jsx('<div>«¦<Total />»</div>')],
    ['a.tsx', jsx('<Tabs mode="«lazy¦eager»" />')],
    ['a.tsx', jsx('<div><Guard>«{items}</Guard>¦</Guard>{items}»</div>')],
    ['a.tsx', jsx('«<p>Empty</p>¦null»')],
    ['a.tsx', jsx('<div>«¦<p>»Hi</div>')],
    ['a.tsx', jsx('<div>Hi</«div¦p»>')],
    ['a.test.tsx', 'render(<Button>«Buy¦Pay»</Button>)'],
    ['a.test.ts', 'const text = "«This is the¦Here is an» input"'],
    ['a.ts', 'say(ok ? «"All is well" : "It has failed"¦"It has failed" : "All is well"»)'],
    ['a.ts', 'if (e.message === "«Not found¦Is missing»") f()'],
    ['a.ts', 'if (e.message.includes("«not found¦is missing»")) f()'],
    ['a.ts', 'if (["On hold", "«In review¦Under review»"].includes(a)) f()'],
    ['a.ts', 'switch (a) { case "«On hold¦In review»": f() }'],
    ['a.ts', 'x = { "«First name¦Given name»": 1 }'],
    ['a.ts', 'x = row["«First name¦Given name»"]'],
    ['a.ts', 'x = { error: "«not_found¦missing»" }'],
    ['a.ts', 'x = "select a from b where c is «¦not »null"'],
    ['a.ts', 'x = `Bearer «¦token »${a}`'],
    ['a.ts', 'x = new RegExp("«The end¦The start»")'],
    ['a.ts', 'document.getElementsByClassName("«a¦b»")'],
    ['a.ts', 'x = cn(size === "«big¦small»" && "a")'],
    ['a.ts', 'throw new Error(`There is no ${«a¦b»}`)'],
    ['a.ts', '«console.log(await save())¦»'],
    ['a.ts', '«console.log(queue.pop())¦»'],
    ['a.ts', 'if (a) «console.log(a)\n¦»f()'],
    ['a.ts', '«catalog.info(a)¦»'],
    ['a.ts', '«import { logger } from "./logger"\n¦»logger.info(a)'],
    ['a.js', '#!/usr/bin/env «node¦bun»\nf()'],
    ['a.vue', vue('<p v-if="n «>¦<» 1">Hi</p>')],
    ['a.vue', vue('<p @click="«a¦b»">Hi</p>')],
    ['a.vue', vue('<p>{{ «a¦b» }}</p>')],
    ['a.vue', vue('<p v-if="a" /><p« v-else¦» />')],
    ['a.vue', vue('«¦<div>»<p />')],
    ['a.vue', vue('<p />', 'const n = «1¦2»')],
    ['a.svelte', '{#each «a¦b» as c}<p>{c}</p>{/each}'],
    ['a.svelte', '<p on:click={() => n «+¦-»= 1}>Hi</p>'],
    ['a.svelte', '<img alt="Of {«a¦b»}">'],
    ['a.html', '<p><% if (a «<¦>» b) { %>Hi<% } %></p>'],
    ['a.py', 'def f():\n    """Adds.\n    >>> f()\n    «1¦2»\n    """'],
    ['a.py', 'if a in ("On hold", "«In review¦Not done»"):\n    f()'],
    ['a.py', 'cursor.execute("«Drop the¦Keep the» table")'],
    ['a.py', 'country = "«United States¦New Zealand»"'],
    ['a.py', '«¦print(total)\n»f()'],
    ['a.go', go('return fmt.Errorf("cannot open: %«w¦v»", err)')],
    ['a.go', go('err = sh("terraform «plan¦apply»")')],
    ['a.go', go('x := "git push «¦--force »to"')],
    ['a.go', go('x := t.Format("Mon «Jan¦January» 2 at 15:04 2006")')],
    ['a.go', go('«¦log.Fatal(err)»')],
    ['a.go', 'package a\n//«¦ »go:embed a\nvar b string'],
    ['a_test.go', go('g()\n\t// Output:\n\t// «1¦2»')],
    ['a.rs', rust('match a { "«on hold¦is done»" => 1, _ => 2 };')],
    ['a.rs', '/// ```\n/// assert!(«a¦b»());\n/// ```\nfn a() {}'],
    ['A.java', java('if ("«Not found¦Is gone»".equals(a)) g();')],
    ['A.java', java('String className = "a.«B¦C»";')],
    ['a.go', go('fmt.Fprintf(file, "export «PATH¦HOME»=%s\\n", a)')],
    ['a.go', go('fmt.Fprintln(file, "func «a¦b»() {")')],
    ['a.yml', 'flags:\n  - -X main.«a¦b»=1'],
    ['a.yml', 'run: |\n  echo Go to the «top¦end».'],
    ['package.json', '{ "scripts": { "a": "echo «the one¦the other»" } }'],
  ])('is altered in %s by %j', async ([path, marked]) => {
    expect(await altersParts(parser, changeOf(path, marked), ['logic'])).toBe(true)
  })

  test.for([
    ['a.go', '\tif a {\n«¦\t\t// Why.\n\t\tlog.Printf("a")\n»\t\tg()', false],
    ['a.tsx', '<div className="«a¦b»">\n  <p>«Hi¦Hello»</p>', false],
    ['a.tsx', '  className="«a¦b»"', false],
    ['a.vue', '<p class="«a¦b»">', false],
    ['a.tsx', '<div>\n  run(«a¦b»)', true],
    ['a.vue', 'count «+¦-»= 1', true],
    ['a.py', '«        ¦    »f()', true],
    ['a.py', '    "«a¦b»"', true],
  ])('in a fragment of %s, %j: %s', async ([path, marked, alters]) => {
    expect(await altersParts(parser, changeOf(path, marked, true), ['logic'])).toBe(alters)
  })

  test('lies between what is harmless', async () => {
    const text = 'console.log(a)\nf("b") // c\nalert("All is well")'
    expect(await textsIn('a.ts', text, 'logic')).toEqual(['f("b")', 'alert(', ')'])
  })
})

test.for([
  ['a.toml', 'a = 1 # «b¦c»', 'comments'],
  ['a.toml', 'serde = "«1.0¦2.0»"', 'strings logic'],
  ['a.toml', 'description = "A «fast¦small» tool"', 'strings'],
  ['a.toml', 'a = [«1,2¦\n  1,\n  2,\n»]', ''],
  ['a.sql', 'select a -- «b¦c»\nfrom d', 'comments'],
  ['a.sql', "select a from b where c = 'It is «new¦old».'", 'strings logic'],
  ['a.sql', '-- +goose «Up¦Down»\ndrop table a;', 'comments logic'],
  ['a.sql', '--a«\n¦ »drop table a;', 'code comments logic'],
  ['a.sql', 'select a« ¦\n  »from b', ''],
  ['a.swift', 'func a() {\n«¦  logger.info("b")\n»  c()\n}', 'code strings'],
  ['a.swift', 'let a = Text("Please «wait¦hold», \\(b).")', 'strings'],
  ['a.swift', 'let a = Text("Please wait, \\(«b¦c»).")', 'code logic'],
])('in %s, %j alters %j', async ([path, marked, parts]) => {
  expect(await altered(changeOf(path, marked))).toBe(parts)
})

describe('nothing is narrowed', () => {
  const failing = () => {
    throw new Error('cannot be loaded')
  }
  test.for([
    ['without a grammar', parser, 'a.lua', '-- a'],
    ['in Markdown', parser, 'a.md', '<!-- a -->'],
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
