/** The shells and other programs of Windows, and the commands that cmd has built in. */
import type { Command, FileEffect, Inner, Program, Word } from '../command.ts'
import { type CmdletCall, readCmdlet } from './binding.ts'
import type { Argument } from './items.ts'

/** The options of `pwsh` and `powershell` that take a value, with their shortest spellings. */
const VALUED = /^[-/](?:ex\w*|ep|wd|wo\w*|w|wi\w*|o|of|out\w*|if|inp\w*|config\w*|settings\w*|v|version)$/i

const isShortFor = (name: string, spelled: string): boolean =>
  /^[-/]./.test(spelled) && name.startsWith(spelled.replace(/^--?|^\//, '').toLowerCase())

function scriptOfPowerShell({ name, args, input }: Command): Inner[] {
  const from = (start: number) => {
    const text = args.slice(start).map(({ value }) => value)
    return [text.length === 0 || text[0] === '-' ? (input?.value ?? '') : text.join(' ')]
  }
  for (let at = 0; at < args.length; at++) {
    const { value } = args[at] as Word
    if (isShortFor('command', value)) return from(at + 1)
    if (isShortFor('file', value)) return [args.slice(at + 1)]
    if (isShortFor('encodedcommand', value) || /^-ec$/i.test(value))
      return [Buffer.from(args[at + 1]?.value ?? '', 'base64').toString('utf16le')]
    // A first operand is a command to Windows PowerShell, and a file to `pwsh`.
    if (!value.startsWith('-')) return name === 'pwsh' ? [args.slice(at)] : from(at)
    if (VALUED.test(value)) at++
  }
  return from(args.length)
}

function scriptOfCmd({ args }: Command): Inner[] {
  const words = args.slice(args.findIndex(({ value }) => /^\/\/?[ck]$/i.test(value)) + 1 || args.length)
  const quoted = ({ value }: Word) => (words.length > 1 && /\s/.test(value) ? `"${value}"` : value)
  return [words.map(quoted).join(' ')]
}

const isSwitch = ({ value }: Word): boolean => /^(?:\/-?[a-z])+(?::.*)?$/i.test(value)

/**
 * The files that `findstr` searches. Its first operand is the pattern, unless `/C:` or `/G:` gives one. With `/M` it
 * prints only names.
 */
function searchesOfFindstr({ args }: Command): FileEffect[] {
  const has = (option: RegExp) => args.some(({ value }) => option.test(value))
  const files = args.filter((word) => !isSwitch(word)).slice(has(/^\/[cg]:/i) ? 0 : 1)
  return has(/^\/m$/i) ? [] : files.map((file) => ({ does: 'search', file }))
}

export const WINDOWS_PROGRAMS: Record<string, Program> = {
  'pwsh, powershell': { hasWordOptions: true, speaks: 'powershell', runs: scriptOfPowerShell },
  cmd: { hasWordOptions: true, speaks: 'cmd', runs: scriptOfCmd },
  findstr: { ignoresCase: true, isReadOnly: () => true, effects: searchesOfFindstr },
  'taskkill, tasklist': { ignoresCase: true, takesGoals: true, isReadOnly: () => true },
}

/** The built-in commands of cmd that we know. Each is read as the cmdlet that does the same. */
const BUILT_IN = /^(?:type|del|erase|rd|rmdir|copy|move|ren|rename|cd|chdir|pushd|popd|dir)$/i

/** Reads one of cmd's built-in commands. Gives nothing for any other command. */
export function readBuiltIn([first, ...words]: Word[]): CmdletCall | undefined {
  const name = first?.value.toLowerCase() ?? ''
  if (!BUILT_IN.test(name)) return undefined

  const switches = words.filter(isSwitch)
  const has = (letter: string) => switches.some(({ value }) => value.toLowerCase().includes(`/${letter}`))
  const items = words
    .filter((word) => !isSwitch(word))
    .map(({ value }) => ({ value: value.replace(/%(\w+)%/g, '$env:$1'), isOpen: /%\w+%/.test(value) }))
  const removes = /^(?:del|erase|rd|rmdir)$/.test(name)
  const paths: Argument[] =
    removes || name === 'type' ? [{ value: '', items }] : items.map((item) => ({ ...item, items: [item] }))
  const flags = removes ? [has('s') && '-Recurse', (has('q') || has('f')) && '-Force'] : []
  const args = [...paths, ...flags.flatMap((value) => (value ? { value } : []))]
  const call = readCmdlet(name === 'rename' ? 'ren' : name, args)
  return call && { ...call, operands: [...switches, ...call.operands] }
}
