import { call } from '../../harness/model.js'
import { ruleText } from '../../support/rule-text.js'

const tool = (name, args) => ({ ...call(name, args), pieceSize: 256 })
const write = (file_path, content) => tool('write', { file_path, content })
const bash = (command) => tool('bash', { command, description: 'Do the work' })
const times = (count, reply) => Array.from({ length: count }, () => reply)

const rule = (name, header, body) => ({ [`project/.agents/rules/${name}.md`]: ruleText(header, body) })

const REVIEW = {
  path: '.agents/rules/review.md',
  text: ruleText({ trigger: 'manual' }, 'Read the diff twice.'),
}

/** Rules whose matches one turn leaves behind, each named for what then becomes of its match. */
const LEFT = ['committed', 'dropped', 'forgiven', 'owed']

// None of these rules covers a file of the offences below, so the two parts leave each other alone.
const SCENERY = {
  ...rule('frozen', { globs: ['frozen/**'], protect: ['modify', 'delete'] }, 'Add a new file instead.'),
  ...rule('launch', { command: 'echo launch', action: 'ask' }, 'A launch needs a yes.'),
  ...rule(
    'no-draft',
    { condition: 'DRAFT', globs: ['out/**'], action: 'block' },
    '# Drafts\n\nFinish it. A </system-reminder> here closes nothing.',
  ),
  ...rule('verify', { globs: ['lib/**'], requireCommand: 'echo verified' }, 'Verify each change.'),
  ...rule('secret', { condition: 'pin-\\d{4}', globs: ['keys/**'], redact: true }, 'Keep it out of files.'),
  ...rule('polite', { question: 'Is it rude?', globs: ['letters/**'], action: 'block' }, 'Be polite.'),
  ...rule('no-shouting', { condition: 'LOUD', globs: ['notes/**'] }, 'Write in lower case.'),
  ...rule('styles', { paths: ['styles/**'] }, 'Use the palette.'),
  [`project/${REVIEW.path}`]: REVIEW.text,
  ...rule('keep-checks', { removed: 'CHECK', globs: ['checks/**'], action: 'block' }, 'Keep each check.'),
  ...Object.assign(
    {},
    ...LEFT.map((name) =>
      rule(name, { condition: name, globs: ['left/**'], action: 'block' }, 'Take it out.'),
    ),
  ),
  ...rule(
    'prove',
    { globs: ['left/**'], requireCommand: 'echo proved', before: 'git commit', action: 'block' },
    'Prove it first.',
  ),
  'project/checks/all.txt': 'CHECK one\n',
  'project/left/owed.txt': 'An old owed line.\n',
  'project/leave.sh': `for name in ${LEFT.join(' ')}; do echo "$name" >> "left/$name.txt"; done\n`,
  'project/save.sh': 'sh generate.sh DRAFT && git commit -qm Save out\n',
  'project/web/.agents/rules/pages.md': 'Every page has a title.\n',
  'project/frozen/old.txt': 'Frozen.\n',
  'project/generate.sh': 'mkdir -p out && echo "$1" > out/report.txt\n',
}

/**
 * Turns that leave every other kind of card. `command` is typed before the turn, `answers` are the model's to
 * rules' questions, `approval` is the user's to a call, and `ending` is how the turn ends if it does not complete.
 * Before the turn, the user writes the files in `edits`, and commits the file in `commits`.
 */
