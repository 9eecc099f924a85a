// The projects that commands run on. Their text is made up, so that no built-in rule will ever fire on it.
import { ruleText } from '../../support/rule-text.js'

const rules = (headers) =>
  Object.fromEntries(
    Object.entries(headers).map(([name, header]) => [
      `.agents/rules/${name}.md`,
      ruleText(header, `Advice of ${name}.`),
    ]),
  )

const patch = (config) => `- id: agents-rules\n  config: ${JSON.stringify(config)}\n`

const KINDS = {
  '.agents/rules/plain.md': 'No header at all. 没有标题。\n',
  '.agents/rules/windows.mdc':
    '\uFEFF---\r\nalways-apply: "true"\r\nglobs: src/**\r\n---\r\nOne.\r\nTwo.\r\n',
  ...rules({
    always: { alwaysApply: true, name: 'renamed', description: 'Has another name' },
    'always-on': { trigger: 'always_on' },
    'always-trigger': { trigger: 'always' },
    'every-file': { applyTo: '**' },
    'for-sub': { agents: ['sub', '!minimal'] },
    manual: { trigger: 'manual' },
    'manual-flag': { always_apply: false },
    misspelt: { descripton: 'Earns a warning' },
    off: { enabled: false },
    'on-demand': { trigger: 'model_decision', description: 'Asked for' },
    'on-demand-flag': { alwaysApply: false, description: 'Asked for too' },
    'path/apply-to': { applyTo: 'src/**, *.{ts,txt}' },
    'path/glob': { glob: 'src/', trigger: 'glob' },
    'path/globs': 'Globs:\n  - src/**\n  - "!src/new.ts"',
    'path/paths': { paths: ['src/*.ts'] },
    'path/trigger': { trigger: 'src/**' },
  }),
}

const STREAMS = rules({
  'stream/ast': {
    astCondition: ['oldApi($A)', { rule: { pattern: 'older($A)' }, constraints: { A: { kind: 'string' } } }],
    scope: 'tool:write, tool:edit',
    interruptMode: 'tool-only',
    repeatMode: 'per-turn',
  },
  'stream/files': { condition: '*.gen', repeatMode: 'once' },
  'stream/legacy': {
    description: 'No legacy calls',
    condition: ['legacyCall\\b', '(?i)ancient'],
    globs: ['src/**/*.ts'],
    interruptMode: 'always',
    repeatMode: 'after-gap',
    repeatGap: 2,
    examples: {
      invalid: ['legacyCall()', { text: 'Ancient', path: 'src/old.ts', tool: 'write', source: 'tool' }],
      valid: ['legacyCaller()'],
    },
  },
  'stream/off': { condition: 'legacyCall', enabled: false },
  'stream/prose': { condition: 'probably', scope: ['text', 'thinking'], interruptMode: 'prose-only' },
  'stream/secret': { condition: 'pin-\\d{4}', scope: 'toolcall', redact: true, repeatMode: 'always' },
  'stream/shell': { condition: 'launch --now', scope: 'tool:bash', agents: 'sub' },
  'stream/soft': {
    ttsr_trigger: 'someday',
    scope: 'tool(*.txt)',
    interrupt_mode: 'never',
    repeat_policy: 'after-gap',
    gap_turns: 3,
  },
  'stream/when': { when: { longerThan: 600 }, scope: 'text' },
})

/** `home` is below the home folder. `commits`, oldest first, and `uncommitted` are below the project. */
export const FIXTURES = {
  sound: {
    home: {
      '.agents/rules/tone.md': 'Answer briefly.\n',
      '.agents/rules/mine.md': ruleText({ condition: 'personalWord' }, 'Not that word.'),
      '.dsh/profiles/web/cordis.patch.yml': patch({
        ttsr: { interruptMode: 'never', disabledRules: ['stream/legacy'] },
      }),
    },
    commits: [
      {
        ...KINDS,
        ...STREAMS,
        '.gitignore': 'ignored.txt\n',
        'headers-off.yml': patch({ frontmatter: 'ignore' }),
        'wrong.yml': patch({ maxBytes: 'plenty' }),
        'src/old.ts': 'legacyCall(1)\n',
        'src/picture.bin': 'legacyCall\0',
        'notes/plan.txt': 'Ship it\n😀 someday, personalWord.\n',
      },
      { 'src/second.ts': 'export const value = oldApi(2)\n' },
    ],
    uncommitted: {
      'src/old.ts': 'legacyCall(1)\nexport const fine = 1\nexport const added = legacyCall(3)\n',
      'src/new.ts': "export const code = 'pin-1234'\n",
      'ignored.txt': 'someday\n',
    },
  },
  // Some keys change nothing that a command prints. An error for a wrong value shows that they are still read.
  broken: {
    uncommitted: rules({
      pattern: { condition: '(' },
      scope: { condition: 'word', scope: ['text', 'tool:('] },
      examples: 'condition: word\nexamples:\n  invalid: [other]\n  valid: [word]',
      ...Object.fromEntries(
        ['interruptMode', 'repeatMode', 'repeat_policy', 'repeatGap', 'gap_turns'].map((key) => [
          key,
          { condition: 'word', [key]: 'sometimes' },
        ]),
      ),
    }),
  },
  'other tools': {
    home: {
      '.claude/rules/global-claude.md': 'From the home folder of Claude Code.',
      '.omp/agent/rules/global-omp.md': ruleText({ alwaysApply: true }, 'From the home folder of omp.'),
    },
    uncommitted: {
      'sources.yml': patch({ sources: ['omp', 'claude', 'cursor', 'windsurf', 'copilot', 'cline', 'team'] }),
      'src/a.ts': '',
      '.omp/rules/omp.md': ruleText({ description: 'A description alone' }),
      '.claude/rules/claude.md': ruleText({ paths: ['src/**'] }),
      '.cursor/rules/cursor.mdc': ruleText('description: A description alone\nglobs:'),
      '.windsurf/rules/windsurf.md': ruleText({ trigger: 'manual' }),
      '.agent/rules/agent.md': ruleText({ trigger: 'always_on' }),
      '.github/instructions/copilot.instructions.md': ruleText({ applyTo: '**/*.ts' }),
      '.clinerules/cline.md': 'From Cline.',
      'team/team.md': 'From a folder.',
    },
  },
  empty: {},
  edited: { uncommitted: { '.agents/rules/example-always.md': 'My own words.\n' } },
}
