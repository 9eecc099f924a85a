/** `{path}` in an entry of `requireCommand`: which files a run covers, and which command would cover the rest. */
import { dirname, isAbsolute, posix, resolve } from 'node:path'
import { contains } from '../discovery/places.ts'
import type { Deed, Run } from '../events/past.ts'
import { textOf, type Value } from '../header/value.ts'
import { languageOf } from '../languages/index.ts'
import { isOption } from '../shell/arguments.ts'
import { type Command, pathIn, singleQuoted } from '../shell/command.ts'
import { type CommandEntry, isOneOf } from '../shell/entries.ts'
import { entriesOf } from './entries.ts'

export const PATH = '{path}'
/** For more files than this, the command that is advised names the whole project. */
const MAX_NAMED = 20

export const withoutPath = (entry: CommandEntry): CommandEntry => ({
  ...entry,
  run: entry.run.map((words) => words.filter((word) => word !== PATH)),
})

/** The first command that has `{path}`, as its author wrote it, followed by the first argument under its `with`. */
export function templateIn(values: Value[]): string | undefined {
  return entriesOf(values).flatMap((entry) => {
    const fields = entry.type === 'mapping' ? entry.fields : [{ key: 'run', value: entry }]
    const under = (name: string) =>
      entriesOf(fields.flatMap(({ key, value }) => (key === name ? value : []))).map(textOf)
    const run = under('run').find((text) => text.includes(PATH))
    return run
      ? [
          run,
          ...under('with')
            .filter((word) => word !== '*')
            .slice(0, 1),
        ].join(' ')
      : []
  })[0]
}

/**
 * Whether a word names a source file. Such a word is surely an operand, while `eslint.config.js` may be an option's
 * value.
 */
const isSourceFile = (word: string): boolean =>
  languageOf(word)?.mustBeNamed !== true &&
  languageOf(word) !== undefined &&
  !/conf|setup|(?:^|\/)\.\w|\.html?$/i.test(word)

/** A deleted file cannot be named, and a command line is no file. */
const filesOf = ({ event }: Deed): readonly string[] => (event.effect === 'delete' ? [] : event.paths)

/**
 * The files and folders that a command covers, from its own folder, when it is read as the entry's `words`. Gives
 * nothing if we cannot tell.
 */
function namedBy(command: Command, words: string[]): string[] | undefined {
  const { operands, args, name } = command
  if (!words.includes(PATH) || command.isElsewhere) return undefined
  const entry = [withoutPath({ run: [words] })]
  const given = operands.filter((_, at) => isOneOf(entry, { ...command, operands: operands.slice(0, at) }))
  // The entry shows that the option before its `{path}` takes no other value.
  const mayTakeValue = (word = '') =>
    isOption(word) && !word.includes('=') && word !== words[words.indexOf(PATH) - 1]
  const isPath = (value: string) =>
    value.endsWith('/...') ||
    isSourceFile(value) ||
    (!isOption(value) && args.some((word, at) => word.value === value && !mayTakeValue(args[at - 1]?.value)))
  // A glob stands for the folder that it starts in. pytest's `::test` and Go's `...` are no part of a path.
  const paths = given.map((word) => pathIn('.', word)?.replace(/::.*|\.{3}$|(?<![^/])[^/]*[*?[{].*/, ''))
  // Go also takes another folder to work in, all packages, and the import path of a package.
  if (name === 'go' && args.some(({ value }) => /^(?:-C|all)$/.test(value))) return undefined
  if (
    paths.some(
      (path) => path === undefined || path.startsWith('~') || (name === 'go' && /^\w+\.\w.*\//.test(path)),
    )
  )
    return undefined
  if (given.some(({ value }) => isPath(value))) return paths as string[]
  // An option may name the settings of a folder further up.
  return args.some(({ value }) => /(?:^|=)\.\.(?:[/\\]|$)/.test(value))
    ? undefined
    : ['.', ...(paths as string[])]
}

/** Gives a function that says whether this run covers a changed file. In doubt, the answer is yes. */
export function reachOf(
  entries: CommandEntry[],
  { command, folder }: Pick<Run, 'command' | 'folder'>,
): (deed: Deed) => boolean {
  const named = entries.flatMap((entry) =>
    entry.run
      .filter((words) => isOneOf([withoutPath({ ...entry, run: [words] })], command))
      .flatMap((words) => namedBy(command, words)),
  )
  // Without `...`, a folder is one package to Go.
  const isShallow = command.name === 'go' && !command.args.some(({ value }) => /\.\.\.|[*?]/.test(value))
  const takesIn = (path: string, file: string) =>
    isShallow && file.endsWith('.go') ? [file, dirname(file)].includes(path) : contains(path, file)
  return (deed) => {
    const [root, files] = [deed.event.tree?.root, filesOf(deed)]
    if (root === undefined || folder === undefined || files.length === 0) return true
    return named.some(
      (path) =>
        path === undefined ||
        // A link may lead into the project from anywhere.
        (isAbsolute(path) && !contains(root, path)) ||
        files.some((file) => takesIn(resolve(root, folder, path), resolve(root, file))),
    )
  }
}

/** The command to advise for these files, from this folder of the project. Go takes packages, and not single files. */
export function commandFor(template: string, causes: Deed[], folder = ''): string {
  const isGo = /^(?:go|golangci-lint|staticcheck) /.test(template)
  const files = causes
    .flatMap((cause) => filesOf(cause).slice(-1))
    .map((file) => posix.relative(`/${folder}`, `/${file}`))
  const paths = new Set(
    files.map((file) =>
      isGo ? `./${posix.dirname(file)}`.replace(/^\.\/\.$/, '.') : file.replace(/^[-~]/, './$&'),
    ),
  )
  const words = [...paths].map((path) => (/^[\w./@+-]+$/.test(path) ? path : singleQuoted(path)))
  const isWhole = words.length === 0 || words.length > MAX_NAMED
  return template.replace(PATH, () => (isWhole ? (isGo ? './...' : '.') : words.join(' ')))
}
