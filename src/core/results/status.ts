/** What a line's exit status proves about each of its commands. Of `tests | tail` or `tests; ls` it proves nothing. */
import type { RunResult } from '../events/past.ts'
import { type Command, isAmong, pipedFrom, withWrappers } from '../shell/command.ts'
import type { Line } from '../shell/line.ts'

/** These commands prepare the shell or print, and are not what makes a line fail. */
const SETTERS = 'cd pushd popd export set unset source . mkdir Set-Location Push-Location Pop-Location'
const PRINTERS = 'echo printf true : sleep Write-Output Write-Host Start-Sleep'
/** These commands do not fail on what is piped to them. */
const FILTERS = 'tail head tee cat sort uniq wc cut tr sed awk'
/** A line of more commands than this is not searched for the one that failed it. */
const MAX_SUSPECTS = 500

function couldFailLine(command: Command, { commands }: Line): boolean {
  const { name, next, isDecisive } = command
  if (name === '' || (next.length > 0 && !isDecisive) || isAmong(PRINTERS, name)) return false
  return !isAmong(FILTERS, name) || !commands.some((other) => other.next.includes(command))
}

/** The result of one command in a line that has failed. */
function blameOf(command: Command, line: Line): RunResult | undefined {
  const stages = pipedFrom(command)
  if (![command, ...stages].some(({ isDecisive }) => isDecisive)) return undefined
  const later = line.commands.slice(command.order + command.inner.length + 1)
  if (later.some((other) => couldFailLine(other, line))) return undefined
  if (!command.isDecisive) return command.succeeded.length > 0 ? 'stopped' : undefined
  // Under pipefail, `head` fails a sound command by closing its pipe.
  if (stages.some(({ name }) => name === 'head')) return undefined
  const suspects = line.commands
    .slice(0, command.order)
    .filter((other) => !withWrappers(command).includes(other) && !isAmong(SETTERS, other.name))
    .filter((other) => couldFailLine(other, line))
  if (suspects.some((other) => pipedFrom(other).includes(command))) return undefined
  return command.isConditional && suspects.length > 0 ? 'stopped' : 'failed'
}

/** A `status` of `stopped` is that of a script whose caller failed or was never reached. */
export function resultsByStatus(line: Line, status: RunResult | undefined): [Command, RunResult][] {
  function resultOf(command: Command): RunResult | undefined {
    if (status === undefined || status === 'passed') return command.isDecisive ? status : undefined
    const blame = line.commands.length > MAX_SUSPECTS ? undefined : blameOf(command, line)
    return blame === 'failed' ? status : blame
  }
  return line.commands.flatMap((command): [Command, RunResult][] => {
    const [result, script] = [resultOf(command), line.scripts.get(command)]
    return result ? [[command, result], ...(script ? resultsByStatus(script, result) : [])] : []
  })
}
