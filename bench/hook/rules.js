// A team's 25 rules, of every kind that hooks can enforce.
import { ruleText } from '../../tests/support/rule-text.js'

const r = String.raw
const CODE = ['src/**/*.{ts,tsx}']
const inCode = { globs: CODE, scope: 'tool:write, tool:edit' }

const HEADERS = {
  style: { description: 'How we write code' },
  commits: { description: 'How we word commits' },
  reviews: { description: 'What a reviewer looks for' },
  migrations: { paths: ['db/migrations/**'] },
  services: { paths: ['src/{orders,billing}/**/*.ts'] },
  tests: { paths: ['**/*.test.ts'] },
  release: { description: 'What to check before a release', alwaysApply: false },
  incidents: { description: 'How to write up an incident', alwaysApply: false },
  'no-any': { ...inCode, condition: r`(?::|\bas)\s+any\b`, in: 'code', action: 'block' },
  'no-console': { ...inCode, condition: r`\bconsole\.(?:log|debug)\(`, globs: [...CODE, '!**/*.test.ts'] },
  'no-ts-ignore': { ...inCode, condition: r`@ts-(?:ignore|nocheck)\b`, action: 'block' },
  'todo-ticket': { ...inCode, condition: r`\b(?:TODO|FIXME)\b(?!\([A-Z]+-\d+\))`, action: 'remind' },
  'no-deep-imports': { ...inCode, condition: r`from ['"](?:\.\./){3,}` },
  'no-keys': { condition: r`\b(?:AKIA[A-Z0-9]{16}|sk_live_\w{24,})\b`, redact: true, action: 'block' },
  'no-hard-reset': { command: 'git reset --hard', action: 'block' },
  'use-npm': { command: ['yarn', 'pnpm'] },
  'ask-to-deploy': { command: ['terraform apply', 'kubectl delete', 'npm publish'], action: 'ask' },
  generated: { globs: ['src/generated/**', 'package-lock.json'], protect: true, action: 'block' },
  credentials: { globs: ['.env', '.env.*', '**/*.pem'], protect: ['read'], action: 'block' },
  'no-json-clone': { ...inCode, astCondition: 'JSON.parse(JSON.stringify($A))' },
  'parse-int-radix': { ...inCode, astCondition: 'parseInt($A)', action: 'remind' },
  'no-empty-catch': { ...inCode, astCondition: 'try { $$$A } catch ($E) {}', action: 'block' },
  licence: { globs: CODE, require: '^// SPDX-License-Identifier: ' },
  'test-changes': {
    globs: ['src/**'],
    requireCommand: ['npm test', 'vitest'],
    before: ['finish', 'git commit'],
  },
  'lint-changes': { globs: CODE, requireCommand: 'npm run lint', before: ['git push'] },
}

const BODY =
  'Keep to the way that the code around yours does this, and say so if you have to depart from it.\n'

export const RULE_FILES = Object.fromEntries(
  Object.entries(HEADERS).map(([name, header]) => [
    `.agents/rules/${name}.md`,
    ruleText(header, BODY.repeat(6)),
  ]),
)
