import type { Rule } from '../rules/rule.ts'
import { byteLength, clip } from '../text.ts'
import { escapeText } from './escape.ts'

const openingOf = (namesFiles: boolean): string =>
  `\n<available_rules>\nRead a rule${namesFiles ? "'s file" : ' with the `rule` tool'} when it bears on the task. ` +
  'One with globs also comes by itself when you first touch a matching file.\n'
const CLOSE = '</available_rules>\n'
/** Descriptions are shortened, in these steps, before any rule is left out. */
const DESCRIPTION_LENGTHS = [500, 100, 0]

interface RuleListing {
  text: string
  unlisted: Rule[]
}

function lineOf(
  { name, path, kind, globs, description, body }: Rule,
  length: number,
  namesFile: boolean,
): string {
  const about = description ?? (kind === 'on-demand' ? body.split('\n', 1)[0] : undefined)
  const line = `- ${namesFile ? path : name}${kind === 'path' ? ` (${globs.join(', ')})` : ''}${about && length > 0 ? `: ${clip(about, length)}` : ''}`
  return `${escapeText(line.replace(/\s+/g, ' '))}\n`
}

/** Lists the path and on-demand rules in at most `maxBytes`. `namesFiles` is for a model with no `rule` tool. */
export function renderListing(rules: Rule[], maxBytes: number, namesFiles = false): RuleListing {
  if (rules.length === 0) return { text: '', unlisted: [] }
  const opening = openingOf(namesFiles)
  const lineFor = (rule: Rule, length: number) => lineOf(rule, length, namesFiles)
  for (const length of DESCRIPTION_LENGTHS) {
    const text = opening + rules.map((rule) => lineFor(rule, length)).join('') + CLOSE
    if (byteLength(text) <= maxBytes) return { text, unlisted: [] }
  }
  const more = (count: number) => `(and ${count} more)\n`
  let room = maxBytes - byteLength(opening + more(rules.length) + CLOSE)
  if (room < 0) return { text: '', unlisted: rules }
  // A path rule comes without being listed, so it is the first to give up its line.
  const byNeed = rules.toSorted((a, b) => Number(a.kind === 'path') - Number(b.kind === 'path'))
  const listed = new Set(byNeed.filter((rule) => (room -= byteLength(lineFor(rule, 0))) >= 0))
  const lines = rules.filter((rule) => listed.has(rule)).map((rule) => lineFor(rule, 0))
  return {
    text: opening + lines.join('') + more(rules.length - listed.size) + CLOSE,
    unlisted: rules.filter((rule) => !listed.has(rule)),
  }
}
