/**
 * The parts of a file that `in` can name. Code, comments and strings divide a file between them. Logic is what a
 * test could notice: all but comments, wording, styling, static markup and log statements.
 */
import type { AstParser } from '../conditions/ast/parser.ts'
import { withDeadline } from '../deadline.ts'
import type { Span } from '../events/event.ts'
import { isReformat } from '../judge/reformat.ts'
import { codeIn, languagesIn, WITH_SCRIPTS } from './files.ts'
import { languageOf } from './index.ts'
import type { Cut, Kind, Outline } from './outline.ts'
import { outlineCode } from './outline-code.ts'
import { outlinePage } from './outline-page.ts'

export const PARTS = ['code', 'comments', 'strings', 'logic'] as const
export type Part = (typeof PARTS)[number]

interface Source {
  paths: readonly string[]
  text: string
  isFragment?: boolean
}

/** `runs` cover the text, and `cuts` do not overlap. Both are in order. */
interface Division {
  text: string
  runs: (Span & { kind: Kind })[]
  cuts: Cut[]
  syntaxErrors: number
}

/** A longer text is seldom written by hand. */
const MAX_LENGTH = 512 * 1024
const MAX_REMEMBERED = 32
const TEST_FILE =
  /(?:^|[\\/])(?:tests?|specs?|__tests__|testdata)[\\/]|(?:[._-](?:test|spec)|Tests?|(?:^|[\\/])test_\w+)\.\w+$/
const KINDS: Kind[] = ['code', 'comments', 'strings', 'text']

/** Whether the parts of such a file can be told apart here. Markdown has none: its prose is all that it is for. */
export const hasParts = (parser: AstParser, extension: string): boolean =>
  languagesIn(extension.replace(/^\./, '')).some(
    (language) => language.name !== 'Markdown' && parser.has(language),
  )

