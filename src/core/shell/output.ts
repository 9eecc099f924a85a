/** Where a command's output goes. */
import { type Command, type Operand, pathIn, pipedFrom } from './command.ts'

/** The shell empties such a file before the command can read it. */
export function writesOntoInput(command: Command): boolean {
  const inputs = [
    ...(command.program.effects?.(command).map(({ file }) => file) ?? command.operands),
    ...command.redirects.filter(({ does }) => does === 'read').map(({ file }) => file),
  ]
  const nameOf = (word: Operand) => (pathIn('.', word) ?? word.value).replace(/^\.\//, '')
  const outputs = [
    ...[command, ...pipedFrom(command)].flatMap(({ redirects }) =>
      redirects.filter((one) => one.takesOutput),
    ),
    ...pipedFrom(command).flatMap((later) => (later.name === 'tee' && later.program.effects?.(later)) || []),
  ]
  return outputs.some(
    ({ does, file }) => does === 'write' && inputs.some((one) => nameOf(one) === nameOf(file)),
  )
}

/** The commands that get a command's output: later in its pipeline, or by a substitution that acts as a pipe. */
export function receiversOf(command: Command): Command[] {
  const { outer, name } = command
  const isFed = (one: Command) =>
    one.program.wordsLikePipes?.(one).some(({ value, isOpen }) =>
      // A cmdlet may be spelled by an alias, and PowerShell's substitution may stand anywhere in its word.
      one.isInPowerShell && one.program.ignoresCase
        ? isOpen
        : /^\s*(?:[$<]?\(|`)/.test(value) && value.includes(name),
    )
  return [...pipedFrom(command), ...(outer ? [outer, ...outer.inner].filter(isFed) : [])]
}
