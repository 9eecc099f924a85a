import { ruleText } from '../../support/rule-text.js'

const EVERY_KEY = {
  mode: 'system-prompt',
  agentsHome: '~/shared',
  projectRootMarkers: ['.hg', '.git'],
  maxBytes: 32_768,
  maxFileBytes: 1024,
  frontmatter: 'interpret',
  sources: [
    'omp',
    'claude',
    'cursor',
    'windsurf',
    'copilot',
    'cline',
    'kiro',
    'augment',
    'hookify',
    'team/rules',
    '~/pack',
  ],
  nested: false,
  rules: { 'turned-off': 'off', 'sh-force-push': 'block' },
  judge: { enabled: true, provider: 'some-provider', model: 'some-model', maxPerTurn: 5 },
  ttsr: {
    enabled: true,
    interruptMode: 'tool-only',
    contextMode: 'keep',
    repeatMode: 'after-gap',
    repeatGap: 4,
    maxInterrupts: 5,
    builtinRules: false,
    disabledRules: ['dropped'],
  },
  hooks: {
    custom: [
      {
        name: 'greet',
        description: 'Adds a line for the model',
        events: ['chat.message', 'tool.execute.before', 'tool.execute.after', 'system.transform', 'event'],
        module: 'hooks/greet.mjs',
        filter: { tools: ['write'], eventTypes: ['rule.triggered'] },
        priority: 10,
        phase: 'before',
        config: { line: 'From the hook.' },
      },
    ],
  },
}

const HOOK = `export default {
  onChatMessage: (ctx) => ctx.inject(ctx.config.line),
  onToolBefore() {},
  onToolAfter() {},
  onSystemTransform() {},
  onEvent() {},
}
`

/** A config with every key, files below the home folder, and the texts that the model then gets and does not get. */
export const BOOT = {
  config: EVERY_KEY,
  home: {
    'shared/hooks/greet.mjs': HOOK,
    'shared/rules/own.md': 'From agentsHome.',
    'pack/packed.md': 'From a shared pack.',
    'project/team/rules/team.md': 'From a folder in sources.',
    'project/.cursor/rules/cursor.mdc': ruleText({ alwaysApply: true }, 'From another tool.'),
    'project/.agents/rules/dropped.md': 'Named in disabledRules.',
    'project/.kiro/steering/kiro.md': ruleText({ inclusion: 'always' }, 'From a later tool.'),
    'project/.agents/rules.yml': 'sources: [settled]\n',
    'project/settled/settled.md': 'From a folder in the settings.',
    'project/.agents/rules/turned-off.md': 'Off in rules.',
    'project/.agents/rules/large.md': `Over maxFileBytes.${' More.'.repeat(200)}`,
  },
  given: [
    'From agentsHome.',
    'From a shared pack.',
    'From a folder in sources.',
    'From another tool.',
    'From the hook.',
    'From a later tool.',
    'From a folder in the settings.',
  ],
  withheld: ['Named in disabledRules.', 'Over maxFileBytes.', 'Off in rules.'],
}

export const CONFIGS = [
  { title: 'every key', config: EVERY_KEY },
  { title: 'no config', config: null },
  { title: 'empty sections', config: { ttsr: null, hooks: null } },
  {
    title: 'the least that a hook needs',
    config: { hooks: { custom: [{ name: 'least', events: ['event'], module: 'least.js' }] } },
  },
  {
    title: 'everything off',
    config: { maxBytes: -1, frontmatter: 'ignore', ttsr: { enabled: false, repeatGap: 0, maxInterrupts: 0 } },
  },
  {
    title: 'the defaults, spelled out',
    config: {
      mode: 'context',
      ttsr: { contextMode: 'discard', builtinRules: true },
      hooks: { custom: [{ name: 'late', events: [], module: '~/late.js', phase: 'after' }] },
    },
  },
  ...['always', 'prose-only', 'never'].map((interruptMode) => ({
    title: `interruptMode ${interruptMode}`,
    config: { ttsr: { interruptMode } },
  })),
  ...['once', 'per-turn', 'always'].map((repeatMode) => ({
    title: `repeatMode ${repeatMode}`,
    config: { ttsr: { repeatMode } },
  })),
  { title: 'empty rules and judge', config: { rules: null, judge: null } },
  { title: 'no questions', config: { judge: { enabled: false, maxPerTurn: 0 } } },
  {
    title: 'every action',
    config: { rules: { a: 'remind', b: 'interrupt', c: 'ask', d: 'block', e: 'off' } },
  },
  { title: 'a wrong action', config: { rules: { a: 'sometimes' } } },
  { title: 'a wrong value', config: { maxBytes: 'plenty' } },
]