async function divide(
  parser: AstParser,
  path: string,
  { text, isFragment = false }: Source,
  signal: AbortSignal,
): Promise<Division> {
  const outline: Outline = { marks: [], cuts: [], syntaxErrors: 0 }
  const isInTest = TEST_FILE.test(path)
  const isPage = WITH_SCRIPTS.test(path)
  // A piece of a page that starts with no tag may come from a script.
  const isScript = isPage && isFragment && !/^\s*(?:<|\{[{#:/@])/.test(text)
  const styles = isPage && !isScript ? outlinePage(text, outline) : ''
  for (const code of [
    ...codeIn([isScript ? '.ts' : path], text),
    ...(styles ? codeIn(['.css'], styles) : []),
  ])
    if (code.language.name !== 'Html')
      await outlineCode(parser, code, { isInTest, isFragment, signal }, outline)
  if (languageOf(path)?.name === 'Css') outline.cuts.push({ start: 0, end: text.length })

  const painted = new Uint8Array(text.length)
  for (const { start, end, kind } of outline.marks) painted.fill(KINDS.indexOf(kind), start, end)
  const runs: Division['runs'] = []
  for (let [start, end] = [0, 1]; end <= text.length; end++) {
    if (painted[end] === painted[start]) continue
    runs.push({ start, end, kind: KINDS[painted[start] ?? 0] ?? 'code' })
    start = end
  }
  // Where cuts start together, an empty one comes first, and then the one that holds the others.
  const isEmpty = ({ start, end }: Cut) => Number(start === end)
  const cuts: Cut[] = []
  for (const cut of outline.cuts.sort(
    (a, b) => a.start - b.start || isEmpty(b) - isEmpty(a) || b.end - a.end,
  ))
    // The markup in a test is its input.
    if (cut.start >= (cuts.at(-1)?.end ?? 0) && (cut.holds || !isInTest)) cuts.push(cut)
  return { text, runs, cuts, syntaxErrors: outline.syntaxErrors }
}

const remembered = new WeakMap<AstParser, Map<string, Promise<Division | undefined>>>()

const pathWithParts = (parser: AstParser, paths: readonly string[]): string | undefined =>
  paths.find((path) => hasParts(parser, /\.\w+$/.exec(path)?.[0] ?? ''))

/** Undefined without a grammar, and where the parser fails or takes seconds, as it can on broken code. */
async function divisionOf(parser: AstParser, source: Source): Promise<Division | undefined> {
  const { paths, text, isFragment = false } = source
  const path = pathWithParts(parser, paths)
  if (path === undefined || text.length > MAX_LENGTH) return undefined
  const known = remembered.get(parser) ?? new Map<string, Promise<Division | undefined>>()
  const key = `${isFragment} ${path}\0${text}`
  const division =
    known.get(key) ?? withDeadline((signal) => divide(parser, path, source, signal)).catch(() => undefined)
  known.delete(key)
  remembered.set(parser, known.set(key, division))
  for (const oldest of known.keys()) if (known.size > MAX_REMEMBERED) known.delete(oldest)
  return division
}

/** What lies before each cut, and after the last. */
const between = ({ text, cuts }: Division): Span[] =>
  [0, ...cuts.map(({ end }) => end)].map((start, at) => ({ start, end: cuts[at]?.start ?? text.length }))

const spansOf = (division: Division, part: Part): (Span & { kind?: Kind })[] =>
  part === 'logic'
    ? between(division)
    : division.runs.filter(({ kind }) => (kind === 'text' ? 'strings' : kind) === part)

/** The stretches of the text that are in any of `parts`, sorted and merged. Undefined where there is no grammar, so that nothing is narrowed. */
export async function spansOfParts(
  parser: AstParser,
  source: Source,
  parts: readonly Part[],
): Promise<Span[] | undefined> {
  const division = await divisionOf(parser, source)
  if (!division) return undefined
  const merged: Span[] = []
  for (const { start, end } of parts
    .flatMap((part) => spansOf(division, part))
    .sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1)
    if (last && start <= last.end) last.end = Math.max(last.end, end)
    else if (start < end) merged.push({ start, end })
  }
  return merged
}

const textOf = ({ text }: Division, { start, end }: Span): string => text.slice(start, end)

/** Comments or strings, without what a formatter may change in them. */
const wordsOf = (division: Division, part: Part): string =>
  spansOf(division, part)
    .map((run) =>
      run.kind === 'strings'
        ? `${textOf(division, run).replace(/\\?['"]/g, '"')}\0`
        : textOf(division, run).replace(/\s+|\{["'] ["']\}|["'] ["']/g, ''),
    )
    .join('')

const codeOf = (division: Division): string =>
  division.runs
    .map((run) => {
      const text = textOf(division, run)
      return run.kind === 'code' ? text : run.kind === 'strings' ? '""' : text.includes('\n') ? '\n' : ' '
    })
    .join('')

/** A message may be split into any number of strings. */
const logicOf = (division: Division): string =>
  between(division)
    .map((span, at) => textOf(division, span) + (division.cuts[at]?.standIn ?? ''))
    .join('')
    .replace(/"(?=[\s+]*"…)(?<="…[^"\n]{0,99}")[\s+]*"…/g, '')

/** Whether the cuts, which are harmless one by one, differ in a way that is not. */
function cutsAlterLogic(old: Division, now: Division): boolean {
  const held = (division: Division, holds: Cut['holds']) =>
    division.cuts.filter((cut) => cut.holds === holds).map((cut) => textOf(division, cut))
  const differ = (holds: Cut['holds'], arrange = (texts: string[]) => texts) =>
    arrange(held(old, holds)).join('\0') !== arrange(held(now, holds)).join('\0')
  const swapsMessages = differ('wording') && !differ('wording', (texts) => texts.sort())
  return old.syntaxErrors !== now.syntaxErrors || swapsMessages || (differ('log setup') && !differ('log'))
}

/** Whether a change alters any of `parts`, other than by formatting. True where there is no grammar. */
export async function altersParts(
  parser: AstParser,
  change: Source & { before: string },
  parts: readonly Part[],
): Promise<boolean> {
  const path = pathWithParts(parser, change.paths)
  if (path === undefined) return true
  const [before = '', text = ''] = [change.before, change.text].map((one) =>
    one.replace(/^\uFEFF|\r(?=\n)/g, ''),
  )
  if (before === text) return false
  if (Math.max(before.length, text.length) > MAX_LENGTH) return true
  // A fragment does not show the blocks that it is in, so one is opened for each depth that it uses.
  const indents = change.isFragment ? [...new Set(`${before}\n${text}`.match(/^[ \t]*(?=\S)/gm))].sort() : []
  const blocks = indents.map((indent) => `${indent}_;\n`).join('')
  const differ = (a: string, b: string) =>
    a !== b && !isReformat({ paths: [path], before: blocks + a, text: blocks + b })
  if (!differ(before, text)) return false

  const [old, now] = await Promise.all(
    [before, text].map((one) => divisionOf(parser, { ...change, text: one })),
  )
  if (!old || !now) return true
  return parts.some((part) => {
    if (part === 'logic') return differ(logicOf(old), logicOf(now)) || cutsAlterLogic(old, now)
    return part === 'code' ? differ(codeOf(old), codeOf(now)) : wordsOf(old, part) !== wordsOf(now, part)
  })
}
