import { dirname, join } from 'node:path'
import { contains } from '../../discovery/places.ts'
import { asArguments } from '../../tools/tool.ts'
import { COMMAND, forEitherShell, NOT_FOUND } from '../launcher.ts'
import type { AgentSettings, Machine } from '../settings.ts'

const TRUST_IT = 'Trust the folder when Gemini CLI asks, or with /permissions: elsewhere it runs no hooks.'

const userFolder = ({ home, env }: Machine) => join(env.GEMINI_CLI_HOME || home, '.gemini')

export const geminiSettings: AgentSettings = {
  userFolder,
  hooksFile: 'settings.json',
  otherFiles: () => [],
  oldest: {
    package: '@google/gemini-cli',
    version: '0.44.0',
    fault: 'may drop the conversation from a request that a hook adds rules to',
  },
  reads: { comments: true, bom: false },
  events: {
    SessionStart: { ifMissing: { systemMessage: NOT_FOUND } },
    BeforeAgent: {},
    BeforeModel: {},
    BeforeTool: {},
    AfterTool: {},
    AfterAgent: {},
  },
  // Gemini CLI reads the settings of the folder that it starts in, and runs hooks there.
  root: { word: { sh: '.', powershell: '.' } },
  // On Windows the shell is PowerShell. Gemini CLI shows the name in place of the command.
  handler: (scripts) => ({
    name: COMMAND,
    type: 'command',
    command: forEitherShell(scripts),
    timeout: 60_000,
  }),
  switches({ hooksConfig }) {
    const { enabled, disabled } = asArguments(hooksConfig)
    return {
      ...(typeof enabled === 'boolean' && { 'hooksConfig.enabled': !enabled }),
      ...(Array.isArray(disabled) && disabled.includes(COMMAND) && { 'hooksConfig.disabled': true }),
    }
  },
  leftToDo: {
    always: TRUST_IT,
    project: "Start Gemini CLI in the project's root: from a subfolder it finds no hooks.",
  },

  trust(machine, read, realPath) {
    const { root, env } = machine
    const answer = (isTrusted: boolean) => ({
      isTrusted,
      ...(!isTrusted && { problem: `The folder is not trusted. ${TRUST_IT}` }),
    })
    const forced = env.GEMINI_CLI_TRUST_WORKSPACE
    if (forced === 'true' || forced === 'false') return answer(forced === 'true')
    const { security } = read(join(userFolder(machine), 'settings.json'))
    if (asArguments(asArguments(security).folderTrust).enabled === false) return answer(true)
    const file = env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(userFolder(machine), 'trustedFolders.json')
    const [nearest] = Object.entries(read(file))
      .filter(([path, level]) => contains(realPath(level === 'TRUST_PARENT' ? dirname(path) : path), root))
      .sort(([a], [b]) => b.length - a.length)
    return answer(nearest !== undefined && nearest[1] !== 'DO_NOT_TRUST')
  },
}
