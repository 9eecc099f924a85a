// An agent that writes rules has to quote what they ban, and the rules that come with us must let it.
import { readdirSync, readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { parse } from 'yaml'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { singleQuoted } from '../../src/core/shell/command.ts'
import { bash, test, write } from '../support/agent.js'

const BUILT_IN = readdirSync(inRepo('rules')).map((file) => [
  file,
  readFileSync(inRepo('rules', file), 'utf8'),
])

test('built-in rules let the agent write and test rules like themselves', async ({ project }) => {
  const config = { rules: Object.fromEntries(BUILT_IN.map(([file]) => [file.slice(0, -3), 'block'])) }
  const { session } = await project.start({ config })
  const stopped = []
  for (const [file, text] of BUILT_IN) {
    const quotes = parse(text.split('---\n')[1]).examples.invalid.filter((one) => typeof one === 'string')
    const replies = [
      write(`.agents/rules/my-${file}`, text),
      bash(`cat > .agents/rules/my-${file} <<'END'\n${text}\nEND`),
      ...quotes.map((one) => bash(`node /lib/cli/main.js test --tool bash ${singleQuoted(one)}`)),
      bash('node /lib/cli/main.js test -p .env x; node /lib/cli/main.js test -p yarn.lock x'),
    ]
    for (const { name, args } of replies.flatMap(({ calls }) => calls)) {
      session.beginTurn()
      const { verdict, cause } = await session.before({ id: 'call', tool: name, args, cwd: project.root })
      if (verdict !== 'allow') stopped.push([cause.violations[0].rule.name, args.command])
    }
  }
  expect(stopped).toEqual([])
})
