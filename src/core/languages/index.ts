/** Code around a fragment that makes it a whole file. */
export type Wrapper = [before: string, after: string]

export interface Language {
  /** As ast-grep knows it. */
  name: string
  extensions: string[]
  /** What stands for `$` when the grammar does not allow it in a name. */
  expando: string
  /** Endings that finish a pattern such as `class $A`, which ast-grep matches as a prefix. */
  completions: string[]
  /** For edits, tried in turn on a fragment that does not parse alone. */
  wrappers: Wrapper[]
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

export const LANGUAGES: Language[] = [
  script('TypeScript', ['ts', 'mts', 'cts']),
  script('Tsx', ['tsx']),
  script('JavaScript', ['js', 'jsx', 'mjs', 'cjs']),
  {
    name: 'Python',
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
    extensions: ['go'],
    expando: 'µ',
    completions: [' {}'],
    wrappers: [GO_BODY, ['func _() {\n', '\n}}'], ['type _ struct {\n', '\n}']],
    // Outside a function, `fmt.Println(x)` is a type conversion.
    inContext: { wrapper: GO_BODY, selector: 'call_expression' },
  },
  {
    name: 'Rust',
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
  { name: 'Html', extensions: ['html', 'htm'], expando: 'z', completions: [], wrappers: [] },
]

export function languageOf(path: string): Language | undefined {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? ''
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension))
}
