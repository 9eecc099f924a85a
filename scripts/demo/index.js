// `npm start`: one real session in a copy of examples/, with what the model was sent.
import { cpSync } from 'node:fs'
import { Sandbox } from '../../tests/harness/sandbox.js'
import { inRepo, progress } from '../toolchain/shell.js'
import { playHeadless } from './headless.js'
import { scriptDemo } from './script.js'
import { playOnWeb } from './web.js'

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
  scriptDemo(box.model)
  return 'a scripted one on loopback. Set DEEPSEEK_API_KEY to use DeepSeek.'
}

const onWeb = process.argv.includes('--web')
const box = await Sandbox.create()
try {
  cpSync(inRepo('examples', 'home'), box.home, { recursive: true })
  cpSync(inRepo('examples', 'project'), box.project, { recursive: true })
  progress('Adding the packed plugin with `dsh plugin add`, in a scratch home folder')
  await box.install(box.pack(), onWeb ? 'web' : 'headless')
  console.log(`The model is ${chooseModel(box)}`)
  process.exitCode = await (onWeb ? playOnWeb(box) : playHeadless(box))
} finally {
  await box.close()
}
