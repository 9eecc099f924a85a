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
  return target ? sources.map((file) => ({ does, file, target, isRecursive })) : []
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

/** What `s/OLD/new/` and `/OLD/d` look for. It is placed only in a script that is written without escapes. */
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

export const WRITERS: Record<string, Program> = {
  'rm, unlink': {
    flags: '-r/-R/--recursive -f/--force -d/--dir -v/--verbose',
    takesAbbreviations: true,
    effects: (command) => removals(command, has(command, '-r -R --recursive')),
  },
  'rimraf, trash': { effects: (command) => removals(command, true) },
  mv: {
    valued: '-t --target-directory -S',
    effects: (command) => transfers('move', command, true),
  },
  cp: {
    valued: '-t --target-directory -S',
    effects: (command) => transfers('copy', command, has(command, '-r -R -a --recursive --archive')),
  },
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
    valued: '-e --expression -f --file',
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
    effects: (command) => (isInPlace(command) ? each('modify', scriptsAndFiles(command).files) : []),
  },
  touch: { valued: '-d -r -t', effects: ({ rest }) => each('touch', rest) },
  truncate: { valued: '-s --size -r', effects: ({ rest }) => each('write', rest) },
  dd: {
    effects: ({ rest }) =>
      rest.flatMap((word) =>
        /^[io]f=/.test(word.value)
          ? each(word.value[0] === 'i' ? 'read' : 'write', [{ ...word, value: word.value.slice(3) }])
          : [],
      ),
  },
  curl: {
    valued: '-o --output -H --header -d --data -X --request -u -A -w -m',
    effects: (command) => each('write', valuesOf(command, '-o --output')),
  },
}
