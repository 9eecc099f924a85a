import { describe, expect } from 'vitest'
import { hasBrowser, test } from '../support/browser.js'
import { banned, fileIn, framesIn, write } from '../support/enforcing.js'

const CUT = 'Partial words'

function gate() {
  let open
  return { opened: new Promise((resolve) => (open = resolve)), open }
}

/** Has prose cut off once it is on the screen, and holds the retry back until the page has shown that. */
async function interruptVisibleProse(box, app, retry, ...later) {
  // The match is certain only when the reply ends.
  box.rules({ 'r.md': banned({ condition: 'banned$', scope: 'text' }) })
  const [first, second] = [gate(), gate()]
  box.model.script(
    { text: `${CUT}, banned`, hold: first.opened },
    () => second.opened.then(() => retry),
    ...later,
  )
  await app.open()
  await app.send('Begin')
  await app.shows(CUT)
  first.open()
  await app.lacks(CUT)
  await app.card('Stopped: r').waitFor()
  return second.open
}

/** The turn ends with `outcome`, looks the same after a reload, and the page draws the next turn both times. */
async function expectSettled(box, app, name, outcome) {
  async function look() {
    await app.shows(outcome)
    await app.idle()
    await app.card('Stopped: r').waitFor()
    expect(await app.page.getByText(CUT).count()).toBe(0)
  }
  async function talk(reply) {
    box.model.script(reply)
    await app.send('Go on')
    await app.shows(reply)
    await app.idle()
  }
  await look()
  await app.screenshot(name)
  await talk('Still drawing.')
  await app.page.reload()
  await app.shows('Still drawing.')
  await look()
  await app.screenshot(`${name}-reloaded`)
  await talk('Drawing after the reload.')
}

describe.runIf(hasBrowser)('in the page, an interrupt of visible prose', () => {
  test('with a slow retry', async ({ box, app }) => {
    const rest = gate()
    const retry = await interruptVisibleProse(box, app, {
      text: 'Second attempt.',
      delayMs: 200,
      hold: rest.opened,
    })
    await app.screenshot('slow-retry-waiting')
    retry()
    await app.shows('Second attempt.')
    rest.open()
    await expectSettled(box, app, 'slow-retry', 'Second attempt.')
  })

  test('with a retry that is only a tool call', async ({ box, app }) => {
    const last = gate()
    const retry = await interruptVisibleProse(box, app, write('made.txt', 'fine'), () =>
      last.opened.then(() => 'Written.'),
    )
    retry()
    await app.shows(/made\.txt/)
    last.open()
    await expectSettled(box, app, 'call-retry', 'Written.')
    expect(fileIn(box, 'made.txt')).toBe('fine')
  })

  test('with a retry that fails', async ({ box, app }) => {
    const retry = await interruptVisibleProse(box, app, { status: 402, error: 'Insufficient Balance' })
    retry()
    await expectSettled(box, app, 'failed-retry', /Insufficient Balance|quota exhausted/)
  })

  test('and then Stop', async ({ box, app }) => {
    const retry = await interruptVisibleProse(box, app, { text: 'Second attempt', hold: true })
    retry()
    await app.shows('Second attempt')
    await app.button('Stop generating').click()
    await expectSettled(box, app, 'stop', 'Second attempt')
    await expect.poll(() => app.text(/^Stopped$/).count()).toBeGreaterThan(1)
  })
})

test.runIf(hasBrowser)('a reply that brought a reminder can be branched from', async ({ box, app }) => {
  box.rules({ 'r.md': banned({ interruptMode: 'never' }) })
  box.model.script('A banned word.', 'In the branch.', 'In the original.')
  await app.open()
  await app.send('Begin')
  await app.shows('A banned word.')
  await app.idle()
  await app.screenshot('reminder')
  await app.button('Branch into a new conversation').click()
  await app.shows(/\(1\)$/)
  await app.send('Go on')
  await app.shows('In the branch.')
  await app.screenshot('branch')
  await app.idle()
  await app.page.getByRole('treeitem').getByText('A title', { exact: true }).click()
  await app.lacks('In the branch.')
  await app.send('Go on')
  await app.shows('In the original.')

  const [first, branch, original] = box.model.requests
  expect(branch.sessionId).not.toBe(first.sessionId)
  expect(original.sessionId).toBe(first.sessionId)
  for (const request of [branch, original]) {
    expect(request.text).toContain('A banned word.')
    expect(framesIn(request)).toEqual(['reminder:r'])
  }
})
