/** Programs that change the files that they name. */
import type { Span } from '../../events/event.ts'
import { type Command, type FileEffect, has, type Program, valuesOf, type Word } from '../command.ts'
import { each, isInert } from './readers.ts'

export const removals = ({ rest }: Command, isRecursive: boolean): FileEffect[] =>
  rest.map((file) => ({ does: 'remove', file, isRecursive }))

export function transfers(does: 'copy' | 'move', command: Command, isRecursive: boolean): FileEffect[] {
  const [named] = valuesOf(command, '-t --target-directory')
  const sources = named ? command.rest : command.rest.slice(0, -1)
  const target = named ?? command.rest.at(-1)
  const sparesTarget = has(command, '-n --no-clobber --ignore-existing')
  return target ? sources.map((file) => ({ does, file, target, isRecursive, sparesTarget })) : []
}

const isInPlace = ({ args }: Command): boolean =>
  args.some(({ value }) => /^-[a-zA-Z0-9]*?i|^--in-place/.test(value) && !/^-[MIm]/.test(value))

/** The scripts of `sed` or `perl`, and the files that they work on. On macOS an empty word follows `-i`. */
function scriptsAndFiles(command: Command): { scripts: Word[]; files: Word[] } {
  const operands = command.rest.filter(({ value }) => value !== '')
  const count =
    has(command, '-e --expression -f --file') || (command.name === 'perl' && has(command, '-E')) ? 0 : 1
  return {
    scripts: [...valuesOf(command, '-e -E --expression'), ...operands.slice(0, count)],
    files: operands.slice(count),
  }
}

/**
 * The spans of `OLD` in `s/OLD/new/` and `/OLD/d`. A script that is written with shell escapes gives none, as its
 * positions are off.
 */
function removedBy(command: Command): Span[] {
  return scriptsAndFiles(command)
    .scripts.filter(isInert)
    .flatMap(({ value, span }) => {
      if (!span || span.end - span.start > value.length + 2) return []
      const offset = span.start + (span.end - span.start - value.length) / 2
      const found = value.matchAll(
        /(?:^|[;{\n]\s*)(?:[\d,$]*s([^\w\s\\])((?:\\.|(?!\1)[^\\])*)\1|\/((?:\\.|[^\\/])*)\/)/dg,
      )
      return [...found].map(({ indices }) => {
        const [start = 0, end = 0] = indices?.[2] ?? indices?.[3] ?? []
        return { start: offset + start, end: offset + end }
      })
    })
}

const TRANSFER_VALUES = '-t/--target-directory -S/--suffix'
const TRANSFER_FLAGS = '-f/--force -n/--no-clobber -v/--verbose'

export const WRITERS: Record<string, Program> = {
  'rm, unlink': {
    flags: '-r/-R/--recursive -f/--force -d/--dir -v/--verbose',
    takesAbbreviations: true,
    effects: (command) => removals(command, has(command, '-r -R --recursive')),
  },
  'rimraf, trash': { effects: (command) => removals(command, true) },
  mv: {
    valued: TRANSFER_VALUES,
    flags: TRANSFER_FLAGS,
    effects: (command) => transfers('move', command, true),
  },
  cp: {
    valued: TRANSFER_VALUES,
    flags: `${TRANSFER_FLAGS} -r/-R/--recursive -a/--archive`,
    effects: (command) => transfers('copy', command, has(command, '-r -R -a --recursive --archive')),
  },
  install: {
    valued: `${TRANSFER_VALUES} -m/--mode -o/--owner -g/--group`,
    effects: (command) => (has(command, '-d --directory') ? [] : transfers('copy', command, false)),
  },
  // Without `-f`, ln replaces nothing. With a folder last, the link goes into that folder.
  ln: {
    valued: TRANSFER_VALUES,
    flags: '-s/--symbolic -f/--force',
    effects: (command) =>
      each(has(command, '-f --force') ? 'write' : 'touch', command.rest.slice(1).slice(-1)),
  },
  shred: {
    valued: '-n/--iterations -s/--size',
    effects: (command) =>
      has(command, '-u --remove') ? removals(command, false) : each('modify', command.rest),
  },
  sponge: { effects: ({ rest }) => each('write', rest) },
  tee: {
    prints: ({ input }) => input?.value,
    isReadOnly: ({ rest }) => rest.every(({ value }) => value.startsWith('/dev/')),
    effects: (command) =>
      command.rest.map((file) => ({
        does: has(command, '-a --append') ? 'append' : 'write',
        file,
        text: command.input?.value,
      })),
  },
  'sed, gsed': {
    valued: '-e/--expression -f/--file -l/--line-length',
    flags: '-i/--in-place -n/--quiet/--silent -E/-r/--regexp-extended',
    searchesFor: removedBy,
    isReadOnly: (command) =>
      !isInPlace(command) &&
      !has(command, '-f --file') &&
      !scriptsAndFiles(command).scripts.some(({ value }) => /(?:^|[^a-zA-Z]|\/g)[wWe] /.test(value)),
    effects: (command) => each(isInPlace(command) ? 'modify' : 'read', scriptsAndFiles(command).files),
  },
  perl: {
    valued: '-e -E -M -I',
    searchesFor: removedBy,
    effects: (command) =>
      isInPlace(command) || has(command, '-n -p')
        ? each(isInPlace(command) ? 'modify' : 'read', scriptsAndFiles(command).files)
        : [],
  },
  touch: {
    valued: '-d/--date -r/--reference -t',
    effects: (command) => (has(command, '-c --no-create') ? [] : each('touch', command.rest)),
  },
  truncate: { valued: '-s/--size -r/--reference', effects: ({ rest }) => each('write', rest) },
  dd: {
    effects: ({ rest }) =>
      rest.flatMap((word) =>
        /^[io]f=/.test(word.value)
          ? each(word.value[0] === 'i' ? 'read' : 'write', [{ ...word, value: word.value.slice(3) }])
          : [],
      ),
  },
  curl: {
    valued:
      '-o/--output -H/--header -d/--data -X/--request -u/--user -A/--user-agent -w/--write-out -m/--max-time -F/--form -T/--upload-file -b/--cookie -c/--cookie-jar -e/--referer -x/--proxy -D/--dump-header -K/--config --data-raw --data-binary --data-urlencode --json --retry --connect-timeout --proto --cacert',
    flags: '-k/--insecure -s/--silent -S/--show-error -f/--fail -L/--location -O/--remote-name -I/--head',
    effects: (command) => each('write', valuesOf(command, '-o --output')),
  },
  wget: {
    valued: '-O/--output-document -o/--output-file -P/--directory-prefix -T/--timeout -t/--tries --header',
    effects: (command) => each('write', valuesOf(command, '-O --output-document')),
  },
}
