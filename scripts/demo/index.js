// `npm start`: one real session in a copy of examples/, with what the model was sent.
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Sandbox } from '../../tests/harness/sandbox.js'
import { inRepo, progress } from '../toolchain/shell.js'

const TASK = 'Which rules do you follow in this project?'

const heading = (text) => console.log(`\n=== ${text} ===\n`)

function chooseModel(box) {
  const { DEEPSEEK_API_KEY, DEEPSEEK_BASE_URL, DEEPSEEK_SEARCH_BASE_URL } = process.env
  if (DEEPSEEK_API_KEY) {
    Object.assign(box.env, {
      DEEPSEEK_API_KEY,
      DEEPSEEK_BASE_URL,
      DEEPSEEK_SEARCH_BASE_URL,
      DSH_PERMISSION_MODE: undefined,
    })
    return "DeepSeek, inside the host's normal sandbox."
  }
  box.model.script('Short answers, a test with every bug fix, and prices in whole cents.')
  return 'a scripted one on loopback. Set DEEPSEEK_API_KEY to use DeepSeek.'
}

const box = await Sandbox.create()
try {
  cpSync(inRepo('examples', 'home'), box.home, { recursive: true })
  cpSync(inRepo('examples', 'project'), box.project, { recursive: true })
  progress('Adding the packed plugin with `dsh plugin add`, in a scratch home folder')
  await box.install()
  console.log(`The model is ${chooseModel(box)}`)

  const recording = join(box.folder, 'requests.jsonl')
  writeFileSync(recording, '')
  progress(`Running dsh --profile headless "${TASK}"`)
  const plugins = [new URL('recorder-plugin.js', import.meta.url)]
  const { code, stdout, stderr } = await box.run(TASK, { plugins, env: { DEMO_RECORDING: recording } })

  heading("What the model was sent, less the host's own prompt")
  const lastRequest = JSON.parse(readFileSync(recording, 'utf8').trim().split('\n').at(-1) || '[]')
  for (const { source, content } of lastRequest) {
    if (source.kind === 'user') console.log(`[user]\n${content[0].text}\n`)
    if (source.plugin === 'dsh-agents-rules') console.log(`[${source.summary}]\n${content[0].text}`)
  }
  heading('Its reply')
  process.stdout.write(stdout)
  process.stderr.write(stderr)
  process.exitCode = code
} finally {
  await box.close()
}
