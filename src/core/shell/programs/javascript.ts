/** JavaScript's package managers and runtimes. */
import { type Command, has, type Inner, isAmong, type Program, valuesOf } from '../command.ts'
import { orScript, runner, joinWords, wrapper } from './wrappers.ts'

const SHARED_WORDS =
  'add audit create exec help i info init install link outdated pack patch publish remove unlink why'
/**
 * A package manager takes these words for its own commands, even if a script has the name. npm takes nearly all
 * words.
 */
export const OWN_WORDS: Record<string, string> = {
  pnpm: `${SHARED_WORDS} approve-builds bin c ci config dedupe deploy dlx docs doctor env fetch import licenses list ln ls patch-commit prune rb rebuild rm root self-update server setup store un uninstall up update upgrade version view`,
  yarn: `${SHARED_WORDS} bin cache check config dedupe dlx global import licenses list login node npm plugin set tag up upgrade version versions`,
  bun: `${SHARED_WORDS} a build ci list pm repl rm test update upgrade x`,
}

/**
 * After `pnpm`, `yarn` or `bun`, these words mean a subcommand or a script, and not the system's program of that
 * name.
 */
const NO_PROGRAMS =
  'add i install rm remove ls list link ln unlink run test env patch set node dir find info up update'

/** `pnpm vitest` and `yarn run vitest` run that program if no script has the name. */
function programOfPackage({ rest, args }: Command): Inner[] {
  const [first] = rest
  if (!first || isAmong(NO_PROGRAMS, first.value)) return []
  return [args.slice(args.findIndex(({ value }) => value === first.value))]
}

/** The options after a script's name are the script's. */
const handsOptionsOn: Program['handsOptionsOn'] = ({ name, rest: [first], operands }) =>
  !!first && (first !== operands[0] || !isAmong(OWN_WORDS[name], first.value))

/** With a package's name, `install` adds that package. */
const addsNamed: Program['standsFor'] = ({ rest }) =>
  rest.some(({ mayBeValue }) => !mayBeValue) ? 'add' : undefined

/** `npm:x` is short for `npm run x`. With `--success`, a command may fail while the whole passes. */
function commandsOfConcurrently(command: Command): Inner[] {
  const mayFail = valuesOf(command, '-s --success').some(({ value }) => value !== 'all')
  const lines = command.rest.slice(0, has(command, '-P --passthrough-arguments') ? 1 : undefined)
  return lines.map(
    ({ value }) => `(${value.replace(/^(npm|pnpm|yarn|bun):/, '$1 run ')}\n)${mayFail ? ' || :' : ''}`,
  )
}

/** `node node_modules/jest/bin/jest.js` runs jest. */
function programOfNode({ rest: [first], args }: Command): Inner[] {
  const [, program] = /node_modules[/\\].*?([\w-]+)(?:\.[cm]?js)?$/.exec(first?.value ?? '') ?? []
  const at = args.findIndex(({ value }) => value === first?.value)
  return program ? [[{ ...first, value: program }, ...args.slice(at + 1)]] : []
}

