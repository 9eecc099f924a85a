import { message, type Message } from '../../messages/index.ts'
import { globProblem, withoutLeadingExtglob } from '../globs.ts'
import type { Header } from '../header/header.ts'
import { squash } from '../near-miss.ts'
import { splitList } from '../header/quotes.ts'
import type { Dialect, RuleKind } from './rule.ts'

const TRIGGERS = new Map<string, RuleKind | 'glob'>([
  ['alwayson', 'always'],
  ['always', 'always'],
  ['manual', 'manual'],
  ['modeldecision', 'on-demand'],
  ['glob', 'glob'],
  ['globs', 'glob'],
])
const EVERY_FILE = /^(?:\.?\/)?\*\*(?:\/\*)?$|^\*$/

/** What a header says about when its rule applies. */
export interface Timing {
  trigger?: RuleKind | 'glob'
  alwaysApply?: boolean
  globs: string[]
}

/** Kiro's `inclusion`. */
const INCLUSIONS = new Map<string, RuleKind | 'glob'>([
  ['always', 'always'],
  ['filematch', 'glob'],
  ['manual', 'manual'],
  ['auto', 'on-demand'],
])

/** Augment's `type`. */
const TYPES = new Map<string, RuleKind>([
  ['alwaysapply', 'always'],
  ['agentrequested', 'on-demand'],
  ['manual', 'manual'],
])

function readForeignTrigger(header: Header, hasGlobs: boolean, dialect?: Dialect): Timing['trigger'] {
  const [inclusion, type] = [header.text('inclusion'), header.text('type')]
  const trigger = INCLUSIONS.get(squash(inclusion ?? '')) ?? TYPES.get(squash(type ?? ''))
  const warn = (key: string, words: Message) => header.report('warning', header.lineOf(key) ?? 1, words)
  if (inclusion !== undefined && !trigger) warn('inclusion', message('unknownInclusion', inclusion))
  // Elsewhere `type` is a common key for other things.
  if (type !== undefined && !trigger && dialect === 'augment') warn('type', message('unknownType', type))
  if (trigger !== 'glob' || hasGlobs) return trigger
  warn('inclusion', message('noFileMatchPattern'))
  return 'manual'
}

export function readTiming(header: Header, dialect?: Dialect): Timing {
  const { report } = header
  const globs = header.words('globs')
  const written = header.text('trigger')
  const line = header.lineOf('trigger') ?? 1
  const trigger = written === undefined ? undefined : TRIGGERS.get(squash(splitList(written).join()))
  if (written !== undefined && !trigger) {
    if (/[*/]|^\S*\.\w+$/.test(written)) globs.push(...header.words('trigger'))
    else report('warning', line, message('unknownTrigger', written))
  }
  if (trigger === 'glob' && globs.length === 0) report('warning', line, message('triggerLacksGlobs'))
  // A broken glob stays in the list, where it matches nothing: without it the rule might apply to every file.
  for (const glob of globs) {
    const problem = globProblem(glob.text)
    if (problem) report('error', glob.line, message('globMatchesNothing', glob.text, problem))
    else if (/\S\s+!?\*|\*\S*\s+\S+\/\*|;\s*\S*\*/.test(glob.text))
      report('warning', glob.line, message('globsRunTogether', glob.text))
  }
  return {
    trigger: trigger ?? readForeignTrigger(header, globs.length > 0, dialect),
    alwaysApply: header.flag('alwaysApply'),
    globs: globs.map(({ text }) => withoutLeadingExtglob(text)),
  }
}

/** The kind of a rule that is enabled and has no condition. In some tools a description alone means on demand. */
export function ruleKindOf(
  { trigger, alwaysApply, globs }: Timing,
  hasDescription: boolean,
  descriptionSuffices: boolean,
): RuleKind {
  if (alwaysApply) return 'always'
  if (trigger && trigger !== 'glob') return trigger
  if (globs.some((glob) => EVERY_FILE.test(glob)) && !globs.some((glob) => glob.startsWith('!')))
    return 'always'
  if (globs.length > 0) return 'path'
  if (hasDescription && (alwaysApply === false || descriptionSuffices)) return 'on-demand'
  return alwaysApply === false ? 'manual' : 'always'
}
