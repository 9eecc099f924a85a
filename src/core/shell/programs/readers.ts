/** Programs that print, read or search, and leave the work tree alone unless an option says otherwise. */
import type { Span } from '../../events/event.ts'
import {
  type Command,
  type FileEffect,
  has,
  optionsNamed,
  type Program,
  spellsName,
  valuesOf,
  type Word,
} from '../command.ts'

export const HARMLESS: Program = { isReadOnly: () => true }

export const each = (does: 'read' | 'search' | 'modify' | 'touch' | 'write', files: Word[]): FileEffect[] =>
  files.filter(({ value }) => value !== '-').map((file) => ({ does, file }))

/** Whether a word runs no command, as `$(…)` would. Only such a word can be excused as a search pattern. */
export const isInert = ({ value, isOpen }: Word): boolean => !isOpen || !/[$<]\(|`/.test(value)

export const spansOf = (words: Word[]): Span[] => words.filter(isInert).flatMap(({ span }) => span ?? [])

/** The row of a program that reads the files that its operands name. The first `skipped` operands are not files. */
const reader = (valued = '', skipped = 0, more?: Program): Program => ({
  ...HARMLESS,
  valued,
  effects: ({ rest }) => each('read', rest.slice(skipped)),
  ...more,
})

const WITH_OUTPUT: Program = {
  isReadOnly: (command) => !has(command, '-o --output'),
  effects: (command) => [...each('read', command.rest), ...each('write', valuesOf(command, '-o --output'))],
}

/** A second operand is where the program writes. */
const INPUT_AND_OUTPUT: Program = {
  isReadOnly: ({ rest }) => rest.length < 2,
  effects: ({ rest }) => [...each('read', rest.slice(0, 1)), ...each('write', rest.slice(1, 2))],
}

/** Each of these options of jq takes a name and a value. */
const PAIRS_OF_JQ = '--arg --argjson --slurpfile --rawfile'

const PATTERN_OPTIONS = '-e --regexp'

/** With these options, a search prints none of a file's text. */
export const QUIET_OPTIONS =
  '-l -c -q --files --quiet --silent --count --count-matches --files-with-matches --files-without-match'

/** Each folder is combined with each name, so only this many of either are followed. */
const MAX_SEARCHED = 16

/** The files that a recursive search by name would find. Only those directly in each folder are foreseen. */
export const findsIn = (folders: Word[], names: Word[]): Word[] =>
  (folders.length > 0 ? folders.slice(0, MAX_SEARCHED) : [{ value: '.' }]).flatMap((folder) =>
    names.slice(0, MAX_SEARCHED).flatMap((name) => {
      const value = `${folder.value}/${name.value.replace(/^\*\*\//, '')}`
      const pattern = /[*?[]/.test(value) ? value : undefined
      return spellsName({ value }) && !name.value.startsWith('!')
        ? { value, pattern, isOpen: folder.isOpen || name.isOpen }
        : []
    }),
  )

/** The row of a program like grep, whose first operand is the pattern unless an option gives one. */
export function searcher(valued: string, flags = '', quiet = QUIET_OPTIONS): Program {
  const patternCount = (command: Command) => (has(command, `${PATTERN_OPTIONS} -f --file --files`) ? 0 : 1)
  return {
    valued: `-e/--regexp -f/--file -A/--after-context -B/--before-context -C/--context -m/--max-count ${valued}`,
    flags: `-i/--ignore-case -v/--invert-match -n/--line-number -w/--word-regexp -F/--fixed-strings -l/--files-with-matches -c/--count -q/--quiet -o/--only-matching ${flags}`,
    isReadOnly: (command) => !has(command, '--pre'),
    effects(command) {
      const [paths, names] = [
        command.rest.slice(patternCount(command)),
        valuesOf(command, '--include -g --glob'),
      ]
      return has(command, quiet) ? [] : each('search', [...paths, ...findsIn(paths, names)])
    },
    searchesFor: (command) =>
      spansOf([...valuesOf(command, PATTERN_OPTIONS), ...command.rest.slice(0, patternCount(command))]),
  }
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\\': '\\' }
/** The spellings that `ESCAPES` lacks all stand for the character that starts a colour code. */
const ESCAPE = /\\([ntr\\eE]|033|x1[bB])/g
const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, name: string) => ESCAPES[name] ?? '\u001B')

/** The words' values. Gives nothing if the shell has yet to expand one, since that word could say anything. */
const plainValues = (words: Word[]): string[] | undefined =>
  words.some(({ isOpen, pattern }) => isOpen || pattern) ? undefined : words.map(({ value }) => value)

function echoed({ args }: Command): string | undefined {
  const count = args.findIndex(({ value }) => !/^-[neE]+$/.test(value))
  const flags = args
    .slice(0, count < 0 ? undefined : count)
    .map(({ value }) => value)
    .join('')
  const text = plainValues(count < 0 ? [] : args.slice(count))?.join(' ')
  return text === undefined
    ? text
    : (flags.includes('e') ? unescaped(text) : text) + (flags.includes('n') ? '' : '\n')
}

function formatted({ args }: Command): string | undefined {
  const [format, ...values] = plainValues(args[0]?.value === '--' ? args.slice(1) : args) ?? []
  if (
    format === undefined ||
    format === '-v' ||
    /%[^sdb%]|\\./.test(format.replaceAll('%%', '').replace(ESCAPE, ''))
  )
    return undefined
  const fill = (mark: string) =>
    mark === '%%' ? '%' : mark === '%b' ? unescaped(values.shift() ?? '') : (values.shift() ?? '')
  // The format is used again until the values run out.
  for (let text = '', left = Infinity; ; left = values.length) {
    if (left === 0) return text
    const before = values.length
    text += unescaped(format).replace(/%[sdb%]/g, fill)
    if (values.length === before) return text
  }
}