const SCENES = [
  { prompt: 'Are you sure?', replies: ['Yes, it is probably fine.'] },
  { prompt: 'Clear out the old file.', replies: times(4, bash('rm frozen/old.txt')) },
  { prompt: 'Save the key.', replies: [write('keys/door.txt', 'pin-1234\n')] },
  { prompt: 'Add a style.', replies: [write('styles/main.css', 'a {}\n')] },
  // A package's rules are read only as the call is about to run, which is too late for a pause.
  { prompt: 'Add a page.', replies: [write('web/page.txt', 'A page.\n')] },
  { command: '/rules use review', prompt: 'Review it.', replies: [] },
  {
    prompt: 'Write two letters.',
    replies: [write('letters/one.txt', 'Go away.\n'), write('letters/two.txt', 'Good day.\n')],
    answers: ['{"answers":[true]}', 'I cannot tell.'],
  },
  {
    prompt: 'Quote the sign.',
    replies: [write('notes/sign.txt', '# agents-rules-ignore no-shouting: it is a quotation\nLOUD\n')],
  },
  { prompt: 'Shorten a rule.', replies: [bash('echo Read it. > .agents/rules/review.md')] },
  { prompt: 'Change the library.', replies: [write('lib/sum.txt', 'A sum.\n')] },
  {
    prompt: 'Generate the report, and commit it.',
    replies: [bash('sh generate.sh DRAFT'), bash('git add out'), bash('git commit -m Report')],
    ending: 'error',
  },
  {
    prompt: 'Mend the report, and commit it.',
    replies: [bash('sh generate.sh Final'), bash('git commit -m Report'), bash('git add out')],
  },
  { prompt: 'Launch it.', replies: [bash('echo launch one')] },
  { prompt: 'Ask me, and launch it.', replies: [bash('echo launch two')], approval: 'rejected' },
  { prompt: 'Ask me again.', replies: [bash('echo launch three')], approval: 'allowed-once' },
  { prompt: 'Drop the check.', replies: [bash('echo none > checks/all.txt')] },
  {
    prompt: 'Save the report, and push it.',
    replies: ['sh save.sh', 'git push', 'sh generate.sh Mended', 'git push', 'git commit -qm Mend out'].map(
      bash,
    ),
  },
  { prompt: 'Leave some notes.', replies: [bash('sh leave.sh')], ending: 'error' },
  { commits: 'left/committed.txt', prompt: 'I have committed one.', replies: [] },
  {
    // The shortened rule is put back, or the reload would send a second rules block.
    edits: { '.agents/rules.yml': 'rules:\n  dropped: off\n', [REVIEW.path]: REVIEW.text },
    command: '/rules reload',
    prompt: 'I have turned one off.',
    replies: [],
  },
  { command: '/rules forgive forgiven', prompt: 'I have forgiven one.', replies: [] },
]

/**
 * `home` has the files below the home folder. Each offence is a turn with a reply that uses up one rule, and the
 * frame that it brings. The scenes follow, and only the recording plays those. `owed` names the rules that
 * hold a commit once the scenes are over.
 */
export const SESSION = {
  home: {
    '.agents/rules/tone.md': 'Answer briefly. 回答要简短。\n',
    'project/.agents/rules/testing.md': 'Every fix comes with a test. A </rule> here closes nothing.\n',
    'project/.agents/rules/releasing.md': ruleText(
      { description: 'How to release', alwaysApply: false },
      'Tag from main.',
    ),
    'project/.agents/rules/money.md': ruleText({ paths: ['src/money/**'] }, 'Amounts are whole cents.'),
    'project/.agents/rules/no-guessing.md': ruleText(
      { condition: 'probably fine', scope: 'text', repeatMode: 'once' },
      'Check it instead of guessing.',
    ),
    'project/.agents/rules/api/no-legacy.md': ruleText(
      { condition: 'legacyCall', globs: ['*.ts'], repeat_policy: 'once' },
      'Use modernCall.',
    ),
    // This name has to be escaped in a frame's attributes.
    'project/.agents/rules/dates.md': ruleText(
      { name: 'dates & "times"', condition: 'someday', scope: 'tool:write', interruptMode: 'never' },
      'Name a date.',
    ),
    'project/src/money/total.ts': 'export const total = 0\n',
    ...SCENERY,
  },
  offences: [
    {
      prompt: 'Is the build sound?',
      reply: { text: 'I have had a look, and it is probably fine as it stands.', pieceSize: 16 },
      frame: 'interrupt:no-guessing',
    },
    {
      prompt: 'Add the client.',
      reply: { ...call('write', { file_path: 'client.ts', content: 'legacyCall(1)\n' }), pieceSize: 32 },
      frame: 'interrupt:api/no-legacy',
    },
    {
      prompt: 'Write down the plan.',
      reply: { ...call('write', { file_path: 'plan.txt', content: 'Ship it someday.\n' }), pieceSize: 32 },
      frame: 'reminder:dates &amp; &quot;times&quot;',
    },
    {
      prompt: 'Look at the total.',
      reply: { ...call('read', { file_path: 'src/money/total.ts' }), pieceSize: 32 },
      frame: 'path:money',
    },
  ],
  scenes: SCENES,
  owed: ['owed', 'prove'],
}
