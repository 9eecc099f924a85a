// What becomes of a card that leaves something owed.
import { describe, expect } from 'vitest'
import { cardsIn } from '../../src/client/read-message.ts'
import { storyOf } from '../../src/client/story.ts'
import { inEnglish } from '../../src/messages/index.ts'
import { bash, read, repositoryIn, ruleText, test, write } from '../support/agent.js'

const BANNED = { condition: 'BAD', globs: 'src/**', action: 'block' }
const CHECKED = { requireCommand: 'echo checked', globs: 'src/**' }

function start(project, header, options) {
  repositoryIn(project, { 'src/a.ts': 'a\n', 'NOTES.md': 'n\n' }, { 'r.md': ruleText(header, 'Advice.') })
  return project.start({ drawsCards: true, ...options })
}

/** Each card's title and, after a colon, what has become of it. */
const cardsOf = ({ messages }) =>
  storyOf(
    messages.filter(({ summary }) => summary).map(({ text, summary }) => ({ cards: cardsIn(text, summary) })),
  )
    .flat()
    .map(({ title, settled }) => [title, settled].flatMap((id) => (id ? inEnglish({ id }) : [])).join(': '))

const unseen = (project, commands) => bash(project.script(commands))
const spoil = (project, file = 'a') => unseen(project, `echo BAD >> src/${file}.ts`)
const mend = write('src/a.ts', 'mended\n')
const ONCE = { config: { ttsr: { maxInterrupts: 1 } } }
const failedTurn = (end) => ['Found on disk', 'Sent back', 'Turn failed'].map((title) => `${title}: ${end}`)

describe('a match', () => {
  test('is put right at no further step, and one that comes back has a card of its own', async ({
    project,
  }) => {
    const agent = await start(project, BANNED, ONCE)
    const { requests } = await agent.turn(spoil(project), mend, spoil(project))
    expect(cardsOf(agent)).toEqual([
      'Found on disk: Put right',
      'Put right',
      'Found on disk',
      'Sent back',
      'Turn failed',
    ])
    expect(requests).toBe(5)
  })

  test.for(['git checkout src/a.ts', 'rm src/a.ts'])(
    'is put right after a restart, by %s',
    async (line, { project }) => {
      const agent = await start(project, BANNED, ONCE)
      await agent.turn(spoil(project))
      await agent.saveAndLoad()
      await agent.turn(bash('ls'), bash(line))
      expect(cardsOf(agent)).toEqual([...failedTurn('Put right'), 'Put right'])
    },
  )

  test.for([
    ['Forgiven', (agent) => agent.forgive('r')],
    ['No longer owed', (_, project) => project.git('commit', '-qam', 'Mine')],
    [
      'No longer owed',
      (agent, project) => (
        project.rules({ 'r.md': ruleText({ ...BANNED, globs: 'lib/**' }) }),
        agent.reload()
      ),
    ],
    [
      'Rule turned off',
      (agent, project) => (
        project.rules({ 'r.md': ruleText({ ...BANNED, enabled: false }) }),
        agent.reload()
      ),
    ],
  ])('that is still there is never put right: %# %s', async ([end, release], { project }) => {
    const agent = await start(project, BANNED, ONCE)
    await agent.turn(spoil(project))
    await release(agent, project)
    await agent.turn()
    expect(cardsOf(agent)).toEqual([...failedTurn(end), end])
  })

  test('is not put right by a commit that the user makes in mid-turn', async ({ project }) => {
    const agent = await start(project, BANNED)
    await agent.turn(spoil(project), () => (project.git('commit', '-qam', 'Mine'), bash('ls')))
    expect(cardsOf(agent)).toEqual(['Found on disk: No longer owed', 'No longer owed'])
  })

  test('is not put right by an exception', async ({ project }) => {
    const agent = await start(project, { ...BANNED, action: 'interrupt' })
    await agent.turn(spoil(project), write('src/a.ts', 'a\nBAD // agents-rules-ignore r: needed\n'))
    expect(cardsOf(agent)).toEqual(['Found on disk: No longer owed', 'Notice', 'No longer owed'])
  })

  test.for([
    ['git stash', 'Found on disk: No longer owed'],
    ['git mv src/a.ts src/b.ts', 'Found on disk'],
  ])('is not put right by %s', async ([line, card], { project }) => {
    const agent = await start(project, BANNED, ONCE)
    await agent.turn(spoil(project), bash(line))
    expect(cardsOf(agent)[0]).toBe(card)
  })

  test.for(['a', 'new'])(
    'in src/%s.ts is not put right by a stash that no call names',
    async (file, { project }) => {
      const agent = await start(project, BANNED)
      await agent.turn(spoil(project, file), () => (project.git('stash', '-qu', '--', 'src'), bash('ls')))
      expect(cardsOf(agent)).toEqual(['Found on disk: No longer owed', 'No longer owed'])
    },
  )

  test('is put right beside an older stash of the same file', async ({ project }) => {
    const agent = await start(project, BANNED)
    project.write({ 'src/a.ts': 'BAD of my own\n' })
    project.git('stash', '-q')
    await agent.turn(spoil(project), bash('git checkout src/a.ts'))
    expect(cardsOf(agent)).toEqual(['Found on disk: Put right', 'Put right'])
  })

  test('is looked for again only after a call that can write, and at the finish', async ({ project }) => {
    const agent = await start(project, BANNED)
    const seen = []
    const look = (next) => () => (seen.push(cardsOf(agent)[0]), next)
    const mendByHand = () => (project.write({ 'src/a.ts': 'a\n' }), bash('ls'))
    await agent.turn(spoil(project), mendByHand, look(write('b.txt', 'b')), look())
    expect(seen).toEqual(['Found on disk', 'Found on disk: Put right'])
  })

  test('of a question costs no request of its own', async ({ project }) => {
    const header = { question: 'Is it bad?', scope: 'tool:write', globs: 'src/**', action: 'block' }
    async function cardsAndQuestions(drawsCards) {
      const agent = await project.start({ ...ONCE, drawsCards, answers: ['{"answers":[true]}'] })
      await agent.turn(spoil(project))
      await agent.turn()
      await agent.turn(mend)
      project.git('checkout', 'src')
      return [cardsOf(agent), agent.questions.length]
    }
    await start(project, header)
    const [, asked] = await cardsAndQuestions(false)
    expect(await cardsAndQuestions(true)).toEqual([[...failedTurn('Put right'), 'Put right'], asked])
  })

  test('is put right in one file while another still has one', async ({ project }) => {
    const agent = await start(project, BANNED, ONCE)
    await agent.turn(spoil(project, 'b'))
    await agent.turn(spoil(project), mend)
    expect(cardsOf(agent)).toEqual([
      'Found on disk',
      'Sent back',
      'Turn failed',
      'Found on disk: Put right',
      'Put right',
    ])
  })

  test('is not put right in all its files if the user has committed one', async ({ project }) => {
    const agent = await start(project, BANNED, ONCE)
    await agent.turn(unseen(project, 'echo BAD >> src/a.ts; echo BAD > src/b.ts'))
    project.git('commit', '-qam', 'Mine')
    await agent.turn(bash('rm src/b.ts'))
    expect(cardsOf(agent)).toEqual([...failedTurn('No longer owed'), 'No longer owed', 'Put right'])
  })

  test('that holds a commit or a push is put right once git has the mended file', async ({ project }) => {
    const agent = await start(project, BANNED)
    await agent.turn(spoil(project), bash('git add src'), bash('git push'), mend, bash('git commit -m A'))
    const mended = ['Found on disk: Put right', 'Push held back: Put right', 'Put right']
    expect(cardsOf(agent)).toEqual([...mended, 'Commit held back'])
    expect(agent.told[1]).toMatch(/^Push held back by r/)
    await agent.turn(bash('git add src'))
    expect(cardsOf(agent)).toEqual([...mended, 'Commit held back: Put right', 'Put right'])
  })
})

