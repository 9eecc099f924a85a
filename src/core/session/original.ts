/** A model that moves code often writes the copy first. So a message on a match names the file that it may be from. */
import { posix } from 'node:path'
import { isReadProtected } from '../conditions/protect.ts'
import { changeEvent, fileOf } from '../events/event.ts'
import { lineAround } from '../events/exceptions.ts'
import { pathFromRoot } from '../git/worktrees.ts'
import { type Finding, type Hit, matchedText } from '../judge/finding.ts'
import { mayHaveMoved } from '../judge/moves.ts'
import { lettersOf } from '../judge/new-matches.ts'
import { pathToShow } from '../judge/redact.ts'
import type { Context } from './context.ts'

const MAX_CANDIDATES = 20
/** A half-streamed line needs this many letters, besides the match, to identify the line that it copies. */
const TELLING_LETTERS = 8

/** The lines to search other files for: the match's line so far and, if that is too short, the line before. */
function tellingLines(hit: Hit): string[] {
  const { text = '', isUnfinished } = hit.event
  const { start, end } = lineAround(text, (hit.span?.end ?? 1) - 1)
  const line = text.slice(start, end).trim()
  const isTelling = lettersOf(line).length >= lettersOf(matchedText(hit)).length + TELLING_LETTERS
  if (isTelling || !isUnfinished || end < text.length) return [line]
  const above = text.slice(0, start).trimEnd()
  return above ? [above.slice(above.lastIndexOf('\n') + 1).trim(), line] : []
}

async function originalOf(context: Context, hit: Hit): Promise<string | undefined> {
  const [{ book }, { path, tree = context.worktrees.own }] = [context, fileOf(hit.event)]
  const [checkout, lines] = [context.checkoutOf(tree), tellingLines(hit)]
  const [longest] = lines.toSorted((a, b) => b.length - a.length)
  if (!checkout || !longest) return undefined
  const holding = await checkout.withGit((git) => git.filesHolding(longest, `*${posix.extname(path)}`), {
    isOptional: true,
  })
  const isCandidate = (other: string) =>
    other !== path &&
    !book.missOf(hit.rule, changeEvent({ paths: [other], text: '' })) &&
    !isReadProtected(book, other)
  const candidates = (holding ?? []).filter(isCandidate).slice(0, MAX_CANDIDATES)
  const states = await checkout.read(candidates)
  const original = candidates.find((_, at) =>
    lettersOf(states[at]?.text ?? '').includes(lettersOf(lines.join(''))),
  )
  return original && pathToShow(book, pathFromRoot({ path: original, tree }))
}

/** Gives a function that looks for the original of one match at most, since each search starts git. */
export function withOriginal(context: Context): (findings: Finding[]) => Promise<Finding[]> {
  let hasLooked = false
  return async (findings) => {
    const hit = hasLooked
      ? undefined
      : findings.filter(mayHaveMoved).find(({ rule }) => context.actionOf(rule) !== 'remind')
    if (!hit) return findings
    hasLooked = true
    const original = await originalOf(context, hit)
    return original ? findings.map((one) => (one === hit ? { ...hit, original } : one)) : findings
  }
}