const NPM = {
  valued:
    '-C/--prefix -w/--workspace -L/--location -m/--message --registry/--reg --loglevel --cache --userconfig --globalconfig --include --omit --only --before --tag --access --otp --scope --preid --depth --audit-level --install-strategy --save-prefix --script-shell --node-options --pack-destination --os --cpu --libc',
  flags:
    '-h/--help -g/--global/--location=global -D/--save-dev -E/--save-exact -O/--save-optional -P/--save-prod -S/--save -f/--force -y/--yes -s/--silent -q/--quiet --no-save --ignore-scripts --legacy-peer-deps --if-present --workspaces/--ws',
  folderOptions: '--prefix -C',
}
const PNPM = {
  valued:
    '-C/--dir -F/--filter --filter-prod --reporter --loglevel --workspace-concurrency --resume-from --registry --store-dir --virtual-store-dir --modules-dir --lockfile-dir --child-concurrency --network-concurrency --package-import-method --test-pattern --allow-build',
  flags:
    '-h/--help -g/--global -r/--recursive -w/--workspace-root -D/--save-dev/--dev -P/--save-prod/--prod -O/--save-optional -E/--save-exact -s/--silent --frozen-lockfile --no-frozen-lockfile --ignore-scripts --offline --force --if-present --parallel --stream',
  folderOptions: '-C --dir',
  preambles: ['recursive'],
}
const YARN = {
  valued:
    '--cwd --registry --cache-folder --global-folder --modules-folder --mutex --network-concurrency --network-timeout --otp --mode --include --exclude --from -j/--jobs',
  flags:
    '-h/--help -v/--version -D/--dev -P/--peer -O/--optional -E/--exact -T/--tilde -s/--silent -W/--ignore-workspace-root-check --prod/--production --frozen-lockfile --immutable',
  folderOptions: '--cwd',
  preambles: ['workspace *', 'workspaces foreach', 'workspaces'],
}
const BUN = {
  valued: '--cwd -F/--filter -r/--preload -e/--eval --env-file --shell --registry --omit --linker --backend',
  attached: '-c/--config',
  flags: '-h/--help -b/--bun -g/--global -d/-D/--dev -E/--exact -f/--force --silent --frozen-lockfile',
  folderOptions: '--cwd',
}

export const JAVASCRIPT: Record<string, Program> = {
  npm: NPM,
  npx: orScript('-c --call', {
    ...NPM,
    ...runner(`${NPM.valued} -p/--package -c/--call`, NPM.folderOptions),
  }),
  pnpm: { ...PNPM, runs: programOfPackage, handsOptionsOn },
  'pnpm run': { ...PNPM, handsOptionsOn },
  'pnpm install': { ...PNPM, standsFor: addsNamed },
  'pnpm exec, pnpm dlx': {
    ...PNPM,
    ...runner(`${PNPM.valued} --package`, PNPM.folderOptions),
    runs: (command) =>
      has(command, '-c --shell-mode') ? [joinWords(command.rest)] : (runner().runs?.(command) ?? []),
  },
  yarn: {
    ...YARN,
    runs: programOfPackage,
    handsOptionsOn,
    standsFor: (command) =>
      command.rest.length === 0 && !has(command, '-v --version -h --help') ? 'install' : undefined,
  },
  'yarn run': { ...YARN, runs: programOfPackage, handsOptionsOn },
  'yarn dlx, yarn exec, bunx': runner('-p/--package'),
  bun: {
    ...BUN,
    runs: (command) => (handsOptionsOn(command) ? programOfPackage(command) : []),
    handsOptionsOn,
  },
  'bun run': { ...BUN, runs: programOfPackage, handsOptionsOn },
  'bun install': { ...BUN, standsFor: addsNamed },
  node: {
    valued:
      '--run -e/--eval -r/--require --import -C/--conditions --loader/--experimental-loader --env-file --env-file-if-exists --input-type --test-name-pattern --test-reporter --test-concurrency',
    flags: '-c/--check -p/--print -v/--version',
    runs: programOfNode,
    handsOptionsOn: ({ rest }) => rest.length > 0,
  },
  turbo: { valued: '--cwd -F/--filter --concurrency --cache-dir --output-logs', folderOptions: '--cwd' },
  'concurrently, conc': {
    valued:
      '-n/--names -c/--prefix-colors -p/--prefix -s/--success -m/--max-processes --hide --restart-tries',
    runs: commandsOfConcurrently,
  },
  'c8, nyc': runner(
    '-r/--reporter -o/--reports-dir -n/--include -x/--exclude --lines --branches --functions',
  ),
  'cross-env, corepack': wrapper(),
  'cross-env-shell': wrapper('', 0, { runs: ({ rest }) => [joinWords(rest)] }),
  'dotenv, dotenvx run, env-cmd': wrapper('-e -f/--file/--env-file -v -c'),
  'volta run, fnm exec': wrapper('--node --npm --pnpm --yarn --using'),
  'nvm exec': wrapper('', 1),
}
