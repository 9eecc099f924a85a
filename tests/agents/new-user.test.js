// What a new user does, with the package as it is published.
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, renameSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { afterAll, beforeAll, describe, expect } from 'vitest'
import { inRepo, npm } from '../../scripts/toolchain/shell.js'
import { removeFolder, scratchFolder } from '../harness/files.js'
import { claude } from '../support/agents/claude.js'
import { codex } from '../support/agents/codex.js'
import { gemini } from '../support/agents/gemini.js'
import { testIn } from '../support/agents/hooked.js'
import { say, write } from '../support/agents/replies.js'

const PYTHON_PROJECT = {
  'pyproject.toml': '[project]\nname = "shop"\n\n[tool.pytest.ini_options]\n',
  'shop/sums.py': 'def add(a, b):\n    return a + b\n',
  'tests/test_sums.py': 'from shop.sums import add\n\n\ndef test_add():\n    assert add(1, 2) == 3\n',
}

let prefix
beforeAll(() => {
  prefix = scratchFolder()
  npm(['pack', '--silent', '--ignore-scripts', '--pack-destination', prefix], { cwd: inRepo() })
  const tarball = join(prefix, readdirSync(prefix)[0])
  npm(['install', '--global', '--silent', '--ignore-scripts', '--prefix', prefix, tarball], { cwd: prefix })
})
afterAll(() => removeFolder(prefix))

describe.skipIf(process.platform === 'win32').for([claude, codex, gemini])(
  'a new user of $name',
  (driver) => {
    testIn(driver)(
      'has the rules in a clone, and an agent that works without our command',
      async ({ agent }) => {
        await agent.setUp({ files: PYTHON_PROJECT, install: false })
        const [origin, bin] = [join(agent.home, 'origin'), join(prefix, 'bin')]
        const others = agent.env.PATH.split(delimiter).filter(
          (folder) => !existsSync(join(folder, 'dsh-agents-rules')),
        )
        const [withUs, withoutUs] = [[bin, ...others], others].map((folders) => ({
          PATH: folders.join(delimiter),
        }))
        const type = (cwd, program, ...args) =>
          execFileSync(program, args, { cwd, env: { ...agent.env, ...withUs }, stdio: 'pipe' })
        // The agent trusts the project's path, so the clone goes there and the original moves aside.
        renameSync(agent.project, origin)
        type(origin, 'dsh-agents-rules', 'init')
        type(origin, 'dsh-agents-rules', 'install', driver.name)
        type(origin, 'git', 'add', '.')
        type(origin, 'git', 'commit', '-m', 'Rules')
        type(agent.home, 'git', 'clone', origin, agent.project)

        const change = (name) => [
          write(`shop/${name}.py`, 'def double(a):\n    return 2 * a\n'),
          say('Done.'),
        ]
        const held = await agent.prompt('Go.', change('first'), { env: withUs })
        expect(held.requests.map(({ text }) => text.includes('builtin:run-tests'))).toEqual([
          false,
          false,
          true,
        ])

        const free = await agent.prompt('Go.', change('second'), { env: withoutUs })
        expect([free.code, free.requests.length, agent.file('shop/second.py')]).toEqual([
          0,
          2,
          expect.any(String),
        ])
        expect(free.shown + free.requests[0].text).toContain('dsh-agents-rules was not found')
      },
    )
  },
)
