/** One call's output mixes what all of its commands print. This file works out which command printed a summary. */
import { baseName, type Command, withWrappers } from '../shell/command.ts'
import { isOneOf } from '../shell/entries.ts'
import { allCommandsOf, type Line } from '../shell/line.ts'
import { type Runner, RUNNERS } from './runners.ts'
import { summariesIn, type Summary } from './summaries.ts'

/** A script that we cannot read is taken to do what its name says. */
const NAMES = {
  tests: /test|spec|e2e|cov|jest|mocha|phpunit/i,
  lint: /lint|fmt|format|type|tsc|vet|clippy/i,
}
/** The names under which output is usually saved. */
const LOG_FILE = /\.(?:log|txt|out|output|tap)$|(?:^|\/)[a-z][\w-]*$/

export const isRunner = ({ commands }: Runner, command: Command): boolean =>
  isOneOf([{ run: commands.map((words) => words.split(' ')) }], command)

const effectsOf = (command: Command) => [...(command.program.effects?.(command) ?? []), ...command.redirects]

const isSilenced = ({ redirects }: Command): boolean => redirects.some(({ takesOutput }) => takesOutput)

/** Whether a command shows a file that may hold an earlier run's output. A file that the line writes is its own. */
function showsOldOutput(command: Command, written: Set<string>): boolean {
  return (
    !isSilenced(command) &&
    command.program.isReadOnly?.(command) === true &&
    effectsOf(command).some(
      ({ does, file: { value } }) =>
        // A search's operand with no extension is likely a folder.
        (does === 'read' || (does === 'search' && /\.\w+$/.test(value))) &&
        LOG_FILE.test(value) &&
        !written.has(baseName(value)),
    )
  )
}

/** The summaries in a line's output, less those that the line only repeats, as `echo` and `cat` do. */
export function ownSummaries(line: Line, output: string): Summary[] {
  const commands = allCommandsOf(line)
  const written = new Set(
    commands
      .filter((command) => command.program.prints?.(command) === undefined)
      .flatMap(effectsOf)
      .flatMap(({ does, file }) => (does === 'write' || does === 'append' ? baseName(file.value) : [])),
  )
  if (commands.some((command) => showsOldOutput(command, written))) return []
  const echoed = commands.map((command) => command.program.prints?.(command) ?? '').join('\n')
  if (summariesIn(echoed).length === 0) return summariesIn(output)
  const repeated = new Set(echoed.split('\n'))
  return summariesIn(output.replace(/.+/g, (text) => (repeated.has(text) ? '' : text)))
}

export interface Speakers {
  commands: Command[]
  /** Each of the commands makes the same kind of check, so a failure of any of them is that check's failure. */
  areAlike: boolean
}

/** What a command checks, to judge by its words or else by those of the script that it is in. */
export function kindNamedBy(command: Command): Runner['checks'] | undefined {
  const words = [command.name, ...command.operands.slice(0, 2).map(({ value }) => value)].join(' ')
  const kind = (['lint', 'tests'] as const).find((one) => NAMES[one].test(words))
  return kind ?? (command.wrapper && kindNamedBy(command.wrapper))
}

/** The commands that do a line's work themselves, and do not hand it to a command or a script that we can read. */
function workersOf(line: Line): Command[] {
  return line.commands.flatMap((command) => {
    const script = line.scripts.get(command)
    if (script) return workersOf(script)
    const { name, inner, wrapper, program } = command
    const isHandedOn = inner.length > 0 || (wrapper && line.scripts.has(wrapper))
    const isPlumbing = name === '' || name === 'git' || program.effects || program.isReadOnly?.(command)
    return isHandedOn || isPlumbing ? [] : command
  })
}

/** Gives, for a runner, the commands that may have printed its summaries. */
export function speakersIn(line: Line): (runner: Runner) => Speakers {
  const [all, workers] = [allCommandsOf(line), workersOf(line)]
  const strangers = workers.filter(
    (command) => !RUNNERS.some((runner) => runner.checks !== 'scripts' && isRunner(runner, command)),
  )
  return (runner) => {
    const named = all.filter((command) => isRunner(runner, command))
    if (runner.checks === 'scripts') {
      // A script that fails makes its callers fail too, so the outermost one answers.
      const outermost = named.filter(
        (one) =>
          !withWrappers(one)
            .slice(1)
            .some((other) => named.includes(other)),
      )
      return { commands: named.length > 0 ? outermost : strangers, areAlike: false }
    }
    const alike = [...named, ...strangers.filter((one) => kindNamedBy(one) === runner.checks)]
    if (alike.length > 0) return { commands: alike, areAlike: true }
    const unnamed = strangers.filter((one) => !kindNamedBy(one))
    // Two linters may print the same line.
    const hasPeer = RUNNERS.some(
      (peer) => peer.checks === runner.checks && all.some((one) => isRunner(peer, one)),
    )
    return { commands: unnamed.length > 0 || hasPeer ? unnamed : strangers, areAlike: false }
  }
}
