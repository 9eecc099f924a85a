// What 100 enforced rules add to a whole headless session that streams a 64 KB write.
import assert from 'node:assert/strict'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { call } from '../tests/harness/model.js'
import { Sandbox } from '../tests/harness/sandbox.js'
import { regexRules, ruleFile, sourceText, TARGET } from './matching/work.js'
import { medians, ms, verdict } from './measure.js'

export default async function streaming() {
  const box = await Sandbox.create()
  try {
    await box.install()
    const content = sourceText(64 * 1024)
    box.rules(Object.fromEntries(regexRules(100, content).map((rule) => [`${rule.name}.md`, ruleFile(rule)])))
    const session = (patch) => async () => {
      box.model.script(call('write', { file_path: TARGET.path, content }))
      const { code, stderr } = await box.run('Hello', { patch })
      assert.equal(code, 0, stderr)
      assert.equal(readFileSync(join(box.project, TARGET.path), 'utf8'), content)
      rmSync(join(box.project, TARGET.path))
    }
    const times = await medians(
      { without: session([{ id: 'agents-rules', disabled: true }]), guarded: session([]) },
      19,
    )
    console.log(
      `  without the plugin ${ms(times.without)}, with 100 rules and the built-in ones ${ms(times.guarded)}`,
    )
    verdict('with against without', times.guarded / times.without, { atMost: 1.08 })
  } finally {
    await box.close()
  }
}
