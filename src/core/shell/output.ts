/** Where a command's output goes. */
import { posix } from 'node:path'
import { type Command, pathIn, pipedFrom, type Word } from './command.ts'

/** Whether a command's output overwrites a file that the command reads. The shell would empty that file first. */
export function writesOntoInput(command: Command): boolean {
  const inputs = [
    ...(command.program.effects?.(command).map(({ file }) => file) ?? command.operands),
    ...command.redirects.filter(({ does }) => does === 'read').map(({ file }) => file),
  ]
  const nameOf = ({ folder }: Command, word: Word) => posix.normalize(pathIn(folder, word) ?? word.value)
  const names = inputs.map((word) => nameOf(command, word))
  const later = command.endsBeforePipe ? [] : pipedFrom(command)
  return [command, ...later]
    .filter(({ isElsewhere }) => isElsewhere === command.isElsewhere)
    .some((one) =>
      [
        ...one.redirects.filter(({ takesOutput }) => takesOutput),
        ...((one.name === 'tee' && one.program.effects?.(one)) || []),
      ].some(({ does, file }) => does === 'write' && names.includes(nameOf(one, file))),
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
