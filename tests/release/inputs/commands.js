import { AGENTS, stepsOf } from './hooks.js'

const LEGACY = '.agents/rules/stream/legacy.md'

/** `read` names a reader of `cli-output.js`. No argument in `line` may hold a space: `text` is for those. */
const command = (line, read, { text, ...more } = {}) => ({
  fixture: 'sound',
  args: [...line.split(' '), ...(text ? [text] : [])],
  read,
  ...more,
})

const wrongUsage = (line) => command(line, 'prose')

const hook = (agent, fixture, steps, more) =>
  command(`hook ${agent}`, 'hook', { fixture, events: steps.flat(), ...more })

function hookedTurn(agent) {
  const { start, prompt, attempt, run, stop } = stepsOf(agent)
  return hook(agent, 'hooked', [
    start('startup'),
    prompt('Generate it.'),
    attempt('launch now'),
    run('sh generate.sh', { 'out/new.txt': 'DRAFT\n' }),
    attempt('git commit -am Report'),
    stop(),
  ])
}

const claude = stepsOf('claude')
const commit = (id) => claude.attempt('git commit -am Report', id)

/** These open what the release stored: see `leftovers.js`. */
const ON_STORED_STATE = [
  // The last commit passes only if the file's baseline, which has an old match, was read too.
  hook('claude', 'owing', [
    commit('owes both'),
    claude.run('sh mend.sh', { 'out/report.txt': 'An old DRAFT\nA new line\n' }),
    commit('owes the obligation'),
    claude.run('prove'),
    commit('owes nothing'),
  ]),
  hook('claude', 'owing', [claude.start('resume'), commit()], { before: ['forgive', 'prove'] }),
  hook('claude', 'owing', [commit()], { before: ['forgive'] }),
  command('forgive no-draft', 'prose', { fixture: 'owing' }),
  command('stats --json', 'hookStats', { fixture: 'owing' }),
  command('doctor --json', 'doctor', { fixture: 'owing', hasNoPath: true }),
]

const SETTINGS = ['.claude/settings.json', '.codex/hooks.json', '.gemini/settings.json']
const USERS_SETTINGS = SETTINGS.map((name) => `../${name}`)

const withSettings = (line, read, fixture, more) => command(line, read, { fixture, hasNoPath: true, ...more })

const ON_SETTINGS = [
  withSettings('install', 'prose', 'own settings'),
  withSettings('install codex --global', 'prose', 'own settings'),
  withSettings('install claude', 'prose', 'broken settings', { keeps: SETTINGS }),
  withSettings('doctor --json', 'doctor', 'hooked', { before: ['install', ...AGENTS] }),
  withSettings('doctor', 'prose', 'hooked'),
  withSettings('doctor --json', 'hooksFound', 'installed'),
  withSettings('uninstall', 'prose', 'installed', { keeps: SETTINGS }),
  withSettings(`uninstall ${AGENTS.join(' ')} --global`, 'prose', 'installed', { keeps: USERS_SETTINGS }),
]

