/** Programs that run another command. */
import {
  type Command,
  type FileEffect,
  has,
  type Inner,
  isRead,
  pipedFrom,
  type Program,
  valuesOf,
  type Word,
} from '../command.ts'
import { isShellAssignment, withUnset } from '../environment.ts'
import { each, findsIn } from './readers.ts'

const UNKNOWN_WORD: Word = { value: '$INPUT', isOpen: true }

/** A `-` or `--` before the program is the wrapper's own. */
function withoutDashes(words: Word[]): Word[] {
  const start = words.findIndex(({ value }) => !/^\w+=|^--?$/.test(value))
  return start < 0 ? [] : words.filter(({ value }, at) => at >= start || isShellAssignment(value))
}

export const joinWords = (words: Word[]): string => words.map(({ value }) => value).join(' ')

const ranSomething = ({ inner }: Command): boolean => inner.length > 0

/**
 * The row of a program whose operands are a command to run, as with `sudo`. The first `skipped` operands are its own.
 */
export const wrapper = (valued = '', skipped = 0, more?: Program): Program => ({
  valued,
  optionsEndAt: 'operand',
  runs: ({ rest }) => [withoutDashes(rest.slice(skipped))],
  isReadOnly: ranSomething,
  ...more,
})

/** The row of a program like `npx`, which may fetch a package before running it. The name may carry a version. */
export const runner = (valued = '', folderOptions = ''): Program => ({
  valued,
  optionsEndAt: 'operand',
  folderOptions,
  runs: ({ rest: [first, ...args] }) =>
    first ? [[{ ...first, value: first.value.replace(/(?<=\w)(?:@|==)[\w.^~-]+$/, '') }, ...args]] : [],
})

/** The command that follows a wrapper's `--`. */
export const afterOwnWords = ({ args }: Command): Inner[] => [
  args.slice(args.findIndex(({ value }) => value === '--') + 1 || args.length),
]

const passedByEnv: Program['passesOn'] = (command) =>
  has(command, '-i --ignore-environment') || command.rest[0]?.value === '-'
    ? undefined
    : withUnset(
        command.environment,
        valuesOf(command, '-u --unset').map(({ value }) => value),
      )

/** Extends a row for a program that runs the value of one of these options as a script, as `npx -c` does. */
export const orScript = (options: string, program: Program): Program => ({
  ...program,
  runs: (command) =>
    has(command, options)
      ? [joinWords([...valuesOf(command, options), ...command.rest])]
      : (program.runs?.(command) ?? []),
})

function scriptOfShell(command: Command): Inner[] {
  const { rest, input } = command
  if (has(command, '-n')) return []
  if (has(command, '-c')) return rest.slice(0, 1).map(({ value }) => value)
  if (rest.length > 0 && rest[0]?.value !== '-' && !has(command, '-s')) return [rest]
  return input === undefined ? [] : [input.value]
}

function scriptWordsOfShell(command: Command): Word[] {
  const { rest, input, redirects } = command
  if (!has(command, '-s') && (rest[0]?.value ?? '-') !== '-') return rest.slice(0, 1)
  return input ? [input] : redirects.filter(({ does }) => does === 'read').map(({ file }) => file)
}