describe('an obligation', () => {
  test('is put right in a later turn', async ({ project }) => {
    const agent = await start(project, CHECKED)
    await agent.turn(mend)
    await agent.turn('Later.')
    expect(cardsOf(agent)).toEqual(['Sent back', 'Left undone'])
    await agent.turn(bash('echo checked'))
    expect(cardsOf(agent)).toEqual(['Sent back: Put right', 'Left undone: Put right', 'Put right'])
  })

  const BEFORE_COMMIT = { ...CHECKED, action: 'block', before: 'git commit' }
  test('that denied a commit is put right by the run', async ({ project }) => {
    const agent = await start(project, BEFORE_COMMIT)
    await agent.turn(mend, bash('git commit -am A'), bash('echo checked'))
    expect(cardsOf(agent).slice(-2)).toEqual([
      expect.stringMatching(/^(Denied|Stopped): Put right$/),
      'Put right',
    ])
  })

  test.for([
    [
      BEFORE_COMMIT,
      bash('echo b > src/a.ts && git commit -am A'),
      [bash('echo b > src/a.ts && echo checked && git commit -am A')],
    ],
    [{ requireRead: 'NOTES.md', globs: 'src/**' }, mend, [read('NOTES.md'), mend]],
    [
      { requireFirst: 'echo first', command: 'echo second', action: 'block' },
      bash('echo second'),
      [bash('echo first'), bash('echo second')],
    ],
  ])(
    'whose denied call left nothing owed is put right once such a call passes: %#',
    async ([header, call, retry], { project }) => {
      const agent = await start(project, header)
      await agent.turn(call, bash('ls'))
      await agent.turn()
      const [denial, ...rest] = cardsOf(agent)
      expect([denial, rest]).toEqual([expect.stringMatching(/^(Denied|Stopped)$/), []])
      await agent.turn(...retry)
      expect(cardsOf(agent)).toEqual([`${denial}: Put right`, 'Put right'])
    },
  )
})
