/** What a program's row, in the tables of `programs/`, says of each of its options. */
import type { Program } from './command.ts'

interface KnownOption {
  /** Every way to write the option. */
  spellings: string[]
  takes: 'valued' | 'attached' | 'flags'
}

const tables = new WeakMap<Program, Map<string, KnownOption>>()

/** A row is read only when its program is met, so that large tables cost a hook nothing. */
function optionsOf(program: Program): Map<string, KnownOption> {
  let table = tables.get(program)
  if (table) return table
  tables.set(program, (table = new Map()))
  for (const takes of ['valued', 'attached', 'flags'] as const)
    for (const group of program[takes]?.match(/\S+/g) ?? []) {
      const spellings = group.split('/')
      for (const name of spellings) table.set(name, { spellings, takes })
    }
  return table
}

export const knownOption = (program: Program, name: string): KnownOption | undefined =>
  optionsOf(program).get(name)

/** The name that the program's row has for an option as someone has typed it. */
export function nameOfOption(program: Program, typed: string): string {
  if (program.ignoresCase) return program.parameterNamed?.(typed.toLowerCase()) ?? typed.toLowerCase()
  if (program.takesEitherDashes) return typed.replace(/^--(?=\w)/, '-')
  if (!program.takesAbbreviations || !/^--./.test(typed) || knownOption(program, typed)) return typed
  const [only = typed, second] = [...optionsOf(program).keys()].filter((name) => name.startsWith(typed))
  return second ? typed : only
}

/** Every spelling of an option, which may have `=value` after it. */
export function spellingsOfOption(program: Program, option: string): string[] {
  const [, typed = '', value = ''] = /^([^=]*)(.*)$/s.exec(option) ?? []
  // An entry's option is never an abbreviation: it may be an option that the row lacks.
  const name = program.takesAbbreviations ? typed : nameOfOption(program, typed)
  return (
    knownOption(program, name + value)?.spellings ??
    (knownOption(program, name)?.spellings ?? [name]).map((spelling) => spelling + value)
  )
}
