/**
 * What we know of particular programs. Each table's key holds names with commas between them, and a name with
 * a blank in it is a subcommand. To teach the plugin another program, add a row. One that has no row is still
 * matched by `command`, and is taken to be able to change any file.
 */
import type { Program } from '../command.ts'
import { WINDOWS_PROGRAMS } from '../powershell/shells.ts'
import { BUILDS } from './builds.ts'
import { CONTAINERS } from './containers.ts'
import { GIT } from './git.ts'
import { GITHUB } from './github.ts'
import { JAVASCRIPT } from './javascript.ts'
import { PYTHON } from './python.ts'
import { READERS } from './readers.ts'
import { SAME_COMMANDS } from './same-commands.ts'
import { WRAPPERS } from './wrappers.ts'
import { WRITERS } from './writers.ts'

const PROGRAMS = new Map<string, Program>()
for (const table of [
  WRAPPERS,
  READERS,
  WRITERS,
  GIT,
  GITHUB,
  JAVASCRIPT,
  PYTHON,
  BUILDS,
  CONTAINERS,
  WINDOWS_PROGRAMS,
])
  for (const [names, program] of Object.entries(table))
    for (const name of names.split(', ')) PROGRAMS.set(name, program)

const FIRST_SPELLINGS = new Map<string, string | undefined>()
for (const group of SAME_COMMANDS) for (const spelling of group) FIRST_SPELLINGS.set(spelling, group[0])

/** The spelling under which a program, or a program with its subcommands, has its row. */
export const firstSpellingOf = (name: string): string =>
  FIRST_SPELLINGS.get(name) ?? name.replace(/^(python|pip)[\d.]+$/, '$1')

export const programNamed = (name: string): Program | undefined => PROGRAMS.get(name)
