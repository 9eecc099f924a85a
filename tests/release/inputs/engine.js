import { ruleText } from '../../support/rule-text.js'

const WRITE = { source: 'tool', tool: 'write', path: 'src/a.ts' }

export const WATCHES = [
  {
    title: 'a pattern across pieces',
    text: ruleText({ description: 'No any', condition: ': any\\b', globs: ['src/**'] }),
    target: WRITE,
    pieces: ['let 😀: a', 'ny', ' = 1'],
  },
  {
    title: 'no match',
    text: ruleText({ condition: ': any\\b' }),
    target: { source: 'text' },
    pieces: ['x: any', 'Row'],
  },
  {
    title: 'thinking',
    text: ruleText({ condition: '(?i)give up', scope: 'thinking' }),
    target: { source: 'thinking' },
    pieces: ['I could Give up.'],
  },
  {
    title: 'an AST condition, with the default tool',
    text: ruleText({ astCondition: 'oldApi($A)', scope: 'tool:edit' }),
    target: { source: 'tool', path: 'a.py' },
    pieces: ['x = oldApi(1)\n'],
  },
  { title: 'a glob', text: ruleText({ condition: '*.ts' }), target: WRITE, pieces: ['x'] },
  {
    title: 'redact',
    text: ruleText({ condition: 'pin-\\d{4}', redact: true }),
    target: WRITE,
    pieces: ['use pin-1234 here'],
  },
  {
    title: 'a raw call whose path comes last',
    text: ruleText({ condition: 'say "hi"', globs: ['src/**'] }),
    call: 'write',
    pieces: ['{"content":"then say \\"h', 'i\\"","file_path":"src/a.ts"}'],
  },
  {
    title: 'a broken pattern beside a sound one',
    text: ruleText({ condition: ['(', 'sound'] }),
    target: { source: 'text' },
    pieces: ['a sound'],
  },
  {
    title: 'a when condition',
    text: ruleText({ when: { longerThan: 1 } }),
    target: { source: 'text' },
    pieces: ['a\nb'],
  },
  {
    title: 'a command',
    text: ruleText({ command: 'launch now', action: 'block' }),
    call: 'bash',
    pieces: ['{"command":"cd web && laun', 'ch now"}'],
  },
  {
    title: 'a mention of a command',
    text: ruleText({ command: 'launch now' }),
    target: { source: 'tool', tool: 'bash' },
    pieces: ['echo "launch now"'],
  },
  {
    title: 'a protected file',
    text: ruleText({ protect: true, globs: ['src/**'] }),
    target: WRITE,
    pieces: ['x'],
  },
  {
    title: 'a file without what is required',
    text: ruleText({ require: '^// Stamp', globs: ['src/**'] }),
    target: WRITE,
    pieces: ['let a'],
  },
  {
    title: 'an edit that keeps an old match',
    text: ruleText({ condition: 'legacyCall' }),
    call: 'edit',
    pieces: ['{"file_path":"a.ts","old_string":"legacyCall(); a","new_string":"legacyCall(); b"}'],
  },
  {
    title: 'a question',
    text: ruleText({ question: 'Is it rude?' }),
    target: { source: 'text' },
    pieces: ['Hello.'],
  },
  {
    title: 'an obligation',
    text: ruleText({ requireCommand: 'prove', globs: ['src/**'] }),
    target: WRITE,
    pieces: ['x'],
  },
]
