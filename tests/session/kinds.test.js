import { join } from 'node:path'
import { expect } from 'vitest'
import { banned, framesIn, play, requestsOf, ruleText, runCode, test, write } from '../support/agent.js'

const forPaths = (paths) => ruleText({ paths }, 'Path body.')

test('the model sees a path rule before it creates a matching file', async ({ project }) => {
  project.rules({ 'r.md': forPaths(['src/**', '!src/gen/**']) })
  let atRetry
  const retry = () => ((atRetry = project.file('src/new.ts')), write('src/new.ts', 'second'))
  const agent = await play(project, [
    write('src/gen/a.ts', 'x'),
    write(join(project.root, 'src', 'new.ts'), 'first'),
    retry,
    write('src/more.ts', 'x'),
  ])
  expect([atRetry, project.file('src/new.ts'), project.file('src/more.ts')]).toEqual([
    undefined,
    'second',
    'x',
  ])
  expect(agent.requests.map(framesIn)).toEqual([[], [], ['path:r'], ['path:r'], ['path:r']])
  expect(agent.requests[1].text).not.toContain('Path body.')
  expect(agent.requests[2].messages.at(-1).text).toMatch(
    /^<system-reminder reason="path_match" rule="r" path=".agents\/rules\/r.md"[^\n]*>\n(?!.*violat).*\n\nPath body\./,
  )
  expect(agent.told).toEqual([])
})

test('in Code Mode, changes are denied until the rule has been in a request', async ({ project }) => {
  project.rules({ 'r.md': forPaths('src/**') })
  const program = (content) =>
    runCode(
      `for (let n = 0; n < 12; n++) await tools.write({ file_path: 'src/' + n, content: '${content}' }).catch(() => {})`,
    )
  let afterFirst
  const agent = await play(project, [
    program('blind'),
    () => ((afterFirst = project.file('src/11')), program('informed')),
  ])
  expect([afterFirst, project.file('src/11'), agent.frames]).toEqual([undefined, 'informed', ['path:r']])
})

test("rules from omp's folder fire once by default", async ({ project }) => {
  project.write({ '.omp/rules/r.md': banned() })
  const agent = await project.start({ config: { sources: ['omp'] } })
  expect([await requestsOf(agent, 'banned'), await requestsOf(agent, 'banned')]).toEqual([2, 1])
})
