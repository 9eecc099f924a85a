import { message, type Text } from '../../messages/index.ts'
import { kindOf } from '../conditions/index.ts'
import { defaultConfig } from '../config.ts'
import type { Event } from '../events/event.ts'
import { replaySessions, type RuleHits } from '../history/replay.ts'
import type { Recorded } from '../history/recorded.ts'
import { gapsIn } from '../judge/grammar-gaps.ts'
import { covers, isJudgedLate } from '../judge/removals.ts'
import { Rulebook } from '../judge/rulebook.ts'
import type { Platform } from '../platform.ts'
import { type Problem, wordsOfProblem } from '../problem.ts'
import { exampleProblems } from '../report/examples.ts'
import { parseRule } from '../rules/parse.ts'
import { isEnforcedRule, type EnforcedRule } from '../rules/rule.ts'
import { WORDS } from '../scan/samples.ts'
import { byteLength, clip } from '../text.ts'
import { fileIn, slugOf, withName } from './file.ts'
import { outputsOf } from './transcript.ts'

export interface Draft {
  slug: string
  text: string
  /** What the draft would have caught in this conversation, oldest first. */
  catches?: RuleHits
}

/**
 * `draft` is present if the rule is valid. If there is a `reason` too, the rule's only fault is that it caught
 * nothing.
 */
export interface Review {
  draft?: Draft
  reason?: Text
}

interface DraftContext {
  conversation: Recorded[]
  /** The session's rules, which say what is secret in the conversation. */
  book: Rulebook
  platform: Platform
  maxFileBytes: number
}

/** A rule on files, on removals or on work left undone rightly fires on every call or turn of its kind. */
const canBeTooWide = ({ stream }: EnforcedRule): boolean =>
  !stream.conditions
    .map(kindOf)
    .some(({ role, needsGlobs, isAboutRemovals }) => role !== undefined || needsGlobs || isAboutRemovals)

/** Whether a rule on removals covers a change whose old or new text the conversation does not show. */
async function mayHaveCaught(
  alone: Rulebook,
  conversation: Recorded[],
  platform: Platform,
): Promise<boolean> {
  const [removal] = alone.removals
  if (!removal) return false
  // What the changes add up to is known only from whole files.
  const needsWholeFile = isJudgedLate(removal) || alone.obliging.size > 0
  const isUnseen = ({ type, effect, before, text, isFragment }: Event) =>
    type === 'change' &&
    effect !== 'create' &&
    (before === undefined || (text === undefined && effect !== 'delete') || (isFragment && needsWholeFile))
  const events = (await outputsOf(conversation, alone.root, platform)).flat()
  return events.some((event) => isUnseen(event) && covers(alone, alone.ruleOf(removal), event))
}

const isOutput = (step: Recorded): boolean =>
  step.type === 'call' || (step.type === 'reply' && step.text + step.thinking !== '')

function quoteErrors(problems: Problem[], text: string): Text | undefined {
  const lines = text.split('\n')
  const quoted = problems
    .filter(({ severity }) => severity === 'error')
    .flatMap((one) => [
      wordsOfProblem(one),
      message('inBrackets', clip(lines[one.line - 1]?.trim() ?? '', 200)),
    ])
  return quoted.length > 0 ? message('sentences', quoted) : undefined
}

/** Tries a model's answer as a rule: on its own examples, then on all that the model has produced in this session. */
export async function reviewDraft(
  answer: string,
  { conversation, book, platform, maxFileBytes }: DraftContext,
): Promise<Review> {
  const written = fileIn(answer)
  // Some room is kept, since the rule's name may still gain a suffix.
  if (byteLength(written) + 64 > maxFileBytes || written.includes('\0'))
    return { reason: message('draft.notText') }
  const slug = slugOf(parseRule('rule', written).rule.name)
  const text = withName(written, slug)
  const { rule, problems } = parseRule(slug, text, { parser: platform.parser })
  const options = { parser: platform.parser, root: book.root }
  // A session can ask a question, but no draft knows of another plugin's conditions.
  const alone = new Rulebook([rule], book.root, { ...options, conditions: new Map() })
  if (!isEnforcedRule(rule) || rule.name !== slug || alone.obstaclesTo(rule).length > 0)
    return {
      reason: message('sentences', [message('draft.noEnforcedRule'), ...problems.map(wordsOfProblem)]),
    }
  const errors = quoteErrors(problems, text) ?? quoteErrors(await exampleProblems(rule, options), text)
  if (errors) return { reason: errors }
  const gap = gapsIn(alone).find(({ isSkipped }) => !isSkipped)
  if (gap) return { reason: message('draft.noGrammar', gap.language.extensions[0] ?? '') }

  const sessions = [{ name: '', steps: conversation }]
  const [catches] = (
    await replaySessions([rule], sessions, {
      ...options,
      book,
      config: defaultConfig(),
      maxSamples: Infinity,
    })
  ).rules
  const [draft, outputs] = [{ slug, text, catches }, conversation.filter(isOutput).length]
  const { hits = 0, unjudged = 0, samples = [] } = catches ?? {}
  if (outputs > 0 && hits + unjudged === 0 && !(await mayHaveCaught(alone, conversation, platform)))
    return { draft, reason: message('draft.matchesNothing') }
  const [otherHits, others] = [hits - 1, outputs - 1]
  if (otherHits > 0 && otherHits * 2 >= others && canBeTooWide(rule))
    return { reason: message('draft.tooWide', otherHits, others, samples[0]?.[WORDS] ?? '') }
  return { draft }
}
