import { describe, expect, test } from 'vitest'
import { denialIn } from '../../src/client/stand-ins/read-denial.ts'
import { statsOf } from '../../src/core/history/stats.ts'
import { stepsOf } from '../../src/host/session/stored.ts'
import { resultOfDenial } from '../../src/host/calls/denial.ts'
import { inEnglish, inLanguage, message } from '../../src/messages/index.ts'
import { shownError } from '../../src/turn-errors.ts'

const frame = (rule, outcome) =>
  `<system-reminder rule="${rule}" path="${rule}.md" outcome="${outcome}">\nLead.\n</system-reminder>`
const DENIED = `Denied by the rule a, b\n${frame('a', 'deny')}\n\n${frame('b', 'deny')}`
const THREW = 'Error: code run failed (exception): ToolCallError: '

describe("a call's result", () => {
  const unseen = { outcome: 'given', occasion: 'deny', rules: [{ name: '钱' }], file: 'a.txt' }
  const old = `Denied by the rule a\n<system-reminder reason="rule_violation" rule="a" path="a.md">\nThe harness denied a call.\n</system-reminder>`

  test.for([
    ['two rules', DENIED, '已被规则 a、b 拒绝'],
    ['a refusal', `Denied by the rule a\n${frame('a', 'rejected')}`, '未获批准（规则 a）'],
    [
      'nobody to ask',
      `Denied by the rule a\n${frame('a', 'nobody-to-ask')}`,
      '已拒绝：规则 a 需要批准，但此处无法询问任何人',
    ],
    ['a path rule', resultOfDenial(unseen, 4000), '未执行：模型尚未看过规则 钱'],
    ['0.2.0', old, '已被规则 a 拒绝'],
    ['a later release', `Denied by the rule a\n${frame('a', 'unknown')}`, '已被规则 a 拒绝'],
  ])('is read as a denial: %s', ([, result, headline]) => {
    expect(inLanguage('zh', denialIn('bash', `Error: ${result}`).headline)).toBe(headline)
  })

  test.for([
    ['run_code', THREW, `Captured output:\n${DENIED}`],
    ['bash', 'Error: ', 'Another plugin added this.'],
  ])('keeps all else that is said of %s', ([tool, start, rest]) => {
    expect(denialIn(tool, `${start}${DENIED}\n${rest}`).rest).toBe(rest)
  })

  test.for([
    ['another error', 'Error: no such file'],
    ['an error that quotes a denial', `Error: this text is not in the file: ${DENIED}`],
    [
      'a program that printed a denial, and failed later',
      `${THREW}No such file\nCaptured output:\n${DENIED}`,
    ],
    ['a frame that was cut short', `Error: ${DENIED.slice(0, 70)}`],
  ])("keeps the host's row for %s", ([, result]) => expect(denialIn('run_code', result)).toBeUndefined())
})

test.for([
  ['AUTH', 'The key 1234abcd is wrong', 'API key is invalid'],
  [
    'INVALID_REQUEST',
    'No model for sk-proj-ab**12. Sent: Bearer a.b-c=',
    'No model for sk-…. Sent: Bearer …',
  ],
  ['SERVER', 'The task-runner is down', 'The task-runner is down'],
])("a provider's error is shown without a key: %s", ([code, text, shown]) => {
  expect(inEnglish(shownError({ code, message: text }))).toBe(shown)
})

describe('an approved call counts once', () => {
  const reasons = ['a', 'b'].map((rule) => message('ruleAsks', rule, 'the bash call', 'Ask first.'))
  const approval = (reason) => [
    { type: 'approval/asked', seq: 1, data: { id: 'q', reason } },
    { type: 'approval/decided', seq: 2, data: { id: 'q', outcome: 'allowed-once' } },
  ]
  const content = [{ type: 'text', text: `${frame('a', 'approved')}\n\n${frame('b', 'approved')}` }]
  const told = { type: 'user/message', seq: 3, data: { source: { plugin: 'dsh-agents-rules' }, content } }

  test.for([
    ['today', [...approval(inEnglish(message('approvalQuestion', reasons))), told]],
    [
      'in 0.2.0',
      approval('The rule a asks about the bash call: Ask.\nThe rule b asks about the bash call: Ask.'),
    ],
  ])('as stored %s', async ([, events]) => {
    const rules = ['a', 'b'].map((name) => ({ name, path: `${name}.md` }))
    const stats = await statsOf(rules, [{ name: '', steps: stepsOf(events) }])
    expect(stats.rules.map(({ fired, letThrough }) => [fired, letThrough])).toEqual([
      [1, 0],
      [1, 0],
    ])
  })
})
