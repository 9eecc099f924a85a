/** What a shell remembers from one command to the next: its folder, its variables and its options. */
import type * as bash from 'unbash'
import { type Command, pathIn } from './command.ts'
import { wordOf } from './words.ts'

export interface Shell {
  folder?: string
  formerFolder?: string
  /** What `pushd` has put aside, the latest last. */
  stack?: readonly (string | undefined)[]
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
    const { stack = [] } = shell
    const named =
      target.value === '-' ? shell.formerFolder : target.pattern ? undefined : pathIn(shell.folder, target)
    if (name === 'pushd') shell.stack = [...stack, shell.folder]
    if (name === 'popd') shell.stack = stack.slice(0, -1)
    ;[shell.formerFolder, shell.folder] = [shell.folder, name === 'popd' ? stack.at(-1) : named]
  } else if (name === 'set') {
    for (const [at, { value }] of args.entries()) {
      if (!/^[-+]\w+$/.test(value)) continue
      const [isOn, long] = [value.startsWith('-'), value.endsWith('o') && args[at + 1]?.value]
      if (value.includes('e') || long === 'errexit') shell.stopsOnError = isOn
      if (long === 'pipefail') shell.hasPipefail = isOn
    }
  } else if (/^(?:read|unset|source|\.|eval)$/.test(name)) shell.variables.clear()
}

/** The folder that a program takes its own paths from, as after `git -C sub`. */
export const workFolderOf = (command: Command): string | undefined =>
  command.options
    .flatMap(({ namesFolder, value }) => (namesFolder && value) || [])
    .reduce(pathIn, command.folder)
