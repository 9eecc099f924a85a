import { describe, expect } from 'vitest'
import { hasBrowser, test } from '../support/browser.js'
import { bash, ruleText, together, write } from '../support/enforcing.js'
import { initRepository } from '../support/git.js'

const ADVICE = 'Give the value its real type.'
const RULES = {
  'no-any.md': ruleText(
    { condition: ': any\\b', globs: 'src/**', action: 'block' },
    `# Types\n\n${ADVICE} ${'It pays. '.repeat(40)}`,
  ),
  'deploy.md': ruleText({ command: 'echo deploy', action: 'ask' }, 'Deployments need approval.'),
}

describe.runIf(hasBrowser)('in the web app', () => {
  test(
    'a card says that its match was put right, after a restart too',
    { timeout: 300_000 },
    async ({ box, app }) => {
      initRepository(box.home, box.project)
      box.rules(RULES)
      const spoil = bash('echo "let b: x" | sed s/x/any/ > src/b.ts')
      box.model.script(
        together(bash('echo deploy one'), bash('echo deploy two')),
        write('.agents/rules/one.md', 'One.'),
        write('.agents/rules/two.md', 'Two.'),
        spoil,
        bash('rm src/b.ts'),
        'It is mended.',
        spoil,
        'It stays.',
        'It stays for good.',
        bash('rm src/b.ts'),
        'It is gone.',
      )
      await app.open({ config: { ttsr: { maxInterrupts: 1 } } })
      const match = (title, settled = '') =>
        expect.stringMatching(`^${title} no-any ${settled}: any src/b.ts:1 ${ADVICE}`)
      const firstTurn = [
        expect.stringMatching(/^Denied deploy echo deploy one .*Deployments need approval/),
        expect.stringMatching(/^Denied deploy echo deploy two .*Deployments need approval/),
        'Notice Rules The agent created 2 rule files .agents/rules/one.md, .agents/rules/two.md',
        match('Found on disk', 'Put right '),
        'Put right no-any',
      ]
      const secondTurn = (settled) =>
        ['Found on disk', 'Sent back', 'Turn failed'].map((title) => match(title, settled))
      const shows = (...cards) => expect.poll(app.cards, { timeout: 30_000 }).toEqual(cards)

      await app.send('Add a type')
      await app.shows('It is mended.')
      await app.idle()
      await shows(...firstTurn)
      expect(box.model.requests).toHaveLength(6)
      expect(await app.text(/The agent created the rule file/).count()).toBe(0)
      await app.page.reload()
      await shows(...firstTurn)
      await app.send('Once more')
      await shows(...firstTurn, ...secondTurn())

      await app.restart()
      await app.page.getByRole('treeitem').getByText('A title', { exact: true }).click()
      await shows(...firstTurn, ...secondTurn())
      await app.send('Mend it')
      await shows(...firstTurn, ...secondTurn('Put right '), 'Put right no-any')
      const tones = await app.page.$$eval('.ar-card', (all) =>
        all.slice(3).map(({ dataset }) => dataset.tone),
      )
      expect(new Set(tones)).toEqual(new Set(['good']))

      await app.newPage('zh-CN')
      await expect
        .poll(async () => (await app.cards())[3], { timeout: 30_000 })
        .toMatch(/^事后发现 no-any 已改正/)
    },
  )
})
