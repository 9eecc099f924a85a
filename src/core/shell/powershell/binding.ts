/** Finds the cmdlet that a name stands for, and gives each argument to its parameter as PowerShell would. */
import { type CommandArguments, isAmong, type Operand, type Option, type Word } from '../command.ts'
import { type Cmdlet, CMDLETS, METHODS } from './cmdlets.ts'
import type { Argument, Item } from './items.ts'

interface Parameter {
  /** The name and then the aliases, in lower case and with the dash. */
  names: string[]
  takesValue: boolean
  position?: number
  isSecondary: boolean
}

interface KnownCmdlet {
  /** The name and then the aliases. */
  names: string[]
  parameters: Parameter[]
  program: Cmdlet
}

export interface CmdletCall extends CommandArguments {
  name: string
  program: Cmdlet
}

const COMMON = `Verbose|vb~ Debug|db~ ErrorAction|ea=~ WarningAction|wa=~ InformationAction|infa=~ ProgressAction|proga=~
  ErrorVariable|ev=~ WarningVariable|wv=~ InformationVariable|iv=~ OutVariable|ov=~ OutBuffer|ob=~ PipelineVariable|pv=~`

/**
 * These names are aliases only on Windows, or only in PowerShell 5.1. Elsewhere each is a program, and a command's
 * arguments may show which is meant.
 */
const ALSO_PROGRAMS = 'rm rmdir cat ls cp mv tee kill ps sleep sort curl wget sc'
/** A rule that names one of these means the program, unless the line has used that very word. */
const OTHER_MEANINGS = 'curl wget sc set start sort write where'
const SERVICE_ACTION = /^(?:query(?:ex)?|qc|start|stop|pause|continue|config|create|delete|failure|\\\\.*)$/i
const IS_CMDLET =
  /^(?:add|clear|compress|convert(?:to|from)?|copy|disable|enable|expand|export|find|format|get|import|install|invoke|measure|move|new|out|publish|read|receive|register|remove|rename|reset|restart|save|select|send|set|start|stop|test|uninstall|unregister|update|wait|write)-[a-z]+$/i

function parameterNamed(parameters: Parameter[], spelled: string): Parameter | undefined {
  const name = spelled.toLowerCase()
  const fitting = parameters.filter(({ names }) => names.some((one) => one.startsWith(name)))
  const primary = fitting.filter(({ isSecondary }) => !isSecondary)
  const [only, other] = primary.length > 0 ? primary : fitting
  return fitting.find(({ names }) => names.includes(name)) ?? (other ? undefined : only)
}

function knownCmdletOf(names: string[], cmdlet: Cmdlet): KnownCmdlet {
  const listed = `${cmdlet.parameters ?? ''} ${COMMON}`.matchAll(/([\w|]+)(=)?(\d)?(~)?/g)
  const parameters = Array.from(listed, ([, spellings = '', equals, position, tilde]) => ({
    names: spellings.split('|').map((name) => `-${name.toLowerCase()}`),
    takesValue: !!equals,
    position: position ? Number(position) : undefined,
    isSecondary: !!tilde,
  }))
  const program: Cmdlet = {
    ignoresCase: true,
    takesGoals: !parameters.some(({ position }) => position === 1),
    parameterNamed: (spelled) =>
      cmdlet.parameters || spelled.length > 2 ? parameterNamed(parameters, spelled)?.names[0] : undefined,
    ...cmdlet,
  }
  return { names, parameters, program }
}

let rows: Map<string, [names: string[], cmdlet: Cmdlet, row?: KnownCmdlet]> | undefined

function cmdletNamed(name: string): KnownCmdlet | undefined {
  rows ??= new Map([
    ...Object.entries(CMDLETS).flatMap(([names, cmdlet]) =>
      names
        .split(' ')
        .map((one): [string, [string[], Cmdlet]] => [one.toLowerCase(), [names.split(' '), cmdlet]]),
    ),
    ...Object.entries(METHODS).flatMap(([names, cmdlet]) =>
      names.split(' ').map((one): [string, [string[], Cmdlet]] => [one.toLowerCase(), [[one], cmdlet]]),
    ),
  ])
  const found = rows.get(name.toLowerCase())
  return found && (found[2] ??= knownCmdletOf(found[0], found[1]))
}

const itemsOf = ({ items, value, isOpen, span }: Argument): Item[] => items ?? [{ value, isOpen, span }]

/**
 * Gives each argument to its parameter. `fits` says whether PowerShell would accept the arguments. Those that it
 * would refuse are still read as well as they can be.
 */
