// What rule files add to a whole headless session in the real host.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { writeFiles } from '../tests/harness/files.js'
import { Sandbox } from '../tests/harness/sandbox.js'
import { medians, ms, verdict } from './measure.js'

function project(box, fileCount) {
  const folder = join(box.home, `project-${fileCount}`)
  const files = { '.git': '' }
  for (let n = 0; n < fileCount; n++) {
    files[`.agents/rules/rule-${n}.md`] = `---\ndescription: Rule ${n}\n---\n`.padEnd(
      1024,
      'Keep functions small. ',
    )
  }
  writeFiles(folder, files)
  return folder
}

export default async function loading() {
  const box = await Sandbox.create()
  try {
    await box.install()
    const session = (fileCount) => {
      const cwd = project(box, fileCount)
      return async () => {
        assert.equal((await box.run('Hello', { cwd })).code, 0)
        assert.equal(box.model.requests.at(-1).text.includes('<agent_rules>'), fileCount > 0)
      }
    }
    const { none, thousand, tenThousand } = await medians(
      { none: session(0), thousand: session(1000), tenThousand: session(10_000) },
      7,
    )
    console.log(`  no files ${ms(none)}, 1,000 files ${ms(thousand)}, 10,000 files ${ms(tenThousand)}`)
    verdict('1,000 files against none', thousand / none, { atMost: 1.5 })
    verdict('what 10,000 add against what 1,000 add', (tenThousand - none) / (thousand - none), {
      atMost: 12,
    })
  } finally {
    await box.close()
  }
}