/** What fd finds stands for `{}`, or else goes last. */
function execsOfFd({ args }: Command): Inner[] {
  const start = args.findIndex(({ value }) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(value))
  const end = args.findIndex(({ value }, at) => at > start && value === ';')
  const words = args.slice(start + 1, end < 0 ? undefined : end)
  return start < 0
    ? []
    : [[...words.map((word) => (/\{[/.]*\}/.test(word.value) ? UNKNOWN_WORD : word)), UNKNOWN_WORD]]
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

/** The files that `find` looks for by name, if it hands them to a program that reads them. */
function readsOfFind(command: Command): FileEffect[] {
  const { args, inner } = command
  const takers = [...inner, ...pipedFrom(command).filter((one) => one.wrapper?.name === 'xargs')]
  const isHandedOn = takers.some((one) =>
    one.program.effects?.(one).some((effect) => isRead(effect) && effect.file.isOpen),
  )
  const leavesOut = /(?:!|-not) (?:\( )?-i?name|-prune/.test(joinWords(args))
  const folders = args.slice(
    0,
    Math.max(
      0,
      args.findIndex(({ value }) => /^[-(!]/.test(value)),
    ),
  )
  return isHandedOn && !leavesOut ? each('read', findsIn(folders, valuesOf(command, '-name -iname'))) : []
}

function commandOfXargs(command: Command): Inner[] {
  const mark = has(command, '-I -J -i --replace')
    ? (valuesOf(command, '-I -J -i --replace')[0]?.value ?? '{}')
    : undefined
  const [first = { value: 'echo' }, ...args] = command.rest
  if (mark !== undefined)
    return [[first, ...args.map((word) => (word.value.includes(mark) ? { ...word, isOpen: true } : word))]]
  return [
    [first, ...args, ...(command.input?.value.match(/\S+/g)?.map((value) => ({ value })) ?? [UNKNOWN_WORD])],
  ]
}

export const WRAPPERS: Record<string, Program> = {
  'sudo, doas': wrapper(
    '-u/--user -g/--group -h/--host -p/--prompt -C/--close-from -D/--chdir -R/--chroot -r/--role -t/--type -T/--command-timeout -U/--other-user',
    0,
    {
      flags: '-E/--preserve-env -H/--set-home -i/--login -s/--shell -n/--non-interactive -S/--stdin',
      folderOptions: '-D --chdir',
      // With these options, sudo only says whether the command may run, or edits a file.
      runs: (command) => (has(command, '-l --list -e --edit') ? [] : [withoutDashes(command.rest)]),
    },
  ),
  env: orScript(
    '-S --split-string',
    wrapper('-u/--unset -C/--chdir -S/--split-string -P', 0, {
      folderOptions: '-C --chdir',
      isReadOnly: () => true,
      passesOn: passedByEnv,
    }),
  ),
  'timeout, gtimeout': wrapper('-s/--signal -k/--kill-after', 1),
  nice: wrapper('-n/--adjustment'),
  ionice: wrapper('-c/--class -n/--classdata'),
  'taskset, chrt': wrapper('', 1),
  'nohup, setsid, builtin, chronic, unbuffer, busybox, arch': wrapper(),
  wsl: wrapper('-d/--distribution -u/--user --cd', 0, { folderOptions: '--cd' }),
  caffeinate: wrapper('-t -w'),
  time: wrapper('-f/--format -o/--output'),
  stdbuf: wrapper('-i/--input -o/--output -e/--error'),
  exec: wrapper('-a'),
  flock: wrapper('-w/--timeout/--wait -E/--conflict-exit-code', 1, {
    runs: ({ rest: [, ...words] }) =>
      /^(?:-c|--command)$/.test(words[0]?.value ?? '') ? [joinWords(words.slice(1))] : [words],
  }),
  'direnv exec': wrapper('', 1),
  'xvfb-run': wrapper(
    '-e/--error-file -f/--auth-file -n/--server-num -p/--xauth-protocol -s/--server-args -w/--wait',
  ),
  // These may write a report.
  'strace, ltrace, valgrind': runner('-e -E -o -p -P -s -u -a -b -I -O -S -U -X'),
  'op run, doppler run, infisical run, aws-vault exec, devbox run, lerna exec': { runs: afterOwnWords },
  command: wrapper('', 0, {
    runs: (command) => (has(command, '-v -V') ? [] : [command.rest]),
    isReadOnly: () => true,
  }),
  xargs: wrapper(
    '-I -J -E -L -n/--max-args -P/--max-procs -d/--delimiter -a/--arg-file -s/--max-chars --process-slot-var',
    0,
    {
      attached: '-i/--replace -e/--eof -l',
      runs: commandOfXargs,
      effects: (command) => each('read', valuesOf(command, '-a --arg-file')),
    },
  ),
  find: {
    hasWordOptions: true,
    valued:
      '-name -iname -path -ipath -wholename -regex -iregex -type -newer -mtime -mmin -size -perm -user -group -maxdepth -mindepth -printf',
    runs: execsOfFind,
    effects: readsOfFind,
    hidesStatus: true,
    isReadOnly: (command) => !has(command, '-delete -fprint -fprint0 -fprintf -fls'),
    // The options after `-exec` belong to another program.
    handsOptionsOn: ({ inner }) => inner.length > 0,
  },
  'fd, fdfind': { runs: execsOfFd, isReadOnly: () => true },

  'sh, bash, zsh, dash, ksh, ash': wrapper('-o +o -O +O --rcfile --init-file', 0, {
    takesPlusOptions: true,
    runs: scriptOfShell,
    wordsLikePipes: scriptWordsOfShell,
  }),
  eval: wrapper('', 0, {
    runs: ({ rest }) => [joinWords(rest)],
    wordsLikePipes: ({ rest }) => rest.slice(0, 1),
  }),
  watch: wrapper('-n/--interval -q/--equexit', 0, { runs: ({ rest }) => [joinWords(rest)] }),
  hyperfine: {
    valued:
      '-w/--warmup -r/--runs -m/--min-runs -M/--max-runs -s/--setup -p/--prepare -c/--cleanup -S/--shell -n/--command-name --style --export-json --export-csv --export-markdown',
    runs: (command) =>
      [...valuesOf(command, '-s --setup -p --prepare -c --cleanup'), ...command.rest].map(
        ({ value }) => value,
      ),
    hidesStatus: true,
  },
  trap: wrapper('', 0, { runs: ({ rest }) => [joinWords(rest.slice(0, 1))], hidesStatus: true }),
  'su, runuser': {
    valued: '-c/--command -s/--shell -g/--group -u/--user',
    runs: (command) =>
      has(command, '-u --user') ? [command.rest] : [joinWords(valuesOf(command, '-c --command'))],
  },
}