export const COMMANDS = [
  command('--help', 'prose'),
  command('--version', 'prose'),

  command('list', 'prose'),
  command('list --json', 'list'),
  command('list --json --config sources.yml', 'list', { fixture: 'other tools' }),
  command('list --json --config headers-off.yml', 'kinds'),

  command('show', 'show'),
  command('show --agent sub', 'show'),
  command('show --agent sub,minimal', 'show'),
  command('show', 'show', { fixture: 'empty' }),

  command('test --json', 'trial', { text: 'It is probably fine.' }),
  command('test --json -p src/a.ts', 'trial', { text: 'legacyCall(oldApi(1), older("ANCIENT"))' }),
  command('test --json --tool bash --agent sub', 'trial', { text: 'launch --now' }),
  command('test --json --file notes/plan.txt', 'trial'),
  command('test --json -r .agents/rules/stream/files.md --tool write --path out.gen x', 'trial'),
  command('test --json -r .agents/rules/stream/prose.md --source thinking', 'trial', { input: 'probably' }),
  command('test --json -r .agents/rules/stream/prose.md --source text --file -', 'trial', {
    input: 'surely',
  }),
  command(
    'test --json -r .agents/rules/stream/secret.md -p .agents/rules/stream/secret.md pin-1234',
    'trial',
  ),
  command(`test --json --rule ${LEGACY} --source tool -p src/a.ts legacyCall`, 'trial'),
  command('test --json word', 'trial', { fixture: 'broken' }),
  command('test -v probably', 'prose'),
  command(`test --verbose -r ${LEGACY} -p src/a.ts fine`, 'prose'),

  command('scan', 'places'),
  command('scan src --format text', 'places'),
  command('scan --json', 'scan'),
  command('scan src notes --format sarif', 'sarif'),
  command('scan src notes --format github', 'github'),
  command('scan --format json --changed', 'scan'),
  command('scan src --json --changed HEAD~1', 'scan'),
  command('scan notes --json --global', 'scan'),
  command('scan notes --json --max-warnings 1', 'scan'),
  command('scan notes --json --max-warnings 0', 'scan'),
  command('scan src --json --max-bytes 40', 'scan'),
  command(`scan src --json --max-bytes 0 -r ${LEGACY}`, 'scan'),
  command('scan --no-gitignore --rule .agents/rules/stream/soft.md', 'places'),
  command('scan ignored.txt --json', 'scan'),
  command('scan --json --cwd notes', 'scan'),
  command('scan src --json --profile web', 'scan'),

  command('check --json', 'check'),
  command('check --json', 'check', { fixture: 'broken' }),
  command('check', 'prose', { fixture: 'broken' }),

  command('init', 'prose', { fixture: 'edited', keeps: '.agents/rules/example-always.md' }),
  command('list --json', 'kinds', { fixture: 'empty', before: ['init'] }),
  command('check --json', 'check', { fixture: 'empty', before: ['init'] }),

  command('check --json', 'check', { fixture: 'conditions' }),
  command('check --json', 'check', { fixture: 'broken conditions' }),
  command('test --json --tool bash', 'fired', {
    fixture: 'conditions',
    text: 'launch now; rm frozen/old.txt',
  }),
  command('test --json -p stamped/a.ts --was stamp(legacyCall)', 'fired', {
    fixture: 'conditions',
    text: 'openDoor(legacyCall)',
  }),
  command('test --json -r .agents/rules/legacy.md -p a.txt --was legacyCall', 'trial', {
    fixture: 'conditions',
    text: 'legacyCall\nmore',
  }),

  command('list --json', 'origins', { fixture: 'team' }),
  command('scan --json --summary', 'sortedScan', { fixture: 'team' }),
  command('scan --json --staged', 'sortedScan', { fixture: 'team' }),
  command('scan api apps src --json --config ../profile.yml', 'scan', { fixture: 'team' }),
  command('scan --json --changed HEAD --rules-from HEAD', 'scan', { fixture: 'rule turned off' }),
  command('list --json --config ../sources.yml', 'origins', { fixture: 'more tools' }),

  command('replay --json', 'replay', { fixture: 'history' }),
  command('replay --json --from claude,codex --since 2024-01-05 --samples 1', 'replay', {
    fixture: 'history',
  }),
  command('replay ../.codex ../foreign.jsonl --json --rule off', 'replay', { fixture: 'history' }),
  command('replay ../foreign.jsonl', 'prose', { fixture: 'history' }),
  command('stats --json --since 30d', 'stats', { fixture: 'history' }),

  command('check --json', 'check', { fixture: 'narrowed' }),
  // A rule whose only condition was ignored would not be enforced, and `check` would not run its examples.
  command('list --json', 'origins', { fixture: 'narrowed' }),
  command('check --json', 'check', { fixture: 'adopted' }),
  command('coverage --json', 'coverage', { fixture: 'adopted' }),
  command('coverage AGENTS.md', 'prose', { fixture: 'adopted' }),
  command('guide', 'prose', { fixture: 'adopted' }),
  command('guide AGENTS.md', 'prose', { fixture: 'adopted' }),
  command('tree src/b.ts', 'prose', { fixture: 'adopted' }),
  command('tree src/a.ts:2', 'prose', { fixture: 'adopted' }),
  command('scan --json --summary --samples 2 --changed HEAD~1', 'sortedScan', { fixture: 'adopted' }),
  command('replay --json --from git --samples 2', 'commits', { fixture: 'adopted' }),

  ...AGENTS.map(hookedTurn),
  command('hook claude --part 2', 'hook', { fixture: 'hooked', events: claude.start('startup') }),
  command('hook codex', 'hook', { fixture: 'empty', input: 'No event.' }),
  ...ON_STORED_STATE,
  ...ON_SETTINGS,

  ...[
    'coverage no-such-file',
    'tree no-such-file.ts',
    'install no-such-agent',
    'uninstall no-such-agent',
    'forgive no-such-rule',
    'scan --summary --samples some',
  ].map((line) => command(line, 'prose', { fixture: 'empty' })),
  wrongUsage('no-such-command'),
  wrongUsage('list --no-such-flag'),
  wrongUsage('list --cwd no-such-folder'),
  wrongUsage('list --config wrong.yml'),
  wrongUsage('list --profile web --config headers-off.yml'),
  wrongUsage('test --source nowhere word'),
  wrongUsage('test --file no-such-file'),
  wrongUsage('scan no-such-folder'),
  wrongUsage('scan --format no-such-format'),
  wrongUsage('scan --max-warnings some'),
  wrongUsage('scan --changed no-such-ref'),
  wrongUsage('scan --rules-from no-such-ref'),
  wrongUsage('replay --from no-such-agent'),
  wrongUsage('stats --since never'),
]

/** These run on the project of the stored session, and so read what the release itself wrote. */
export const SESSION_COMMANDS = [
  { args: ['stats', '--json'], read: 'stats' },
  { args: ['replay', '--json', '-r', '.agents/rules/no-guessing.md'], read: 'replay' },
]
