/** What a shell remembers from one command to the next: its folder, its variables and its options. */
import type * as bash from 'unbash'
import { type Command, has, pathIn, valuesOf } from './command.ts'
import { wordOf } from './words.ts'

export interface Shell {
  folder?: string
  formerFolder?: string
  variables: Map<string, string>
  /** `set -e` and `set -o pipefail`. */
  stopsOnError?: boolean
  hasPipefail?: boolean
}

/** A variable that may or may not be set is unknown from then on. */
export function assign(
  { name, value, append, index }: bash.Assignment,
  { variables }: Shell,
  isUncertain = false,
): void {
  const word =
    value.type === 'Word' && !append && !index && !isUncertain ? wordOf(value, variables) : undefined
  if (word && !word.isOpen && !word.pattern) variables.set(name, word.value)
  else variables.delete(name)
}

/** What the shell's own commands change in it. */
export function follow(command: Command, shell: Shell): void {
  const { name, operands, args } = command
  const [target = { value: '~' }] = operands
  if (/^(?:cd|pushd|popd|set-location)$/i.test(name)) {
    const folder =
      name === 'popd' || target.value === '-'
        ? shell.formerFolder
        : target.pattern
          ? undefined
          : pathIn(shell.folder, target)
    ;[shell.formerFolder, shell.folder] = [shell.folder, folder]
  } else if (name === 'set') {
    const turnsOff = args.some(({ value }) => value.startsWith('+'))
    shell.stopsOnError = !turnsOff && (shell.stopsOnError || has(command, '-e'))
    shell.hasPipefail = !turnsOff && (shell.hasPipefail || args.some(({ value }) => value === 'pipefail'))
  } else if (/^(?:read|unset|source|\.|eval)$/.test(name)) shell.variables.clear()
}

/** The folder that a program takes its own paths from, as after `git -C sub`. */
export const workFolderOf = (command: Command): string | undefined =>
  valuesOf(command, command.program.folderOptions ?? '').reduce(pathIn, command.folder)
