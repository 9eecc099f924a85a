// What a monorepo's other packages add to a session that touches one of them.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { writeFiles } from '../tests/harness/files.js'
import { call } from '../tests/harness/model.js'
import { Sandbox } from '../tests/harness/sandbox.js'
import { regexRules, ruleFile } from './matching/work.js'
import { medians, ms, verdict } from './measure.js'

const PACKAGES = 500

export default async function packages() {
  const box = await Sandbox.create()
  try {
    await box.install()
    const rules = [...regexRules(4, ''), { name: 'guard', condition: ['banned'], action: 'block' }]
    /** The same packages each time, and the first `withRules` of them have five rules each. */
    function session(withRules) {
      const cwd = join(box.home, `repository-${withRules}`)
      const files = Array.from({ length: PACKAGES }, (_, n) => [
        [`packages/${n}/index.ts`, ''],
        ...(n < withRules ? rules : []).map((rule) => [
          `packages/${n}/.agents/rules/${rule.name}.md`,
          ruleFile(rule),
        ]),
      ])
      writeFiles(cwd, { '.git/HEAD': '', ...Object.fromEntries(files.flat()) })
      return async () => {
        rmSync(join(cwd, 'packages', '0', 'a.ts'), { force: true })
        box.model.script(call('write', { file_path: 'packages/0/a.ts', content: 'banned' }))
        const { code, stderr } = await box.run('Hello', { cwd })
        assert.equal(code, 0, stderr)
        assert.equal(stderr.includes('Denied by guard'), withRules > 0)
      }
    }
    const times = await medians({ none: session(0), one: session(1), all: session(PACKAGES) }, 15)
    console.log(
      `  with rules in no package ${ms(times.none)}, in that one ${ms(times.one)}, in all ${PACKAGES} ${ms(times.all)}`,
    )
    console.log(`  all against none: ${(times.all / times.none).toFixed(2)}×`)
    verdict('all against that one', times.all / times.one, { atMost: 1.05 })
  } finally {
    await box.close()
  }
}
