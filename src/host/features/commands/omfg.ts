import type { ReportPart } from '../../../contract.ts'
import { hasSameEffect, isSameComplaint } from '../../../core/draft/same.ts'
import { nearMiss } from '../../../core/near-miss.ts'
import { paragraph } from '../../../core/report/parts.ts'
import { parseRule } from '../../../core/rules/parse.ts'
import { isEnforcedRule, type Rule, RULE_EXTENSION } from '../../../core/rules/rule.ts'
import { withRole } from '../../../core/rules/stream.ts'
import { message, type Text, WordedError, wordsOfError } from '../../../messages/index.ts'
import { catchParts } from './catches.ts'
import { draftRule } from './drafting.ts'
import { currentRules, type Invocation, requireEnforcedRules, snapshotFor, splitWord } from './invocation.ts'
import { prepareSave, removeSaved } from './rule-files.ts'
import { replyOnSaving, savedRules } from './saved.ts'
import { OMFG_HELP } from './usage.ts'

const GLOBAL_FLAG = /^(?:--|—)global\b\s*|\s+--global$/i

const complaintIn = (input: string): string => input.replace(GLOBAL_FLAG, '')

const notSaved = (...reasons: Text[]) => message('sentences', [message('omfg.notSaved'), ...reasons])

/** Changes one rule in a running session, and lets no other edit on disk in with it. */
function setInSession({ state: { guard } }: Invocation, path: string, rule?: Rule): void {
  if (!guard) return
  const { snapshot } = guard.frozen
  const rules = [...snapshot.rules.filter((other) => other.path !== path), ...(rule ? [rule] : [])]
  guard.frozen.replace({ ...snapshot, rules })
  guard.session.forgetProblems()
}

/** The reply to give if a rule of this origin was made from the same complaint, or does what the draft would do. */
async function replyOnTwin(
  invocation: Invocation,
  origin: Rule['origin'],
  draft?: Rule,
): Promise<ReportPart[] | undefined> {
  // Another conversation may have saved a rule since this session's were read.
  const onDisk = (await snapshotFor(invocation)).rules.filter((rule) => rule.origin === origin)
  const made = (await savedRules(invocation)).findLast(
    ({ input, path }) =>
      isSameComplaint(complaintIn(input), complaintIn(invocation.input)) &&
      onDisk.some((rule) => rule.path === path),
  )
  const path = (made ?? onDisk.find((rule) => draft && hasSameEffect(rule, draft)))?.path
  if (path === undefined) return undefined
  const isInForce = (await currentRules(invocation)).rules.some(
    (rule) => rule.path === path && isEnforcedRule(rule),
  )
  return [
    paragraph(
      notSaved(made ? message('omfg.sameComplaint', path, made.name) : message('omfg.sameRule', path)),
    ),
    ...(isInForce ? [] : [paragraph(message('omfg.notInForce'))]),
  ]
}

/** All that is slow comes before the file is written, so that a cancel has nothing to take back. */
async function create(
  invocation: Invocation,
  complaint: string,
  origin: 'global' | 'project',
): Promise<ReportPart[]> {
  const {
    shared: { config, platform },
    signal,
  } = invocation
  requireEnforcedRules(config)
  const rules = await currentRules(invocation)
  const save = await prepareSave(invocation, rules, origin)
  const repeated = await replyOnTwin(invocation, origin)
  if (repeated) return repeated
  const draft = await draftRule(invocation, rules, complaint)
  const { rule } = parseRule(draft.slug, draft.text, { origin, parser: platform.parser })
  if (!config.judge.enabled && rule.stream && withRole(rule.stream, 'asks').length > 0)
    throw new WordedError(message('omfg.questionsOff'))
  const catches = await catchParts(invocation, rule, rules, draft.catches)
  const twin = await replyOnTwin(invocation, origin, rule)
  if (twin) return twin
  signal.throwIfAborted()
  const saved = await save(draft)
  if (signal.aborted && (await removeSaved(invocation, saved.rule.file ?? '', saved.text)) === 'removed')
    signal.throwIfAborted()
  setInSession(invocation, saved.rule.path, saved.rule)
  return replyOnSaving(saved.rule.path, saved.text, catches)
}

/** A rule that has been edited or deleted is passed over from then on, so that earlier ones can still be undone. */
async function undo(invocation: Invocation, name: string, isGlobal: boolean): Promise<ReportPart[]> {
  const all = (await savedRules(invocation)).filter((one) => !isGlobal || one.origin === 'global')
  const saved = all.findLast((one) => name === '' || one.name === name.replace(RULE_EXTENSION, ''))
  if (!saved) {
    const made =
      all.length > 0
        ? [
            message(
              'undo.made',
              all.map((one) => one.name),
            ),
          ]
        : []
    throw new WordedError(message('sentences', [message('undo.nothing', isGlobal, name), ...made]))
  }
  const outcome = await removeSaved(invocation, saved.file, saved.text)
  const reply = message(`undo.${outcome}`, saved.path)
  if (outcome === 'edited' || outcome === 'unreachable') throw new WordedError(reply)
  setInSession(invocation, saved.path)
  return [paragraph(reply)]
}

export async function omfgCommand(invocation: Invocation): Promise<ReportPart[]> {
  const complaint = complaintIn(invocation.input)
  const isGlobal = complaint !== invocation.input
  const [word, rest] = splitWord(complaint)
  if (/^(?:-*undo|撤销)[.!。！]?$/i.test(word)) return undo(invocation, rest, isGlobal)
  if (/^(?:|-*help|-h|\?|帮助)$/i.test(complaint)) return OMFG_HELP
  if (/^--\w/.test(word) && nearMiss(word, ['global']))
    throw new WordedError(
      message('sentences', [message('omfg.noFlag', word), message('didYouMean', '--global')]),
    )
  try {
    return await create(invocation, complaint, isGlobal ? 'global' : 'project')
  } catch (error) {
    const reason = invocation.signal.aborted ? message('omfg.cancelled') : wordsOfError(error)
    throw new WordedError(notSaved(reason), { cause: error })
  }
}
