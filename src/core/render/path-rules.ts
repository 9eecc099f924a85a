import type { Rule } from '../rules/rule.ts'
import { byteLength, clip } from '../text.ts'
import { fitFrames, renderFrame } from './frames.ts'

const MAX_FILE_NAME = 200
/** The bytes that are kept free for the note on the rules that do not fit. */
export const NOTE_BYTES = 400

/** Why the model gets path rules now: it read a file, or its change to one was paused or denied. */
export type PathRuleOccasion = keyof typeof LEADS

const LEADS = {
  read: (file: string) => `This rule applies to ${file} and files like it.`,
  pause: (file: string) =>
    `The harness paused your reply, because this rule applies to ${file} and you had not seen it. ` +
    'Nothing in that reply was run. Go on, with the rule in mind.',
  deny: (file: string) =>
    `This rule applies to ${file} and you had not seen it, so the call did not run. Make it again, with the rule in mind.`,
}

/** Path rules for the model, and the first file that one of them is for. */
export interface PathRules {
  outcome: 'given'
  occasion: PathRuleOccasion
  rules: Rule[]
  file: string
  /** If this is the turn's last pause, how many there have been. */
  lastPause?: number
}

const namesOf = (rules: Rule[]): string => rules.map(({ name }) => name).join(', ')

/** As many of the rules as fit in what is left of `maxBytes`. With nothing spent yet, the first is cut to fit. */
export function fitPathRules({ occasion, rules, file }: PathRules, maxBytes: number, spent = 0) {
  const room = maxBytes - Math.min(NOTE_BYTES, maxBytes / 2)
  const name = clip(file, MAX_FILE_NAME)
  const [lead, caught] = [LEADS[occasion](name), [{ file: name }]]
  const frames = rules.map((rule) =>
    renderFrame({ tag: 'system-reminder', reason: 'path_match', rule, caught, lead }, room),
  )
  const { text, count } = fitFrames(frames, room - spent, spent === 0 ? 1 : 0)
  return { text, count, bytes: byteLength(text) }
}

export function wordPathRules(notice: PathRules, maxBytes: number) {
  const { rules, file, lastPause } = notice
  const given = `Path ${rules.length === 1 ? 'rule' : 'rules'} ${namesOf(rules)} for ${clip(file, MAX_FILE_NAME)}`
  const log = lastPause
    ? `Paused ${lastPause} times, so further path rules come with denied calls. ${given}`
    : undefined
  return { text: fitPathRules(notice, maxBytes).text, summary: log ?? given, log }
}

/** The result of a call that was denied. The rules themselves follow it in a message. */
export const pathDenial = (rules: Rule[]): string =>
  `The call did not run, because you had not seen ${clip(namesOf(rules), MAX_FILE_NAME)}, which the user has for this file. ` +
  'Read that below, then make the call again.'
