import { call } from '../../harness/model.js'
import { ruleText } from '../../support/rule-text.js'

/** The files below the home folder, and for each turn a reply that uses up one rule and the frame that it brings. */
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
}
