// Four rules of the cookbook, and a small project for them.
import { ANY, ruleText } from './script.js'

export const NO_ANY = { 'no-any.md': ANY }
export const MIG = { 'mig.md': ruleText({ globs: ['migrations/**'], protect: ['modify', 'delete'] }) }
export const LOCK = {
  'lock.md': ruleText({ globs: ['package-lock.json'], protect: true, allowCommand: ['npm install'] }),
}
export const TESTS = {
  'tests.md': ruleText({
    globs: ['src/**'],
    requireCommand: 'npm test',
    before: ['finish', 'git commit'],
    action: 'block',
  }),
}

export const OLD_FUNCTION = 'function parseOrder(input: any) {\n  return JSON.parse(input)\n}\n'
export const FILES = {
  'src/a.ts': 'let row: Order\n',
  'src/legacy.ts': `const first = 1\nconst second = 2\nconst third = 3\nconst fourth = 4\n${OLD_FUNCTION}`,
  'migrations/001.sql': 'create table orders;\n',
  'package-lock.json': 'version 1\n',
  'package.json': 'version 1\n',
  'README.md': 'Orders\n',
  '.gitignore': '.worktrees\n.agents/worktrees\n',
}

export const COMMIT = 'git add -A && git commit -qm Work'

/** Stands in for npm, which takes a hundred times as long to start. */
const NPM = `#!/bin/sh
case $1 in
  version) echo 'version 2' | tee package.json > package-lock.json ;;
  install) cmp -s package.json package-lock.json || cat package.json > package-lock.json ;;
esac
`

/** Starts an agent in the small project. */
export function startWith(project, rules, { files, ...options } = {}) {
  project.program('npm', NPM)
  return project.start({ rules, files: { ...FILES, ...files }, ...options })
}