const PROCESSES = {
  valued:
    '-P/--parent -g/--pgroup -G/--group -s/--session -t/--terminal -u/--euid -U/--uid -F/--pidfile -O/--older',
  flags: '-f/--full -x/--exact -n/--newest -o/--oldest -l/--list-name -a/--list-full',
}

export const READERS: Record<string, Program> = {
  echo: { ...HARMLESS, prints: echoed },
  printf: { ...HARMLESS, prints: formatted },
  ':, true': { ...HARMLESS, prints: () => '' },
  cat: reader('', 0, {
    prints: ({ args, input }) => (args.every(({ value }) => value === '-') ? input?.value : undefined),
  }),
  'head, tail': reader('-n/--lines -c/--bytes -s/--sleep-interval --pid', 0, { flags: '-f/--follow' }),
  nl: reader(
    '-b/--body-numbering -n/--number-format -s/--number-separator -v -w/--number-width -i -d -f -h -l',
  ),
  cut: reader('-d/--delimiter -f/--fields -c/--characters -b/--bytes --output-delimiter'),
  'bat, batcat': reader('-l/--language -r/--line-range -H/--highlight-line --style --paging --color --theme'),
  'diff, sdiff, colordiff': reader(
    '-U -C -W/--width -I/--ignore-matching-lines -x/--exclude -X/--exclude-from --label',
  ),
  od: reader('-A/--address-radix -j/--skip-bytes -N/--read-bytes -t/--format'),
  'fold, fmt': reader('-w/--width'),
  iconv: reader('-f/--from-code -t/--to-code -o/--output', 0, WITH_OUTPUT),
  'less, more, more.com, join, tac, rev, hexdump, strings, base32, base64, cmp, comm, paste, column, expand, unexpand, pr, zcat':
    reader(),
  'source, .': {
    effects: ({ rest }) => each('read', rest.slice(0, 1)),
    wordsLikePipes: ({ rest }) => rest.slice(0, 1),
  },
  uniq: reader('-f/--skip-fields -s/--skip-chars -w/--check-chars', 0, INPUT_AND_OUTPUT),
  xxd: reader('-s -l -c -g -o -n', 0, INPUT_AND_OUTPUT),
  sort: reader(
    '-k/--key -t/--field-separator -o/--output -S/--buffer-size -T/--temporary-directory',
    0,
    WITH_OUTPUT,
  ),
  jq: reader('--indent -L', 0, {
    effects: (command) =>
      each('search', [
        ...command.args.filter((_, at, args) => /^--(?:raw|slurp)file$/.test(args[at - 2]?.value ?? '')),
        ...(has(command, '--args --jsonargs')
          ? []
          : command.rest.slice(1 + 2 * optionsNamed(command, PAIRS_OF_JQ).length)),
      ]),
  }),
  yq: reader('-o/--output-format -p/--input-format -I/--indent', 0, {
    flags: '-i/--inplace/--in-place',
    isReadOnly: (command) => !has(command, '-i --inplace --in-place -s --split-exp'),
    // yq's operands are a subcommand, an expression and files, of which the first two may be missing.
    effects: (command) =>
      each(
        has(command, '-i --inplace --in-place') ? 'modify' : 'search',
        command.rest.filter(({ value }) => /^[^\s|=]+\.(?:ya?ml|json|toml|xml)$|^\.env/.test(value)),
      ),
  }),
  'awk, gawk, mawk': reader('-F/--field-separator -v/--assign -i -f', 0, {
    effects: (command) =>
      each(
        valuesOf(command, '-i').some(({ value }) => value === 'inplace') ? 'modify' : 'read',
        command.rest.slice(has(command, '-f') ? 0 : 1),
      ),
    isReadOnly: (command) =>
      !has(command, '-i -f') && !/system|print[^;}]*[>|]/.test(command.rest[0]?.value ?? ''),
  }),
  'grep, egrep, fgrep, ggrep, zgrep': searcher(
    '--include --exclude --exclude-dir --exclude-from --label --binary-files -d/--directories -D/--devices',
    '-r/--recursive -E/--extended-regexp -P/--perl-regexp -L/--files-without-match',
    `${QUIET_OPTIONS} -L`,
  ),
  'rg, ag': searcher(
    '-g/--glob -t/--type -T/--type-not -r/--replace -j/--threads -M/--max-columns -d/--max-depth -E/--encoding --sort --sortr --color --colors --iglob --ignore-file --type-add --max-filesize --engine --pre --pre-glob',
  ),

  'cd, pushd, popd, pwd, ls, tree, stat, file, du, df, wc, tr, seq, basename, dirname, realpath, readlink, mkdir':
    HARMLESS,
  'test, [, false, which, type, date, sleep, wait, exit, export, set, unset, local, read, printenv': HARMLESS,
  // The signal may be a word after one dash, as in `-KILL`.
  pkill: { ...PROCESSES, hasWordOptions: true, valued: `${PROCESSES.valued} --signal` },
  pgrep: { ...PROCESSES, ...HARMLESS },
  kill: { ...HARMLESS, wordsLikePipes: ({ rest }) => rest },
  killall: { hasWordOptions: true, valued: '-s/--signal -u/--user -t -o/--older-than -y/--younger-than' },
  'whoami, id, uname, hostname, ps, lsof, pidof, md5sum, sha1sum, sha256sum, shasum, uuidgen': HARMLESS,
}
