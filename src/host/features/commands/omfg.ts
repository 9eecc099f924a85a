import { nearMiss } from '../../../core/near-miss.ts'
import { reasonOf } from '../../../core/problem.ts'
import { parseRule } from '../../../core/rules/parse.ts'
import { type Rule, RULE_EXTENSION } from '../../../core/rules/rule.ts'
import { withRole } from '../../../core/rules/stream.ts'
import { catchLines } from './catches.ts'
import { draftRule } from './drafting.ts'
import { currentRules, type Invocation, requireStreamRules, splitWord } from './invocation.ts'
import { prepareSave, removeSaved } from './rule-files.ts'
import { replyOnSaving, rulesToUndo, UNDO_REPLIES } from './saved.ts'
import { OMFG_HELP } from './usage.ts'

/** Changes one rule in a running session, and lets no other edit on disk in with it. */
function setInSession({ state: { guard } }: Invocation, path: string, rule?: Rule): void {
  if (!guard) return
  const { snapshot } = guard.frozen
  const rules = [...snapshot.rules.filter((other) => other.path !== path), ...(rule ? [rule] : [])]
  guard.frozen.replace({ ...snapshot, rules })
  guard.session.forgetProblems()
}

async function create(
  invocation: Invocation,
  complaint: string,
  origin: 'global' | 'project',
): Promise<string[]> {
  const { config } = invocation.shared
  requireStreamRules(config)
  const rules = await currentRules(invocation)
  const save = await prepareSave(invocation, rules, origin)
  const draft = await draftRule(invocation, rules, complaint)
  const { stream } = parseRule(draft.slug, draft.text).rule
  if (!config.judge.enabled && stream && withRole(stream, 'asks').length > 0)
    throw new Error('The draft has a question for a model, and the config turns those off.')
  invocation.signal.throwIfAborted()
  const saved = await save(draft)
  if (invocation.signal.aborted) await removeSaved(invocation, saved.rule.file ?? '', saved.text)
  invocation.signal.throwIfAborted()
  setInSession(invocation, saved.rule.path, saved.rule)
  return replyOnSaving(
    saved.rule.path,
    saved.text,
    await catchLines(invocation, saved.rule, rules, draft.catches),
  )
}

/** A rule that has been edited or deleted is passed over from then on, so that earlier ones can still be undone. */
async function undo(invocation: Invocation, name: string, isGlobal: boolean): Promise<string[]> {
  const all = (await rulesToUndo(invocation)).filter((one) => !isGlobal || one.origin === 'global')
  const saved = all.findLast((one) => name === '' || one.name === name.replace(RULE_EXTENSION, ''))
  if (!saved) {
    const made = all.length > 0 ? `It has made ${all.map((one) => one.name).join(', ')}.` : ''
    throw new Error(
      `There is nothing to undo: this conversation has made no ${isGlobal ? 'global ' : ''}rule${name && ` named ${name}`}. ${made}`.trim(),
    )
  }
  const outcome = await removeSaved(invocation, saved.file, saved.text)
  const reply = UNDO_REPLIES[outcome](saved.path)
  if (outcome === 'edited' || outcome === 'out of reach') throw new Error(reply)
  setInSession(invocation, saved.path)
  return [reply]
}

const GLOBAL_FLAG = /^(?:--|—)global\b\s*|\s+--global$/i

export async function omfgCommand(invocation: Invocation): Promise<string[]> {
  const complaint = invocation.input.replace(GLOBAL_FLAG, '')
  const isGlobal = complaint !== invocation.input
  const [word, rest] = splitWord(complaint)
  if (/^(?:-*undo|撤销)[.!。！]?$/i.test(word)) return undo(invocation, rest, isGlobal)
  if (/^(?:|-*help|-h|\?|帮助)$/i.test(complaint)) return OMFG_HELP
  if (/^--\w/.test(word) && nearMiss(word, ['global']))
    throw new Error(`There is no flag ${word}. Did you mean --global?`)
  try {
    return await create(invocation, complaint, isGlobal ? 'global' : 'project')
  } catch (error) {
    throw new Error(`No rule was saved. ${invocation.signal.aborted ? 'You cancelled.' : reasonOf(error)}`, {
      cause: error,
    })
  }
}
