/** What a shell remembers from one command to the next: its folder, its variables and its options. */
import type * as bash from 'unbash'
import { type Command, has, pathIn, type Word } from './command.ts'
import { type Environment, isShellAssignment, withSet, withUnset } from './environment.ts'
import { wordOf } from './words.ts'

export interface Shell {
  folder?: string
  formerFolder?: string
  /** What `pushd` has put aside, the latest last. */
  stack?: readonly (string | undefined)[]
  variables: Map<string, string>
  environment?: Environment
  /** These three say whether `set -a`, `set -e` and `set -o pipefail` are on. */
  exportsAll?: boolean
  stopsOnError?: boolean
  hasPipefail?: boolean
}

/**
 * Applies an assignment. If the assignment may not run, or its value is not plain, the variable is unknown from then
 * on.
 */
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

/** Without `isExported`, a variable is exported only if it was before, or if it is assigned under `set -a`. */
export function declare(texts: string[], shell: Shell, isExported?: boolean): void {
  const changes = isExported === undefined ? texts.filter(isShellAssignment) : texts
  shell.environment = withSet(shell.environment, changes, isExported ?? (shell.exportsAll || undefined))
}

export function changeFolder(shell: Shell, how: 'cd' | 'pushd' | 'popd', target: Word): void {
  const { stack = [] } = shell
  const named =
    target.value === '-' ? shell.formerFolder : target.pattern ? undefined : pathIn(shell.folder, target)
  if (how === 'pushd') shell.stack = [...stack, shell.folder]
  if (how === 'popd') shell.stack = stack.slice(0, -1)
  ;[shell.formerFolder, shell.folder] = [shell.folder, how === 'popd' ? stack.at(-1) : named]
}

/** Applies what a built-in command, such as `cd`, `set` or `export`, changes in the shell. */
export function follow(command: Command, shell: Shell): void {
  const { name, operands, args } = command
  const [target = { value: '~' }] = operands
  const texts = () => operands.map(({ value }) => value)
  if (command.program.changesShell) command.program.changesShell(command, shell)
  else if (name === 'cd' || name === 'pushd' || name === 'popd') changeFolder(shell, name, target)
  else if (name === 'set') {
    for (const [at, { value }] of args.entries()) {
      if (value === '--') break
      if (!/^[-+]\w+$/.test(value)) continue
      const [isOn, long] = [value.startsWith('-'), value.endsWith('o') && args[at + 1]?.value]
      if (value.includes('e') || long === 'errexit') shell.stopsOnError = isOn
      if (value.includes('a') || long === 'allexport') shell.exportsAll = isOn
      if (long === 'pipefail') shell.hasPipefail = isOn
    }
  } else if (/^(?:export|declare|typeset|local|readonly)$/.test(name) && !has(command, '-f')) {
    const isRemoved = name === 'export' ? has(command, '-n') : texts().includes('+x')
    declare(texts(), shell, isRemoved ? false : name === 'export' || has(command, '-x') || undefined)
  } else if (/^(?:read|unset|source|\.|eval)$/.test(name)) {
    shell.variables.clear()
    if (name === 'unset' && !has(command, '-f')) shell.environment = withUnset(shell.environment, texts())
  }
}

/** The folder that a program takes its own paths from, as after `git -C sub`. */
export const workFolderOf = (command: Command): string | undefined =>
  command.options
    .flatMap(({ namesFolder, value }) => (namesFolder && value) || [])
    .reduce(pathIn, command.folder)
