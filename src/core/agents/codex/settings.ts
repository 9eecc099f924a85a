import { join } from 'node:path'
import { asArguments } from '../../tools/tool.ts'
import { agentCalledBy, NOT_FOUND_THROUGH_MODEL } from '../launcher.ts'
import type { AgentSettings, Machine, InstallScope, Trust } from '../settings.ts'

/** Codex cuts long context without this, and warns of it on an event that takes no context. */
const WHOLE = { additionalContextLimit: 0 }

const TRUST_THEM = 'Start Codex, trust the project, and then trust our hooks in /hooks.'

const userFolder = ({ home, env }: Machine) => env.CODEX_HOME || join(home, '.codex')

export const codexSettings: AgentSettings = {
  userFolder,
  hooksFile: 'hooks.json',
  otherFiles: (machine) =>
    [userFolder(machine), join(machine.root, '.codex')].map((folder) => join(folder, 'config.toml')),
  reads: { comments: false, bom: false },
  events: {
    SessionStart: { fields: WHOLE, ifMissing: NOT_FOUND_THROUGH_MODEL },
    SubagentStart: { fields: WHOLE },
    UserPromptSubmit: { fields: WHOLE },
    PreToolUse: { fields: WHOLE },
    PostToolUse: { fields: WHOLE },
    PostCompact: {},
    Stop: {},
    SubagentStop: {},
  },
  // Codex can start in a subfolder, and tells a hook of no root.
  root: {
    first: {
      sh: 'root=$PWD; until [ -z "$root" ] || [ -e "$root/.git" ]; do root=${root%/*}; done',
      powershell:
        '$root = Get-Item -Force -LiteralPath .; while ($root -and !(Test-Path -LiteralPath "$($root.FullName)/.git")) { $root = $root.Parent }; $root = if ($root) { $root.FullName } else { "." }',
    },
    word: { sh: '${root:-.}', powershell: '$root' },
  },
  handler: ({ sh, powershell }) => ({
    type: 'command',
    command: sh,
    commandWindows: powershell,
    timeout: 60,
  }),
  trustsByPosition: true,
  leftToDo: { always: `${TRUST_THEM} Until then, Codex skips them.` },
}

/** The lines of a config.toml that turn hooks off. Only Codex knows whose hook an entry of `hooks.state` is. */
export function switchesInToml(text: string): string[] {
  let table = ''
  return text.split('\n').flatMap((written) => {
    const line = written.replace(/\s#.*|[\s"']/g, '')
    if (line.startsWith('[')) table = `${line.replace(/^\[+|\]+$/g, '')}.`
    const isOff = /^(?:features(?:\.|=\{(?:.*,)?)(?:codex_)?hooks|hooks\.state\b.*\benabled)=false\b/
    return isOff.test(table + line) ? table + line : []
  })
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** Reads what Codex answers to `hooks/list` for one folder. */
export function trustInListing(result: unknown, scopes: InstallScope[]): Trust {
  const [listing] = listOf(asArguments(result).data).map(asArguments)
  if (!listing) return {}
  const ours = listOf(listing.hooks)
    .map(asArguments)
    .filter(({ command }) => agentCalledBy(command) === 'codex')
  const no = (problem: string) => ({ isTrusted: false, problem })
  if (!scopes.every((scope) => ours.some(({ source }) => source === scope))) {
    const errors = listOf(listing.errors).map((error) => asArguments(error).message)
    const said = [...errors, ...listOf(listing.warnings)].join('; ')
    return no(
      `Codex does not load our hooks. ${TRUST_THEM} If config.toml sets features.hooks to false, remove that.${said && ` Mend what Codex reports: ${said}`}`,
    )
  }
  if (ours.some(({ trustStatus }) => trustStatus === 'untrusted' || trustStatus === 'modified'))
    return no('Codex skips hooks that are new or have changed. Start Codex, and trust ours in /hooks.')
  return ours.some(({ enabled }) => enabled === false)
    ? { isTrusted: true, problem: 'A hook of ours is turned off. Start Codex, and turn it on in /hooks.' }
    : { isTrusted: true }
}
