import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { progress } from '../toolchain/shell.js'
import { FILE, TASK } from './script.js'

const heading = (text) => console.log(`\n=== ${text} ===\n`)

function printExchanges(exchanges) {
  const printed = new Set()
  for (const { messages, reply, wasCut } of exchanges) {
    for (const { id, source, content } of messages.filter((message) => !printed.has(message.id))) {
      printed.add(id)
      if (source.kind !== 'user' && source.plugin !== 'dsh-agents-rules') continue
      heading(`Sent to the model: ${source.summary ?? 'the task'}`)
      console.log(content[0].text)
    }
    heading(wasCut ? 'Its reply, cut off and discarded' : 'Its reply')
    console.log(reply.trim())
  }
}

/** Plays one turn, and prints what the model was sent, less the host's own prompt. */
export async function playHeadless(box) {
  const recording = join(box.folder, 'requests.jsonl')
  writeFileSync(recording, '')
  progress(`Running dsh --profile headless "${TASK}"`)
  const plugins = [new URL('recorder-plugin.js', import.meta.url)]
  const { code, stderr } = await box.run(TASK, { plugins, env: { DEMO_RECORDING: recording } })

  printExchanges(
    readFileSync(recording, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  )
  if (existsSync(join(box.project, FILE))) {
    heading(`${FILE} on disk`)
    console.log(readFileSync(join(box.project, FILE), 'utf8').trim())
  }
  if (stderr) {
    heading('What dsh told you on stderr')
    console.log(stderr.trim())
  }
  return code
}
