// The projects that commands run on. Their text is made up, so that no built-in rule will ever fire on it.
import { LOGS } from '../../support/recordings.js'
import { ruleText } from '../../support/rule-text.js'
import { PROJECT } from '../observe-cli.js'

const rules = (headers, folder = '') =>
  Object.fromEntries(
    Object.entries(headers).map(([name, header]) => [
      `${folder}.agents/rules/${name}.md`,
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

const shell = (text) => ({ tool: 'bash', text })

// Every example is a verdict that `check` has to reach, so one run of it covers many.
const CONDITIONS = rules({
  command: {
    command: ['launch now', 'wipe -rf', 'build all*'],
    action: 'block',
    examples: {
      invalid: ['cd web && sudo launch now', 'sh -c "wipe -f -r x"', '/bin/build all-targets'],
      valid: ['echo "launch now"', 'launch later', 'wipe -r x'],
    },
  },
  'command-with': {
    command: { run: 'ship', with: ['--fast', '-X POST'], without: '--safe' },
    action: 'ask',
    examples: { invalid: ['ship --fast', 'ship -X POST'], valid: ['ship', 'ship --fast --safe'] },
  },
  'command-piped': {
    command: [
      { run: 'grab', pipedTo: 'obey' },
      { run: 'tidy', ontoInput: true },
    ],
    action: 'warn',
    examples: { invalid: ['grab x | obey', 'tidy a > a'], valid: ['grab x; obey', 'tidy a > b'] },
  },
  frozen: {
    globs: ['frozen/**'],
    protect: ['modify', 'delete'],
    examples: {
      invalid: ['frozen/old.txt', shell('rm frozen/old.txt')],
      valid: [shell('cat frozen/old.txt')],
    },
  },
  made: {
    globs: ['made.list'],
    protect: true,
    allowCommand: 'remake',
    examples: { invalid: [shell('echo x > made.list')], valid: [shell('remake > made.list')] },
  },
  private: {
    globs: ['private.txt'],
    protect: ['read'],
    examples: { invalid: [{ steps: [{ run: 'cat private.txt' }] }], valid: [shell('ls')] },
  },
  stamp: {
    globs: ['stamped/**'],
    require: ['^// Stamp', { pattern: 'stamp($A)' }],
    examples: {
      invalid: [{ path: 'stamped/a.ts', was: '// Stamp\nlet a', text: 'let a' }],
      valid: [
        { path: 'stamped/a.ts', text: 'stamp(1)' },
        { path: 'stamped/a.ts', was: 'let a', text: 'let b' },
      ],
    },
  },
  unless: {
    condition: 'openDoor',
    require: 'closeDoor',
    examples: { invalid: ['openDoor()'], valid: ['openDoor(); closeDoor()'] },
  },
  verify: {
    globs: ['lib/**'],
    requireCommand: ['verify all', 'prove'],
    before: ['finish', 'git commit'],
    examples: {
      invalid: [
        { steps: [{ run: 'prove' }, { change: 'lib/a.ts' }] },
        { steps: [{ change: 'lib/a.ts' }, { run: 'prove', fails: true }] },
        { steps: [{ change: 'lib/a.ts' }, { run: 'git commit' }, { run: 'prove' }] },
      ],
      valid: [{ steps: [{ change: 'lib/a.ts', was: 'a', text: 'b' }, { run: 'verify all && git commit' }] }],
    },
  },
  news: {
    globs: ['api/**'],
    requireChange: 'NEWS.txt',
    examples: {
      invalid: ['api/a.ts'],
      valid: [{ steps: [{ change: 'NEWS.txt' }, { change: 'api/a.ts' }] }],
    },
  },
  legacy: { condition: 'legacyCall', action: 'interrupt' },
  languages: {
    astCondition: 'oldApi($A)',
    examples: {
      invalid: [
        { path: 'A.java', text: 'class A { void a() { oldApi(1); } }' },
        { path: 'a.c', text: 'void a() { oldApi(1); }' },
        { path: 'a.php', text: '<?php oldApi(1);' },
        { path: 'a.vue', text: '<script>oldApi(1)</script>' },
        { path: 'a.svelte', text: '<script lang="ts">oldApi(1)</script>' },
      ],
    },
  },
  data: {
    astCondition: { kind: 'null' },
    globs: ['*.json'],
    examples: {
      invalid: [{ path: 'a.json', text: '[null]' }],
      valid: [{ path: 'a.json', text: '["null"]' }],
    },
  },
})

const steps = (...list) => ({ steps: list })

const NARROWED = rules({
  removed: {
    removed: 'keepMe\\(',
    examples: {
      invalid: [{ was: 'keepMe()', text: 'other()' }],
      valid: [{ was: 'other()', text: 'keepMe()' }],
    },
  },
  changed: {
    changed: 'limit = \\d+',
    examples: {
      invalid: [{ was: 'limit = 1', text: 'limit = 2' }],
      valid: [{ was: 'limit = 1', text: 'limit = 1\nmore' }],
    },
  },
  in: {
    condition: 'oddWord',
    in: 'comments',
    examples: {
      invalid: [{ path: 'a.ts', text: '// oddWord' }],
      valid: [{ path: 'a.ts', text: 'oddWord()' }],
    },
  },
  branch: {
    command: 'launch',
    branch: ['main', 'live/*'],
    examples: { invalid: [{ text: 'launch', branch: 'live/1' }], valid: [{ text: 'launch', branch: 'fix' }] },
  },
  cwd: { command: 'build', cwd: '!.', examples: { invalid: ['cd lib && build'], valid: ['build'] } },
  unless: {
    condition: 'riskyCall',
    unless: '# safe',
    examples: { invalid: ['riskyCall()'], valid: ['riskyCall() # safe'] },
  },
  by: {
    condition: 'madeWord',
    allowCommand: 'remake',
    examples: { invalid: [{ text: 'madeWord', by: 'other' }], valid: [{ text: 'madeWord', by: 'remake' }] },
  },
  read: {
    globs: ['lib/**'],
    requireRead: '{dir}/NOTES.txt',
    examples: {
      invalid: [steps({ change: 'lib/a.ts' })],
      valid: [steps({ read: 'lib/NOTES.txt' }, { change: 'lib/a.ts' })],
    },
  },
  first: {
    requireFirst: 'prepare',
    before: 'ship',
    examples: { invalid: ['ship && prepare'], valid: ['prepare && ship'] },
  },
  partner: {
    globs: ['lib/*.ts'],
    requireChange: ['{dir}/{name}.txt', { adds: 'selfCheck' }],
    examples: {
      invalid: [steps({ change: 'lib/a.ts' }, { change: 'lib/b.txt' })],
      valid: [
        steps({ change: 'lib/a.ts' }, { change: 'lib/a.txt' }),
        steps({ change: 'lib/a.ts', was: 'a', text: 'selfCheck' }),
      ],
    },
  },
  path: {
    globs: ['lib/**'],
    requireCommand: 'prove {path}',
    examples: {
      invalid: [steps({ change: 'lib/a.ts' }, { run: 'prove lib/b.ts' })],
      valid: [steps({ change: 'lib/a.ts' }, { run: 'prove lib/a.ts' })],
    },
  },
  output: {
    globs: ['lib/**'],
    requireCommand: 'pytest',
    examples: {
      invalid: [steps({ change: 'lib/a.ts' }, { run: 'pytest | tail', output: '=== 1 failed in 0.10s ===' })],
      valid: [steps({ change: 'lib/a.ts' }, { run: 'pytest | tail', output: '=== 1 passed in 0.10s ===' })],
    },
  },
  saying: {
    globs: ['lib/**'],
    requireCommand: 'prove',
    before: { saying: 'is proved' },
    examples: {
      invalid: [steps({ change: 'lib/a.ts' }, { say: 'It is proved.' })],
      valid: [steps({ change: 'lib/a.ts' }, { say: 'It is written.' })],
    },
  },
  'unless-saying': {
    globs: ['lib/**'],
    requireCommand: 'prove',
    before: { unlessSaying: 'not proved' },
    examples: {
      invalid: [steps({ change: 'lib/a.ts' }, { say: 'It is written.' })],
      valid: [steps({ change: 'lib/a.ts' }, { say: 'It is not proved.' })],
    },
  },
  entries: {
    command: [
      'FAST=1 ship',
      { run: 'prove', notUnder: 'uv run' },
      { run: 'git commit', with: { '--message': '^wip' } },
      'tool:skill launch',
    ],
    examples: {
      invalid: ['FAST=1 ship', 'prove', 'git commit -m "wip: a"', { tool: 'skill', text: 'launch' }],
      valid: ['ship', 'uv run prove', 'git commit -m "Not wip"', { tool: 'skill', text: 'review' }],
    },
  },
  posix: {
    condition: 'oddWord',
    scope: 'tool:posix-shell',
    examples: { invalid: [shell('oddWord')], valid: [{ tool: 'pwsh', text: 'oddWord' }] },
  },
  markdown: {
    astCondition: { kind: 'block_quote' },
    globs: ['*.md'],
    examples: { invalid: [{ path: 'a.md', text: '> a\n' }], valid: [{ path: 'a.md', text: 'a > b\n' }] },
  },
  toml: {
    astCondition: { kind: 'boolean' },
    globs: ['*.toml'],
    examples: {
      invalid: [{ path: 'a.toml', text: 'a = true\n' }],
      valid: [{ path: 'a.toml', text: 'a = "true"\n' }],
    },
  },
})

const quoting = (says) => ({ file: 'AGENTS.md', says })

const ADOPTED = {
  'AGENTS.md':
    '# Rules\n\n- Make no legacy calls.\n- Keep each check.\n- Never launch.\n- Be brief.\n- Say no odd word.\n',
  '.agents/rules.yml': `enforces:\n  launch: ${JSON.stringify(quoting('Never launch'))}\n`,
  ...rules({
    legacy: { condition: 'legacyCall', enforces: quoting('no legacy calls') },
    checks: { removed: 'keepMe', action: 'remind', enforces: [quoting('Keep each check')] },
    launch: { command: 'launch now' },
    off: { condition: 'oddWord', enabled: false, enforces: quoting('no odd word') },
  }),
}

const HOOKED = rules({
  always: { alwaysApply: true },
  launch: { command: 'launch now', action: 'ask' },
  'no-draft': { condition: 'DRAFT', globs: ['out/**'], action: 'block' },
  // The project has no such file, so this rule would hold a commit only if its key were ignored.
  packaged: {
    globs: ['out/**'],
    requireCommand: 'pack',
    ifPackageHas: '*.pack',
    before: 'git commit',
    action: 'block',
  },
  polite: { question: 'Is it rude?', globs: ['letters/**'] },
  prove: { globs: ['out/**'], requireCommand: 'prove', before: 'git commit', action: 'block' },
})

const THEIR_HOOK = { hooks: [{ type: 'command', command: 'echo theirs' }] }

const TEAM = {
  '.agents/rules.yml': 'sources: [cursor, team]\naction: remind\nrules:\n  raised: block\n  dropped: off\n',
  'team/shared.md': ruleText({ condition: 'sharedWord', action: 'ask' }),
  '.cursor/rules/cursor.mdc': ruleText({ alwaysApply: true }),
  ...rules({
    unset: { condition: 'plainWord' },
    raised: { condition: 'raisedWord', action: 'remind' },
    dropped: { condition: 'plainWord' },
    unscanned: { condition: 'plainWord', scan: false },
    frozen: { globs: ['frozen/**'], protect: ['modify', 'delete'], action: 'block' },
    stamp: { globs: ['stamped/**'], require: '^// Stamp', action: 'interrupt' },
    news: { globs: ['api/**'], requireChange: 'NEWS.txt', action: 'interrupt' },
  }),
  ...rules({ local: { condition: 'webWord', globs: ['src/**'], action: 'block' } }, 'apps/web/'),
}

const NOON = Date.UTC(2024, 0, 2, 12)
const DAY = 86_400_000

/** The same two turns as `agent` stores them, `day` days after the first session. */
const sessionOf = (agent, day) =>
  LOGS[agent](
    [
      [{ say: 'It is probably fine.' }, { run: 'launch now' }, { run: 'cd web && launch now' }],
      [{ write: 'lib/a.ts', text: 'legacyCall()' }],
    ],
    { cwd: PROJECT, session: agent, prefix: agent, start: NOON + day * DAY },
  )

/**
 * `home` and `sessions` are below the home folder. `commits`, oldest first, `staged` and `uncommitted` are below
 * the project. `stored` is below the folder of stored state, and only `leftovers.js` makes it.
 * Add a project for what is new: a command on an unchanged one runs only once for all releases.
 */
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
  conditions: {
    commits: [
      {
        ...CONDITIONS,
        ...Object.fromEntries(
          [
            'frozen/old.txt',
            'made.list',
            'private.txt',
            'stamped/old.ts',
            'lib/old.ts',
            'api/old.ts',
            'NEWS.txt',
          ].map((name) => [name, 'old\n']),
        ),
      },
    ],
  },
  'broken conditions': {
    uncommitted: {
      '.agents/rules.yml': 'rules:\n  no-such-rule: block\n  steps: sometimes\n',
      ...rules({
        action: { condition: 'word', action: 'sometimes' },
        command: { command: '/deploy' },
        steps: {
          requireCommand: 'prove',
          examples: { invalid: [{ steps: [{ change: 'a.ts' }, { run: 'prove' }] }] },
        },
      }),
    },
  },
  team: {
    home: { 'profile.yml': patch({ nested: false, rules: { raised: 'off', unset: 'block' } }) },
    commits: [
      {
        ...TEAM,
        'frozen/old.txt': 'Frozen.\n',
        'stamped/old.ts': 'let old\n',
        'src/moved.txt': 'one\nraisedWord\nthree\n',
        'NEWS.txt': 'No news.\n',
      },
    ],
    staged: {
      'frozen/old.txt': null,
      'src/moved.txt': null,
      'src/renamed.txt': 'one\nraisedWord\nthree\n',
      'stamped/new.ts': 'let added\n',
      'api/new.txt': 'plainWord sharedWord\n',
      'apps/web/src/page.txt': 'webWord\nwebWord # agents-rules-ignore local: it is a quotation\n',
      'src/outside.txt': 'webWord\n',
    },
    uncommitted: { 'src/unstaged.txt': 'raisedWord\n' },
  },
  'rule turned off': {
    commits: [rules({ legacy: { condition: 'legacyCall' } })],
    uncommitted: { '.agents/rules.yml': 'rules:\n  legacy: off\n', 'a.txt': 'legacyCall\n' },
  },
  'more tools': {
    home: {
      'sources.yml': patch({ sources: ['kiro', 'augment', 'hookify'] }),
      '.kiro/steering/global-kiro.md': ruleText({ inclusion: 'manual' }),
      '.augment/rules/global-augment.md': ruleText({ type: 'always_apply' }),
    },
    uncommitted: {
      'src/a.ts': '',
      '.kiro/steering/kiro.md': ruleText({ inclusion: 'fileMatch', fileMatchPattern: 'src/**' }),
      '.augment/rules/augment.md': ruleText({ type: 'agent_requested', description: 'Asked for' }),
      '.claude/hookify.launch.local.md': ruleText(
        'name: launch\nenabled: true\nevent: bash\npattern: launch\\s+now\naction: block',
      ),
    },
  },
  narrowed: {
    commits: [{ ...NARROWED, 'lib/NOTES.txt': 'Notes.\n', 'lib/old.ts': '', 'a.md': '', 'a.toml': '' }],
  },
  adopted: {
    commits: [
      { ...ADOPTED, 'src/a.ts': 'keepMe()\n' },
      { 'src/a.ts': 'legacyCall(1)\nlegacyCall(2)\n', 'src/b.ts': 'legacyCall(3)\n' },
    ],
  },
  hooked: {
    home: { 'own-rules.yml': patch({ ttsr: { builtinRules: false } }) },
    commits: [{ ...HOOKED, 'out/report.txt': 'An old DRAFT\n' }],
  },
  'own settings': {
    home: { '.claude/settings.json': '{\n  "hooks": {}\n}\n' },
    uncommitted: {
      '.claude/settings.json': `${JSON.stringify({ model: 'some', hooks: { Stop: [THEIR_HOOK] } }, null, '\t')}\n`,
      '.gemini/settings.json': '{\r\n  // Our theme.\r\n  "theme": "dark"\r\n}\r\n',
    },
  },
  'broken settings': { uncommitted: { '.claude/settings.json': '{ "hooks": ' } },
  history: {
    home: { 'foreign.jsonl': '{"made":"by another program"}\n' },
    sessions: {
      [`.dsh/sessions/-${PROJECT}--/dsh/session.v4.jsonl`]: `${sessionOf('dsh', 0)}{"type":"torn`,
      [`.claude/projects/${PROJECT}/claude.jsonl`]: sessionOf('claude', 10),
      '.codex/sessions/2024/01/22/codex.jsonl': sessionOf('codex', 20),
    },
    uncommitted: rules({
      launch: { command: 'launch now' },
      legacy: { condition: 'legacyCall', globs: ['lib/**'] },
      off: { condition: 'probably', scope: 'text', enabled: false },
      question: { condition: 'legacyCall', question: 'Is it a new use?' },
      verify: { globs: ['lib/**'], requireCommand: 'prove' },
    }),
  },
}
