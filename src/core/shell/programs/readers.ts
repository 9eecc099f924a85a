/** Programs that print, read or search, and leave the work tree alone unless an option says otherwise. */
import type { Span } from '../../events/event.ts'
import {
  type Command,
  type FileEffect,
  has,
  optionsNamed,
  type Program,
  valuesOf,
  type Word,
} from '../command.ts'

export const HARMLESS: Program = { isReadOnly: () => true }

export const each = (does: 'read' | 'search' | 'modify' | 'touch' | 'write', files: Word[]): FileEffect[] =>
  files.filter(({ value }) => value !== '-').map((file) => ({ does, file }))

/** A word that runs a command is more than a pattern. */
export const isInert = ({ value, isOpen }: Word): boolean => !isOpen || !/[$<]\(|`/.test(value)

export const spansOf = (words: Word[]): Span[] => words.filter(isInert).flatMap(({ span }) => span ?? [])

/** Its operands are files, after `skipped` that are not. */
const reader = (valued = '', skipped = 0, more?: Program): Program => ({
  ...HARMLESS,
  valued,
  effects: ({ rest }) => each('read', rest.slice(skipped)),
  ...more,
})

const PATTERN_OPTIONS = '-e --regexp'

/** With these a search prints nothing of a file. */
const QUIET_OPTIONS = '-l -c -q --files --quiet --silent --count --files-with-matches --files-without-match'

/** Its first operand is the pattern, unless an option gives one. */
export function searcher(valued: string, quiet = QUIET_OPTIONS): Program {
  const patternCount = (command: Command) => (has(command, `${PATTERN_OPTIONS} -f --file --files`) ? 0 : 1)
  return {
    valued: `${PATTERN_OPTIONS} -f --file -A -B -C -m --max-count --context ${valued}`,
    isReadOnly: (command) => !has(command, '--pre'),
    effects: (command) =>
      has(command, quiet) ? [] : each('search', command.rest.slice(patternCount(command))),
    searchesFor: (command) =>
      spansOf([...valuesOf(command, PATTERN_OPTIONS), ...command.rest.slice(0, patternCount(command))]),
  }
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\\': '\\' }
const unescaped = (text: string): string =>
  text.replace(/\\([ntr\\])/g, (_, letter: string) => ESCAPES[letter] ?? '')

/** A word that the shell has yet to fill in could say anything. */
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
  if (format === undefined || format === '-v' || /%[^sdb%]|\\[^ntr\\]/.test(format.replace(/%%|\\\\/g, '')))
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

export const READERS: Record<string, Program> = {
  echo: { ...HARMLESS, prints: echoed },
  printf: { ...HARMLESS, prints: formatted },
  ':, true': { ...HARMLESS, prints: () => '' },
  cat: reader('', 0, {
    prints: ({ args, input }) => (args.every(({ value }) => value === '-') ? input?.value : undefined),
  }),
  'head, tail': reader('-n -c --lines --bytes'),
  nl: reader('-b -n -s -v -w -i'),
  cut: reader('-d -f -c -b'),
  'less, more, bat, tac, rev, od, hexdump, strings, base64, diff, cmp, comm, paste, column': reader(),
  'source, .': { effects: ({ rest }) => each('read', rest.slice(0, 1)) },
  // A second operand is where these write.
  'uniq, xxd': reader('-f -s -w -l -c -g', 0, { isReadOnly: ({ rest }) => rest.length < 2 }),
  sort: reader('-k -t -o -S -T --output', 0, {
    isReadOnly: (command) => !has(command, '-o --output'),
    effects: (command) => [...each('read', command.rest), ...each('write', valuesOf(command, '-o --output'))],
  }),
  jq: reader('--indent', 0, {
    effects: (command) =>
      each('search', command.rest.slice(1 + 2 * optionsNamed(command, '--arg --argjson').length)),
  }),
  'awk, gawk': reader('-F -v -i -f', 0, {
    effects: (command) =>
      each(
        valuesOf(command, '-i').some(({ value }) => value === 'inplace') ? 'modify' : 'read',
        command.rest.slice(has(command, '-f') ? 0 : 1),
      ),
    isReadOnly: (command) =>
      !has(command, '-i -f') && !/system|print[^;}]*[>|]/.test(command.rest[0]?.value ?? ''),
  }),
  'grep, egrep, fgrep': searcher('--include --exclude --exclude-dir', `${QUIET_OPTIONS} -L`),
  'rg, ag': searcher(
    '-g --glob -t --type -T -r --replace -j -M --sort --color --colors --max-depth --iglob --type-not --max-columns',
  ),

  'cd, pushd, popd, pwd, ls, tree, stat, file, du, df, wc, tr, seq, basename, dirname, realpath, readlink, mkdir':
    HARMLESS,
  'test, [, false, which, type, date, sleep, wait, exit, export, set, unset, local, read, printenv': HARMLESS,
  'whoami, id, uname, hostname, ps, pgrep, lsof, kill, md5sum, sha1sum, sha256sum, shasum, uuidgen': HARMLESS,
}
