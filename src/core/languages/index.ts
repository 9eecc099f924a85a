/** Code around a fragment that makes it a whole file. */
export type Wrapper = [before: string, after: string]

export interface Language {
  /** As ast-grep knows it. */
  name: string
  extensions: string[]
  /** Its package, where ast-grep does not bring it. An optional one is too large to install for everyone. */
  grammar?: { package: string; isOptional?: boolean }
  /** Almost any text is valid in it, so a rule has to name its extension in a glob. */
  mustBeNamed?: boolean
  /** What a file needs before its first statement. */
  opening?: string
  /** How a pattern starts, where any text at all would be valid. */
  patternStart?: RegExp
  /** ast-grep's own reading of a pattern goes wrong in this grammar, so the pattern is spelled out as a rule. */
  spellsOutPatterns?: boolean
  /** What stands for `$` when the grammar does not allow it in a name. */
  expando: string
  /** Endings that finish a pattern such as `class $A`, which ast-grep matches as a prefix. */
  completions: string[]
  /** For edits, tried in turn on a fragment that does not parse alone. */
  wrappers: Wrapper[]
  /** A fragment that matches is tried in the wrappers first, since alone it would parse as something else. */
  wrapsFirst?: RegExp
  /** A second reading for patterns that the grammar takes for something else when they stand alone. */
  inContext?: { wrapper: Wrapper; selector: string }
}

const script = (name: string, extensions: string[]): Language => ({
  name,
  extensions,
  expando: '$',
  completions: [' {}'],
  // Statements come first: in a class body, `if (x) {}` would be a method.
  wrappers: [
    ['{\n', ''],
    ['', '\n}'],
    ['try {\n', ''],
    ['', '\n})'],
    ['class _ { _() {\n', '\n}}'],
    ['class _ {\n', '\n}'],
    ['({\n', '\n})'],
    ['switch (_) {\n', '\n}'],
  ],
})

const GO_BODY: Wrapper = ['func _() {\n', '\n}']
const CSS_BLOCK: Wrapper = ['_ {\n', '\n}']

const METHOD_BODY: Wrapper = ['class X { void x() {\n', '\n}}']
const CLASS_BODY: Wrapper = ['class X {\n', '\n}']
const C_BODY: Wrapper = ['void x() {\n', '\n}']

/** A language whose name is also that of its package, after `@ast-grep/lang-`. */
const packaged = (
  name: string,
  extensions: string,
  more: Partial<Language> & { isOptional?: boolean },
): Language => ({
  name,
  extensions: extensions.split(' '),
  grammar: { package: `@ast-grep/lang-${name.toLowerCase()}`, isOptional: more.isOptional },
  expando: '$',
  completions: [';', ' {}'],
  wrappers: [],
  ...more,
})

/** Outside a function, `free(x)` declares a variable. */
const LIKE_C = {
  expando: '_',
  wrappers: [C_BODY],
  inContext: { wrapper: [C_BODY[0], ';\n}'], selector: 'call_expression' },
} satisfies Partial<Language>

const SPELLED_OUT = { mustBeNamed: true, spellsOutPatterns: true, expando: 'µ', completions: [] }

export const LANGUAGES: Language[] = [
  script('TypeScript', ['ts', 'mts', 'cts']),
  script('Tsx', ['tsx']),
  script('JavaScript', ['js', 'jsx', 'mjs', 'cjs']),
  {
    name: 'Python',
    grammar: { package: '@ast-grep/lang-python' },
    extensions: ['py', 'pyi'],
    expando: 'µ',
    completions: [': pass', ' pass'],
    wrappers: [
      ['try:\n pass\n', '\n'],
      ['', ' pass'],
    ],
  },
  {
    name: 'Go',
    grammar: { package: '@ast-grep/lang-go' },
    extensions: ['go'],
    expando: 'µ',
    completions: [' {}'],
    wrappers: [GO_BODY, ['func _() {\n', '\n}}'], ['type _ struct {\n', '\n}']],
    wrapsFirst: /^/,
    // Outside a function, `fmt.Println(x)` is a type conversion.
    inContext: { wrapper: GO_BODY, selector: 'call_expression' },
  },
  {
    name: 'Rust',
    grammar: { package: '@ast-grep/lang-rust' },
    extensions: ['rs'],
    expando: 'µ',
    completions: [' {}'],
    wrappers: [
      ['fn _f() {\n', '\n}'],
      ['fn _f() { match _v {\n', '\n}}'],
      ['struct _S {\n', '\n}'],
      ['fn _f() { _v\n', '\n}'],
    ],
  },
  {
    name: 'Css',
    extensions: ['css'],
    expando: '_',
    completions: [],
    wrappers: [CSS_BLOCK],
    inContext: { wrapper: CSS_BLOCK, selector: 'declaration' },
  },
  {
    name: 'Html',
    extensions: ['html', 'htm'],
    expando: 'z',
    patternStart: /^</,
    completions: [],
    wrappers: [],
  },
  packaged('Java', 'java', { wrappers: [METHOD_BODY, CLASS_BODY] }),
  packaged('C', 'c h', LIKE_C),
  packaged('Php', 'php', { opening: '<?php ' }),
  packaged('Yaml', 'yaml yml', { mustBeNamed: true, completions: [] }),
  packaged('Json', 'json', {
    mustBeNamed: true,
    completions: [],
    inContext: { wrapper: ['{', '}'], selector: 'pair' },
  }),
  packaged('Markdown', 'md markdown mdc mdx', {
    ...SPELLED_OUT,
    patternStart: /^(?:(?:#{1,6}|[-*+>]|\d+\.) |```|~~~)/,
    wrappers: [['```_\n', '']],
    // A first fence that has no language and nothing under it closes a block.
    wrapsFirst: /^(?:(?! *```).*\r?\n)* *```\s*?(?:\n\r?\n|$)/,
  }),
  packaged('Toml', 'toml', {
    ...SPELLED_OUT,
    wrappers: [
      ['_ = [\n', '\n]'],
      ['', '\n]'],
      ['_ = [\n', ''],
    ],
  }),
  packaged('Cpp', 'cpp cc cxx hpp hh', { ...LIKE_C, isOptional: true }),
  packaged('CSharp', 'cs', { expando: 'µ', wrappers: [CLASS_BODY], isOptional: true }),
  packaged('Kotlin', 'kt kts', { expando: 'µ', isOptional: true }),
  packaged('Ruby', 'rb', { expando: 'µ', completions: ['\nend'], isOptional: true }),
  packaged('Bash', 'sh bash', { mustBeNamed: true, completions: [], isOptional: true }),
  packaged('Sql', 'sql', {
    ...SPELLED_OUT,
    expando: '_',
    wrappers: [
      ['CREATE TABLE _ (\n', '\n)'],
      ['CREATE TABLE _ (\n', '\n_ int)'],
      ['ALTER TABLE _\n', ''],
      ['SELECT _\n', ''],
      ['SELECT _ FROM _\n', ''],
    ],
    isOptional: true,
  }),
  packaged('Swift', 'swift', {
    expando: 'µ',
    wrappers: [
      ['switch x {\n', '\n}'],
      ['', '\n}'],
      ['do {\n', ''],
    ],
    isOptional: true,
  }),
]

export function languageOf(path: string): Language | undefined {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? ''
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension))
}
