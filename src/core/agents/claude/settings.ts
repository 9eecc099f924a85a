import { join } from 'node:path'
import { asArguments } from '../../tools/tool.ts'
import { COMMAND, forEitherShell, NOT_FOUND_THROUGH_MODEL } from '../launcher.ts'
import type { AgentSettings, Machine } from '../settings.ts'
import { claude } from './messages.ts'

const userFolder = ({ home, env }: Machine) => env.CLAUDE_CONFIG_DIR || join(home, '.claude')

export const claudeSettings: AgentSettings = {
  userFolder,
  hooksFile: 'settings.json',
  otherFiles: ({ root }) => [join(root, '.claude', 'settings.local.json')],
  reads: { comments: false, bom: true },
  events: {
    SessionStart: { parts: claude.startHooks, ifMissing: NOT_FOUND_THROUGH_MODEL },
    SubagentStart: { parts: claude.startHooks },
    UserPromptSubmit: {},
    PreToolUse: {},
    PostToolUse: {},
    PostToolUseFailure: {},
    PostToolBatch: {},
    Stop: {},
    SubagentStop: {},
  },
  // A hook's working folder follows the shell's `cd`.
  root: { word: { sh: '$CLAUDE_PROJECT_DIR', powershell: '$env:CLAUDE_PROJECT_DIR' } },
  // On Windows the shell is Git Bash, or PowerShell where that is missing.
  handler: (scripts) => ({
    type: 'command',
    command: forEitherShell(scripts),
    timeout: 60,
    // Without this, the model is shown the whole command each time that it is sent back.
    statusMessage: COMMAND,
  }),
  switches: ({ disableAllHooks }) => ({ ...(typeof disableAllHooks === 'boolean' && { disableAllHooks }) }),
  leftToDo: { project: "Start Claude Code in the project's root: from a subfolder it finds no hooks." },

  trust({ root, home, env }, read) {
    const { projects } = read(join(env.CLAUDE_CONFIG_DIR || home, '.claude.json'))
    // Without this mark Claude Code may ask first, but `claude -p` runs the hooks anyway.
    return asArguments(asArguments(projects)[root]).hasTrustDialogAccepted ? { isTrusted: true } : {}
  },
}
