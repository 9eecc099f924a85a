/** Programs that run another command. */
import { type Command, has, type Inner, type Program, valuesOf, type Word } from '../command.ts'
import { exportedValue, isAssignment, withSet, withUnset } from '../environment.ts'

const UNKNOWN_WORD: Word = { value: '$INPUT', isOpen: true }

/** A `-` or `--` before the program is the wrapper's own. */
function withoutDashes(words: Word[]): Word[] {
  const start = words.findIndex(({ value }) => !/^\w+=|^--?$/.test(value))
  return start < 0 ? [] : words.filter(({ value }, at) => at >= start || isAssignment(value))
}

const textOf = (words: Word[]): string => words.map(({ value }) => value).join(' ')

const ranSomething = ({ inner }: Command): boolean => inner.length > 0

/** Its operands are the command, after `skipped` that are its own. */
const wrapper = (valued = '', skipped = 0, more?: Program): Program => ({
  valued,
  optionsEndAt: 'operand',
  runs: ({ rest }) => [withoutDashes(rest.slice(skipped))],
  isReadOnly: ranSomething,
  ...more,
})

/** It may fetch a package first, whose name may carry a version. */
const runner = (valued = '', folderOptions = ''): Program => ({
  valued: `${valued} ${folderOptions}`,
  optionsEndAt: 'operand',
  folderOptions,
  runs: ({ rest: [first, ...args] }) =>
    first ? [[{ ...first, value: first.value.replace(/(?<=\w)(?:@|==)[\w.^~-]+$/, '') }, ...args]] : [],
})

const elsewhere = (valued: string): Program =>
  wrapper(valued, 1, { runsElsewhere: true, isReadOnly: undefined, passesOn: () => undefined })

const passedByEnv: Program['passesOn'] = (command) =>
  has(command, '-i --ignore-environment') || command.rest[0]?.value === '-'
    ? undefined
    : withUnset(
        command.environment,
        valuesOf(command, '-u --unset').map(({ value }) => value),
      )

/** `-e NAME` hands on the value that docker itself has. */
const passedByDocker: Program['passesOn'] = (command) => {
  const texts = valuesOf(command, '-e --env').map(({ value: text }) => {
    const own = exportedValue(command.environment, text)
    return own === undefined ? text : `${text}=${own}`
  })
  return withSet(undefined, texts, true)
}

/** Where the command is the value of an option, it is a script. */
const orScript = (options: string, program: Program): Program => ({
  ...program,
  runs: (command) =>
    has(command, options)
      ? [textOf([...valuesOf(command, options), ...command.rest])]
      : (program.runs?.(command) ?? []),
})

function scriptOfShell(command: Command): Inner[] {
  const { rest, input } = command
  if (has(command, '-n')) return []
  if (has(command, '-c')) return rest.slice(0, 1).map(({ value }) => value)
  if (rest.length > 0 && rest[0]?.value !== '-' && !has(command, '-s')) return [rest]
  return input === undefined ? [] : [input.value]
}

function execsOfFind({ args }: Command): Inner[] {
  const commands: Word[][] = []
  let open: Word[] | undefined
  for (const word of args) {
    if (!open && /^-(?:exec|ok)(?:dir)?$/.test(word.value)) commands.push((open = []))
    else if (word.value === ';' || word.value === '+') open = undefined
    else open?.push(word.value.includes('{}') ? { ...word, isOpen: true } : word)
  }
  return commands
}

function commandOfXargs(command: Command): Inner[] {
  const mark = valuesOf(command, '-I')[0]?.value
  const [first = { value: 'echo' }, ...args] = command.rest
  if (mark !== undefined)
    return [[first, ...args.map((word) => (word.value.includes(mark) ? { ...word, isOpen: true } : word))]]
  return [
    [first, ...args, ...(command.input?.value.match(/\S+/g)?.map((value) => ({ value })) ?? [UNKNOWN_WORD])],
  ]
}

/** `npm:x` is short for `npm run x`. With `--success`, a command may fail while the whole passes. */
function commandsOfConcurrently(command: Command): Inner[] {
  const mayFail = valuesOf(command, '-s --success').some(({ value }) => value !== 'all')
  const lines = command.rest.slice(0, has(command, '-P --passthrough-arguments') ? 1 : undefined)
  return lines.map(
    ({ value }) => `(${value.replace(/^(npm|pnpm|yarn|bun):/, '$1 run ')}\n)${mayFail ? ' || :' : ''}`,
  )
}

