/**
 * The command lines that find and run us, in sh and in PowerShell. They are committed to projects, and any change to
 * one of them makes each user of Codex trust that hook again.
 */
import { inEnglish, message } from '../../messages/index.ts'
import type { AgentName } from './hooked.ts'

export const COMMAND = 'dsh-agents-rules'
export const IN_PROJECT = `node_modules/.bin/${COMMAND}`

export const HOW_TO_GET = inEnglish(message('howToInstall'))
export const NOT_FOUND = `The rules in .agents/rules are not enforced, because the command ${COMMAND} was not found. ${HOW_TO_GET}`

/** For an agent that shows no `systemMessage` when it runs headless. */
export const NOT_FOUND_THROUGH_MODEL = {
  systemMessage: NOT_FOUND,
  hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: `Tell the user: ${NOT_FOUND}` },
}

export interface Scripts {
  sh: string
  powershell: string
}

/** How a hook learns the project's root: the word for it, and any statements that must come first. */
export interface RootLookup {
  word: Scripts
  first?: Scripts
}

/** Without `root`, nothing is taken from a project. `ifMissing` is the reply where we are not found. */
export function launcher(args: string, root?: RootLookup, ifMissing?: object): Scripts {
  // A release without `hook` exits with 2, and a missing Node with 127. Agents deny on those, but only warn on 1.
  const runInSh = `{ "$dsh_cli" ${args} && exit; exit 1; }`
  const runInPowershell = `& $dsh_cli ${args}; exit [int]($LASTEXITCODE -ne 0)`
  // PATH can hold a relative folder, or a project's own under npx, and version managers go by the working folder.
  const search = root
    ? {
        sh: `for dsh_cli in "${root.word.sh}/${IN_PROJECT}" ${COMMAND}; do command -v "$dsh_cli" >/dev/null && ${runInSh}; done`,
        powershell: `foreach ($dsh_cli in "${root.word.powershell}/${IN_PROJECT}.cmd", '${COMMAND}.cmd') { try { ${runInPowershell} } catch {} }`,
      }
    : {
        sh: `cd /; dsh_cli=$(command -v ${COMMAND}); case "$dsh_cli" in */node_modules/.bin/*) ;; /*) ${runInSh};; esac`,
        // Gemini CLI would take the `$env` of `$env:PATH` for a variable to fill in.
        powershell: `cd /; $dsh_sep = [IO.Path]::PathSeparator; \${env:PATH} = \${env:PATH}.Split($dsh_sep) -match '^(\\w:)?[/\\\\]' -notmatch 'node_modules.\\.bin' -join $dsh_sep; $dsh_cli = '${COMMAND}.cmd'; try { ${runInPowershell} } catch {}`,
      }
  const reply = ifMissing && `echo '${JSON.stringify(ifMissing)}'`
  const line = (...statements: (string | undefined)[]) => [...statements.filter(Boolean), 'exit 0'].join('; ')
  return {
    // An agent reports a hook that leaves a large event unread as failed.
    sh: line(root?.first?.sh, search.sh, 'cat >/dev/null', reply),
    powershell: line(root?.first?.powershell, search.powershell, reply),
  }
}

/** One line for both shells. PowerShell skips from `<#` to `#>`, and sh skips what follows `#>`. */
export const forEitherShell = ({ sh, powershell }: Scripts): string =>
  `echo \`# <#\` >/dev/null; ${sh} #> >$null; ${powershell}`

/** Whether a command line that runs our hook does nothing else, so that nothing of the user's is lost with it. */
export const isOnlyOurs = (command: unknown): boolean =>
  /\bdsh_cli\b|^(?:"[^"]*"|\S*) hook \w+(?: --part \d+)?$/.test(String(command))

/** The agent that a command line runs our hook for, however an earlier version or a person has worded the line. */
export function agentCalledBy(command: unknown): AgentName | undefined {
  if (typeof command !== 'string' || !command.includes(COMMAND)) return undefined
  const call = /(?:dsh-agents-rules(?:\.cmd)?|\$dsh_cli)["']? hook (claude|codex|gemini)\b/.exec(command)
  return call?.[1] as AgentName | undefined
}
