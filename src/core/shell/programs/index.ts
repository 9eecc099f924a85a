/**
 * What we know of particular programs. Each table's key holds names with commas between them, and a name with
 * a blank in it is a subcommand. To teach the plugin another program, add a row. One that has no row is still
 * matched by `command`, and is taken to be able to change any file.
 */
import type { Program } from '../command.ts'
import { WINDOWS_PROGRAMS } from '../powershell/shells.ts'
import { GIT } from './git.ts'
import { READERS } from './readers.ts'
import { WRAPPERS } from './wrappers.ts'
import { WRITERS } from './writers.ts'

/** Programs of which we know only how they spell their options. */
const OTHERS: Record<string, Program> = {
  'go, java, javac, terraform, tofu, xcodebuild, openssl, gcc, clang': { hasWordOptions: true },
  npm: { valued: '--prefix -C -w --workspace --loglevel', folderOptions: '--prefix -C' },
  'bun, turbo': { valued: '--cwd --filter -F', folderOptions: '--cwd' },
  node: { valued: '--run' },
  'make, gmake': {
    valued: '-C --directory -f --file --makefile -I -o -W',
    attached: '-j -l -O',
    folderOptions: '-C --directory',
    takesGoals: true,
  },
  just: { valued: '-f --justfile -d --working-directory --shell --color -E --dotenv-path' },
  pytest: { valued: '-k -m -n -p -c -o -W --tb --maxfail --ignore --timeout' },
  'pkill, killall': { hasWordOptions: true, valued: '-P -u -U -g -G -s -t --signal --parent' },
}

const PROGRAMS = new Map(
  [WRAPPERS, READERS, WRITERS, GIT, WINDOWS_PROGRAMS, OTHERS]
    .flatMap((table) => Object.entries(table))
    .flatMap(([names, program]) => names.split(', ').map((name) => [name, program] as const)),
)

/** `python3.12` is `python`. */
export const programNamed = (name: string): Program | undefined =>
  PROGRAMS.get(name) ?? PROGRAMS.get(name.replace(/^python[\d.]+$/, 'python'))

/** Commands that are the same under another spelling. A rule that names one means them all. */
export const SAME_COMMANDS = [
  ['npm test', 'npm run test', 'npm t'],
  ['npm install', 'npm i', 'npm add'],
  ['npm uninstall', 'npm remove', 'npm rm'],
  ['pnpm install', 'pnpm i'],
  ['pip', 'pip3'],
  ['python', 'python3'],
  ['mvn', 'mvnw'],
  ['gradle', 'gradlew'],
]