function bind({ parameters, program }: KnownCmdlet, args: readonly Argument[], piped?: Item[]) {
  const [options, loose]: [Option[], Argument[]] = [[], []]
  let [fits, hasEnded] = [true, false]
  const give = (name: string, items: Item[]) => {
    for (const value of items)
      options.push({ name, value, namesFolder: isAmong(program.folderOptions, name) })
  }
  const nameIn = (word?: Argument) =>
    !hasEnded && word && (word.isBare || !word.items)
      ? /^(--?[a-z][\w-]*)(?::(.*))?$/is.exec(word.value)
      : null
  for (let at = 0; at < args.length; at++) {
    const word = args[at] as Argument
    const [, spelled, attached] = nameIn(word) ?? []
    if (spelled === undefined) {
      if (word.value === '--' && !word.items && !hasEnded) hasEnded = true
      else loose.push(word)
      continue
    }
    const known = program.parameterNamed?.(spelled)
    const takesValue = parameters.some((one) => one.names[0] === known && one.takesValue)
    const name = known ?? spelled.toLowerCase()
    const isNext = attached === '' || (attached === undefined && takesValue && !nameIn(args[at + 1]))
    const given = isNext ? args[++at] : attached === undefined ? undefined : { ...word, value: attached }
    fits &&= known ? !takesValue || !!given : !program.parameters && !/^--|^-.$/.test(spelled)
    if (given && (takesValue || !known)) give(name, itemsOf(given))
    else if (!/^(?:\$?false|0)$/i.test(given?.value ?? ''))
      options.push({ name, likelyValue: known || nameIn(args[at + 1]) ? undefined : args[at + 1] })
  }
  const isGiven = (name: string) =>
    options.some((one) => one.name === name || (one.name === '-literalpath' && /^-(?:file)?path$/.test(name)))
  const positional = parameters
    .filter(({ position }) => position !== undefined)
    .sort((a, b) => (a.position ?? 0) - (b.position ?? 0))
    .map(({ names: [name = ''] }) => name)
  const free = positional.filter((name) => !isGiven(name))
  const last = positional.at(-1)
  const takesMore = last === '-inputobject' || last === '-additionalchildpath'
  fits &&= !program.parameters || takesMore || loose.length <= free.length
  const extra: Operand[] = []
  for (const [at, word] of loose.entries()) {
    const name = free[at] ?? (takesMore || positional.length === 1 ? last : undefined)
    if (name) give(name, itemsOf(word))
    else extra.push(...itemsOf(word).map((item) => ({ ...item, mayBeValue: !program.parameters })))
  }
  const { into, takesTexts } = program.piped ?? {}
  if (into && piped && !isGiven(into)) give(into, takesTexts ? piped : piped.filter(({ isFile }) => isFile))
  // A value that could stand without its parameter's name is an operand too, so an entry may spell it either way.
  const operands = positional
    .flatMap((name) => (/^-(?:file)?path$/.test(name) ? [name, '-literalpath'] : name))
    .flatMap((name) => options.flatMap((option) => (option.name === name && option.value) || []))
    .concat(extra)
  return { options, operands, fits }
}

function callOf(row: KnownCmdlet, spelled: string, options: Option[], operands: Word[]): CmdletCall {
  const names = row.names.map((name) => name.toLowerCase())
  return {
    name: row.names[0] ?? '',
    aliases: names.filter((name) => name === spelled || !isAmong(OTHER_MEANINGS, name)),
    program: row.program,
    options,
    operands,
    rest: operands,
  }
}

/**
 * Reads a call of a cmdlet. Gives nothing if the name is a program's. `piped` is what the command is known to get
 * from its pipeline.
 */
export function readCmdlet(
  spelled: string,
  args: readonly Argument[],
  piped?: Item[],
): CmdletCall | undefined {
  const name = spelled.replace(/^Microsoft\.PowerShell\.\w+\\/i, '').toLowerCase()
  const row = cmdletNamed(name) ?? (IS_CMDLET.test(name) ? knownCmdletOf([spelled], {}) : undefined)
  if (!row) return undefined
  const { options, operands, fits } = bind(row, args, piped)
  const isProgram =
    (!fits && (isAmong(ALSO_PROGRAMS, name) || !cmdletNamed(name))) ||
    (isAmong('curl wget', name) && args.some(({ value }) => /^-\w\w?$/.test(value))) ||
    (name === 'sc' && SERVICE_ACTION.test(args[0]?.value ?? '')) ||
    (name === 'sort' && !piped)
  return isProgram ? undefined : { ...callOf(row, name, options, operands), isPiped: !!piped }
}

/** A call of a method is a command whose operands are the call's arguments. */
export const readMethod = (name: string, args: Word[]): CmdletCall =>
  callOf(cmdletNamed(name) ?? knownCmdletOf([name], {}), name, [], args)

/**
 * Reads a cmdlet in a line for bash, since a terminal whose shell we do not know may be PowerShell. Only a full name
 * such as `Remove-Item` counts there, and no alias.
 */
export const readByFullName = (spelled: string, args: readonly Word[]): CmdletCall | undefined =>
  /^[a-z]+-[a-z]+$/i.test(spelled) && cmdletNamed(spelled) ? readCmdlet(spelled, args) : undefined
