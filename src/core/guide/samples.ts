/** A header for each kind of rule, as a model is shown them. The tests run each one's examples. */

interface SampleHeader {
  /** What the kind is for, and what its keys take. */
  lead: string
  header: string
}

export const SAMPLE_HEADERS: SampleHeader[] = [
  {
    lead: 'Text that must not be written. `condition` takes JavaScript regular expressions. It sees the whole file, so start with (?m) for ^ and $ to mean a line, and with (?i) to ignore case. With no `globs`, it sees prose and command lines too.',
    header: String.raw`condition: '\bTODO\b(?!\(#\d+\))'
in: comments
globs: ['*.go']
examples: { invalid: ['// TODO tidy'], valid: ['// TODO(#12) tidy', 'ctx := context.TODO()'] }`,
  },
  {
    lead: 'A shape of code. `astCondition` takes ast-grep patterns, where $A is one node and $$$ any number, or ast-grep rules with kind, pattern, regex, has, inside, field, not, any and all. `has` and `inside` look one level, unless they say `stopBy: end`.',
    header: String.raw`astCondition: { pattern: print($$$), inside: { kind: function_definition, stopBy: end } }
globs: ['app/**/*.py']
examples: { invalid: ["def f():\n  print(1)"], valid: ['print(1)', "def f():\n  pprint(1)"] }`,
  },
  {
    lead: 'A command that must not run. The line is parsed, so wrappers, `cd x &&`, and the order and spelling of options do not matter, and a mention is no run. An entry is a program with its first operands and options, such as `git push --force` or `HUSKY=0 git commit`, where * is a wildcard. `with` needs one of these further arguments or variables, `without` none of them, and `notUnder` no such wrapper. Under either of the first two, { "*": PATTERN } is an operand that matches a regular expression.',
    header: String.raw`command:
  - npm install
  - { run: git push, with: [--force, '+*'] }
  - { run: pytest, notUnder: uv run }
examples: { invalid: ['cd web && npm i', git push -f, python -m pytest], valid: [git push, uv run pytest] }`,
  },
  {
    lead: "The form of a commit's message, or of a pull request's --title or --body. `with` takes such a pattern too. A text that cannot be known before the command runs passes.",
    header: String.raw`command: { run: git commit, without: { --message: '^(feat|fix|docs): ' } }
examples: { invalid: ['git commit -am wip'], valid: ['git commit -m "fix: keep blank lines"'] }`,
  },
  {
    lead: 'Files to leave alone, by any tool. `protect` takes true, or some of create, modify, delete and read. A rename deletes one path and creates another. It blocks by default.',
    header: String.raw`protect: true
globs: ['src/gen/**']
allowCommand: make generate
examples: { invalid: [src/gen/api.ts, { tool: bash, text: rm src/gen/api.ts }], valid: [src/api.ts] }`,
  },
  {
    lead: 'Something that must not be taken out. Here and under `changed` and `require`, a string is a regular expression and a mapping is an ast-grep rule.',
    header: String.raw`removed: '\bassert\b'
globs: ['tests/**']
examples: { invalid: [{ path: tests/a.py, was: assert a, text: pass }], valid: [{ path: tests/a.py, was: assert a, text: assert b }] }`,
  },
  {
    lead: 'Something that each new file must contain, and no file may lose. Beside a condition, it is what a file needs for that match to be allowed.',
    header: String.raw`require: '^// Copyright'
globs: ['*.go']
examples: { invalid: [package a], valid: ["// Copyright\npackage a"] }`,
  },
  {
    lead: "A command that must pass after the last change to these files. Any one entry will do, so two commands need two rules. A script of package.json, make or just also counts as the programs that it runs. In an entry, {path} means that the run must take in each changed file. `before` says when it is due: finish (the default), commands, or { saying: PATTERN } for the turn's last reply.",
    header: String.raw`requireCommand: [npm test, vitest]
before: [finish, git commit]
globs: ['src/**']
in: logic
examples:
  invalid: [{ steps: [{ change: src/a.ts }, { run: npm test, fails: true }] }]
  valid: [{ steps: [{ change: src/a.ts }, { run: npm test }] }]`,
  },
  {
    lead: "Another file that must change too. Any one glob will do, and {dir} and {name} stand for the changed file's. Beside `requireChange` or `requireCommand`, a condition stops nothing, but says which changes owe it: `protect: [create]` means a new file, and `changed` that a match was added, removed or altered.",
    header: String.raw`requireChange: '{dir}/{name}_mock.go'
changed: { kind: interface_type }
globs: ['*.go', '!*_mock.go']
examples:
  invalid: [{ steps: [{ change: db/a.go, was: 'type A interface{}', text: 'type A interface{ F() }' }] }]
  valid: [{ steps: [{ change: db/a.go, was: 'const a = 1', text: 'const a = 2' }] }]`,
  },
  {
    lead: "A file, or a skill's SKILL.md, that must be read before these files change. It blocks by default.",
    header: String.raw`requireRead: docs/db.md
globs: ['db/**']
examples: { invalid: [{ steps: [{ change: db/a.sql }] }], valid: [{ steps: [{ read: docs/db.md }, { change: db/a.sql }] }] }`,
  },
  {
    lead: 'A command that must have run before another. `requireRead` takes `before` too.',
    header: String.raw`requireFirst: gh pr list
before: gh pr create
examples: { invalid: [gh pr create], valid: [{ steps: [{ run: gh pr list }, { run: gh pr create }] }] }`,
  },
  {
    lead: 'What only judgement can tell. A model is asked, and yes means that the rule is broken. Each asking costs a request, and only dsh can ask. So use it last, with a condition that picks what to ask about, and with no examples.',
    header: String.raw`question: Does this change catch an error and then hide it?
condition: '\bcatch\b'
globs: ['*.ts']`,
  },
]