/** `pnpm vitest` runs that program, but these words are the package manager's own, or the usual names of scripts. */
const OWN_WORDS =
  /^(?:add|i|install|rm|remove|ls|list|link|ln|unlink|run|test|env|patch|set|node|dir|find|info|up|update)$/

const PNPM = '--filter -F --reporter --loglevel --workspace-concurrency'
const DOCKER =
  '-e --env --env-file -u --user -w --workdir -v --volume -p --publish --name --network --platform --entrypoint --mount'

export const WRAPPERS: Record<string, Program> = {
  'sudo, doas': wrapper('-u -g -h -p -C -D -T -U --user --group --chdir', 0, { folderOptions: '-D --chdir' }),
  env: orScript(
    '-S',
    wrapper('-u -C -S --unset --chdir', 0, {
      folderOptions: '-C --chdir',
      isReadOnly: () => true,
      passesOn: passedByEnv,
    }),
  ),
  'timeout, gtimeout': wrapper('-s -k --signal --kill-after', 1),
  'nice, ionice': wrapper('-n -c --adjustment'),
  'nohup, setsid, builtin, caffeinate, chronic, unbuffer, busybox, cross-env, corepack': wrapper(),
  'time, stdbuf': wrapper('-f -i -o -e'),
  exec: wrapper('-a'),
  'flock, direnv exec': wrapper('-w -E', 1),
  'dotenv, dotenvx run': wrapper('-e -f -v -c'),
  command: wrapper('', 0, {
    runs: (command) => (has(command, '-v -V') ? [] : [command.rest]),
    isReadOnly: () => true,
  }),
  xargs: wrapper('-I -n -P -d -a -L -s -E --max-args --max-procs --delimiter --arg-file', 0, {
    runs: commandOfXargs,
  }),
  find: {
    hasWordOptions: true,
    valued: '-name -iname -path -ipath -regex -type -newer -mtime -mmin -size -perm -maxdepth -mindepth',
    runs: execsOfFind,
    hidesStatus: true,
    isReadOnly: (command) => !has(command, '-delete -fprint -fprint0 -fprintf -fls'),
  },

  'sh, bash, zsh, dash, ksh': wrapper('-o -O --rcfile', 0, { runs: scriptOfShell }),
  'eval, watch': wrapper('-n', 0, { runs: ({ rest }) => [textOf(rest)] }),
  trap: wrapper('', 0, { runs: ({ rest }) => [textOf(rest.slice(0, 1))], hidesStatus: true }),
  su: { valued: '-c --command -s', runs: (command) => [textOf(valuesOf(command, '-c --command'))] },

  'npx, pnpx, bunx, bun x, npm exec, npm x, yarn dlx, yarn exec': orScript(
    '-c --call',
    runner('-p --package -w --workspace -c --call'),
  ),
  'pnpm exec, pnpm dlx': runner(`${PNPM} --package`, '-C --dir'),
  'pnpm, yarn': {
    valued: `${PNPM} -C --dir --cwd`,
    folderOptions: '-C --dir --cwd',
    runs: ({ rest: [first], args }) =>
      first && !OWN_WORDS.test(first.value)
        ? [args.slice(args.findIndex(({ value }) => value === first.value))]
        : [],
  },
  'concurrently, conc': {
    valued:
      '-n --names -c --prefix-colors -p --prefix -s --success -m --max-processes --hide --restart-tries',
    runs: commandsOfConcurrently,
  },
  'uv run, uvx, pipx run': runner(
    '--with --from --spec --python -p --project --package --extra --group --env-file',
    '--directory',
  ),
  'poetry run, pipenv run, pdm run, hatch run, bundle exec, conda run, go tool': runner('-n --name -p'),
  'mise exec, mise x': {
    runs: ({ args }) => [args.slice(args.findIndex(({ value }) => value === '--') + 1 || args.length)],
  },
  'python, py': {
    valued: '-m -c -W -X',
    optionsEndAt: '-m',
    runs: (command) =>
      has(command, '-m')
        ? [[...valuesOf(command, '-m'), ...command.rest]]
        : has(command, '-c')
          ? []
          : [command.rest],
  },

  ssh: {
    ...elsewhere('-i -p -o -l -F -J -L -R -D -b -E'),
    runs: ({ rest, input }) => [textOf(rest.slice(1)) || (input?.value ?? '')],
  },
  'docker exec, docker run, podman exec, podman run, docker compose exec, docker compose run': {
    ...elsewhere(DOCKER),
    passesOn: passedByDocker,
  },
  'docker compose': { valued: '-f --file -p --project-name --profile' },
}
