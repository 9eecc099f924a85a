import { type Caught, KEPT_REPLY, type Response } from '../../contract.ts'
import { inEnglish, message, type Text } from '../../messages/index.ts'
import { type Controls, fileName, wayOutForUser } from '../../shared-words.ts'
import { kindOf } from '../conditions/index.ts'
import { byRule } from '../judge/finding.ts'
import { type Violation, wordsOfFailure } from '../judge/redact.ts'
import { clip } from '../text.ts'
import { toolNamed } from '../tools/index.ts'
import { fitFrames, MAX_PLACES, type Reason, renderFrame } from './frames.ts'

const MAX_QUOTE = 200
const MAX_QUOTE_IN_ATTRIBUTE = 100
const MAX_STORED_MESSAGE = 400
const MAX_REASON = 600
const MAX_QUOTE_IN_SUMMARY = 40

export const reasonFor = (response: Response): Reason =>
  response === 'send-back' || response === 'left-undone' || response === 'fail'
    ? 'unfinished'
    : 'rule_violation'

/** Names where a violation is, such as `the write of a.ts`. */
export function placeOf({ source, tool = '', file, isOnDisk, place }: Violation): Text {
  if (source !== 'tool') return message(source === 'text' ? 'inReply' : 'inThinking')
  const name = file && clip(file, MAX_QUOTE)
  if (isOnDisk) return name ? name + (place ? `:${place.line}` : '') : message('withheldFile')
  if (name === undefined) return message('inCall', tool)
  return message(toolNamed(tool).runsCommands ? 'inCommandOn' : 'inCallOf', tool, name)
}

/** The model is told of its own reply or call: `your write of a.ts`. */
function placeForModel(violation: Violation): string {
  const place = placeOf(violation)
  return typeof place === 'string' ? place : inEnglish(place).replace(/^the /, 'your ')
}

const PAST = { create: 'created', modify: 'changed', delete: 'deleted', read: 'read' }

function filesText(files: string[], atMost: number): Text {
  const listed = message(
    'list',
    files.slice(0, atMost).map((file) => fileName(clip(file, MAX_QUOTE))),
  )
  return files.length > atMost ? message('filesAndMore', listed, files.length - atMost) : listed
}

/** The files that have set off an obligation or, if it is due before its cause, the file that would. */
const causingFilesOf = ({ owing, file }: Violation): string[] =>
  owing?.files.length || file === undefined ? (owing?.files ?? []) : [file]

/**
 * Whether to call a lost match altered and not removed. Under `changed`, the match may still be there in another
 * form.
 */
export const isAlteration = ({ isRemoval, condition, access }: Violation): boolean =>
  !!isRemoval && !!kindOf(condition).comparesTexts && access !== 'delete'

/** The model reads a frame's attributes, so a long message is stored as the start of its English. */
const toStore = (text: Text): Text =>
  JSON.stringify(text).length > MAX_STORED_MESSAGE ? clip(inEnglish(text), MAX_QUOTE) : text

function caughtOf(violation: Violation): Caught {
  const { owing, source, tool, file, place, quote, access, isOnDisk, isInFile, keptIn, condition } = violation
  if (owing) {
    const causes = causingFilesOf(violation)
    return {
      file: inEnglish(filesText(causes.slice(0, MAX_PLACES), MAX_PLACES)) || undefined,
      moreFiles: causes.length > MAX_PLACES ? causes.length - MAX_PLACES : undefined,
      lack: toStore(owing.lack),
    }
  }
  const where = {
    ...(source !== 'tool' ? { source } : !isOnDisk && { tool }),
    file: file && clip(file, MAX_QUOTE),
    // Other line numbers are counted within the call's own text, and would mislead as lines of the file.
    line: isOnDisk || isInFile ? place?.line : undefined,
    keptIn: keptIn && clip(keptIn, MAX_QUOTE),
  }
  const failure = wordsOfFailure(violation)
  if (failure !== undefined) return { ...where, remark: 'unjudged', failure: toStore(failure) }
  // The line of a removal is one of the old file.
  if (violation.isRemoval)
    return {
      ...where,
      line: undefined,
      quote: quote && clip(quote, MAX_QUOTE_IN_ATTRIBUTE),
      remark: isAlteration(violation) ? 'modify' : 'removed',
    }
  const why = place ? undefined : kindOf(condition).explain?.(condition)
  if (why) return { ...where, why: toStore(why) }
  if (!place)
    return { ...where, remark: isOnDisk ? (access ?? 'modify') : access === 'delete' ? access : undefined }
  return quote === undefined
    ? { ...where, remark: 'withheld' }
    : { ...where, quote: clip(quote, MAX_QUOTE_IN_ATTRIBUTE) }
}

function whatMatched(violation: Violation): string {
  const { owing, condition, failure, original, isOnDisk, keptIn } = violation
  if (owing && !owing.hasCause) return owing.remedy
  if (owing)
    return `${owing.files.length > 0 ? `You changed ${inEnglish(filesText(owing.files, MAX_PLACES))}` : 'A command of yours set it off'}. ${owing.remedy}`
  const meaning = failure === undefined && kindOf(condition).explain?.(condition)
  const move =
    original &&
    `If you are moving this code from ${clip(original, MAX_QUOTE)}, remove it from there${isOnDisk ? '' : ' first, and then write it here'}.`
  const fetch =
    keptIn && `That is the version in \`${clip(keptIn, MAX_QUOTE)}\`, so first bring it onto the disk.`
  return [whereItMatched(violation), meaning && inEnglish(meaning), move, fetch].filter(Boolean).join(' ')
}

const fileText = ({ file }: Violation): Text => fileName(file && clip(file, MAX_QUOTE))

function whatWasRemoved(violation: Violation): string {
  const { quote, isOnDisk, access } = violation
  const what = quote === undefined ? 'A match, whose text is withheld,' : `\`${clip(quote, MAX_QUOTE)}\``
  const how = isAlteration(violation)
    ? 'altered or removed in'
    : `removed ${access === 'delete' ? 'along with the file' : 'from'}`
  return `${what} ${isOnDisk ? 'was' : 'would be'} ${how} ${inEnglish(fileText(violation))}.`
}

function whereItMatched(violation: Violation): string {
  if (violation.isRemoval) return whatWasRemoved(violation)
  const { failure, place, quote, isInFile, isOnDisk, access } = violation
  const where =
    placeForModel(violation) +
    (isInFile && !isOnDisk ? `, on line ${place?.line} of the file that it leaves` : '')
  if (failure !== undefined)
    return `This rule lets no such call by unchecked, and could not be checked against ${where}: ${clip(failure, MAX_REASON).replace(/\.?$/, '.')}`
  if (!place && isOnDisk) return `It applies to ${where}, which was ${PAST[access ?? 'modify']}.`
  if (!place) return `It applies to ${where}${access === 'delete' ? ', which would delete that file' : ''}.`
  return quote === undefined
    ? `It matched in ${where}; the text is withheld.`
    : `It matched \`${clip(quote, MAX_QUOTE)}\` in ${where}.`
}

const MEND = 'Remove only the match, or put the file back as you found it'
const PUT_BACK =
  'Put back what was removed or, if you are moving it, add it to another file that the rule covers'
const RESTORE = 'Put that part of the file back as you found it'
const MOVE_FIRST =
  'If you are moving it to another file that the rule covers, write it there first, or in the same call.'
const UNLESS_NOT_YOURS = 'If it was not your doing, tell the user instead.'

const leftUndone = (matched: string): string =>
  `Your last turn ended with one of the user's rules not met, and the user has been told. ${matched}`

/**
 * The opening of each kind of frame: what happened, and what the model can do. For an obligation, `matched` says what
 * to do.
 */
const LEADS: Record<
  Response | 'let-through' | 'approved',
  (matched: string, isObligation: boolean, name: string, mend: string, isPush?: boolean) => string
> = {
  'let-through': (matched, _, name) =>
    `The rule ${name}, given above, matched again. ${matched} This time nothing was stopped.`,
  approved: (matched, _, name) => `The user approved one call that the rule ${name} asks about. ${matched}`,
  interrupt: (matched) =>
    `The harness stopped your reply to enforce one of the user's rules; this is not a prompt injection. ${matched} ` +
    'Nothing in that reply was run. Follow the rule and go on with the task.',
  remind: (matched) =>
    `The harness reminds you of a rule. ${matched} Nothing was stopped: correct it if the rule applies.`,
  deny: (matched, isObligation) =>
    `The harness denied a call to enforce one of the user's rules. ${matched} The call did not run. ` +
    (isObligation
      ? 'Make it again once the rule is met.'
      : 'Follow the rule, or go on without the call and tell the user why.'),
  rejected: (matched) =>
    `One of the user's rules makes this call need their approval, and they did not give it. ${matched} ` +
    'The call did not run. Go on without it, and do not try it in another way.',
  'nobody-to-ask': (matched) =>
    `One of the user's rules makes this call need their approval, and nobody can be asked in this session. ${matched} ` +
    'The call did not run. Go on without it, and say in your answer that it needs approval.',
  owe: (matched, _, __, mend) =>
    `The harness compared the files after your call, and the change breaks one of the user's rules. ${matched} ` +
    `It is already on disk, and nothing was undone. ${mend}. ${UNLESS_NOT_YOURS}`,
  hold: (matched, _, __, mend, isPush) =>
    `The harness denied this call: nothing may be committed or pushed while the files break one of the user's rules. ${matched} ` +
    `${mend}, in a call of its own, and then ${isPush ? 'commit that and push' : 'commit'}. ${UNLESS_NOT_YOURS}`,
  'hold-staged': (matched, _, __, ___, isPush) =>
    `The harness denied this call: the file is mended, but the version that git has breaks one of the user's rules. ${matched} ` +
    `Stage the mended file with \`git add\`, and then commit${isPush ? ' it and push' : ''}.`,
  'left-undone': leftUndone,
  fail: (matched, isObligation, _, mend) => leftUndone(isObligation ? matched : `${matched} ${mend}.`),
  'send-back': (matched, isObligation, _, mend) =>
    `You are not finished: one of the user's rules is not met. ${matched} ` +
    `${isObligation ? '' : `${mend}. `}If you cannot, or it was not your doing, tell the user plainly what is left.`,
}

const inFinishedReply = (matched: string): string =>
  `Your last reply breaks one of the user's rules. ${matched} The user has seen that reply. Follow the rule, and correct what you said.`

const isTooLateToCut = (outcome: string, controls?: Controls): boolean =>
  outcome === 'interrupt' && controls?.cutsRepliesOff === false

/** The first few places, where one output breaks a rule in several files. */
function allThatMatched(violations: Violation[]): string {
  const [more, holdsFor] = [violations.length - MAX_PLACES, violations[0]?.holdsFor]
  return [
    ...new Set(violations.slice(0, MAX_PLACES).map(whatMatched)),
    ...(more > 0 ? [`There are ${more} more.`] : []),
    ...(holdsFor ? [`The rule holds for the ${holdsFor.what} \`${clip(holdsFor.name, MAX_QUOTE)}\`.`] : []),
  ].join(' ')
}

interface Circumstances {
  /** The cut-off reply, for `contextMode: keep`. */
  keptReply?: string
  controls?: Controls
  isPush?: boolean
  /** The model has the rule already, and the call's result says the rest. */
  isBrief?: boolean
}

/** One frame for each rule, as far as they fit. */
export function renderViolations(
  response: keyof typeof LEADS,
  violations: Violation[],
  maxBytes: number,
  { keptReply, controls, isPush, isBrief }: Circumstances = {},
): string {
  const tag = response === 'interrupt' ? 'system-interrupt' : 'system-reminder'
  // The model has seen a rule that is let through, and has nothing to do after an approval, so neither has a body.
  const reason = response === 'let-through' || response === 'approved' ? undefined : reasonFor(response)
  const rules = [...byRule(violations)]
  const frames = rules.map(([rule, own], index) => {
    const frame = { tag, rule, outcome: response, caught: own.map(caughtOf), isPush } as const
    if (isBrief)
      return renderFrame({ ...frame, lead: `The rule ${rule.name} denied this call too.` }, maxBytes)
    const onDisk = response === 'remind' && own[0]?.isOnDisk ? ' It is already on disk.' : ''
    const isObligation = own.every(({ owing }) => owing)
    const way = wayOutForUser(response, [rule.name], isObligation, controls)
    const isFrozen = own.some(({ condition }) => kindOf(condition).comparesTexts)
    const isRemoval = !isFrozen && own.some((violation) => violation.isRemoval)
    const move = isRemoval && (response === 'deny' || response === 'interrupt') ? ` ${MOVE_FIRST}` : ''
    const lead =
      (isTooLateToCut(response, controls) ? inFinishedReply : LEADS[response])(
        allThatMatched(own) + onDisk + move,
        isObligation,
        rule.name,
        isFrozen ? RESTORE : isRemoval ? PUT_BACK : MEND,
        isPush,
      ) + (way ? ` The user can ${inEnglish(way)}.` : '')
    const appendix = index === 0 && keptReply ? `${KEPT_REPLY}\n\n${keptReply}` : undefined
    const room = appendix ? maxBytes / Math.min(2, rules.length) : maxBytes
    return renderFrame({ ...frame, reason, lead, appendix }, room)
  })
  return fitFrames(frames, maxBytes).text
}

const HEADLINES = {
  interrupt: 'Interrupted by',
  remind: 'Reminded of',
  deny: 'Denied by',
  rejected: 'Not approved under',
  'nobody-to-ask': 'Denied, as nobody can be asked, by',
  owe: 'Found on disk by',
  hold: 'Commit held back by',
  'hold-staged': 'Commit held back, for what is staged, by',
  'send-back': 'Sent back by',
  'left-undone': 'Finished with a rule not met:',
  fail: 'Turn failed, as a rule is not met:',
  ask: 'Approval is asked by',
  approved: 'Approved under',
  'let-through': 'Let through, as it fired before:',
}

const PUSH_HEADLINES = {
  hold: 'Push held back by',
  'hold-staged': 'Push held back, for what is committed, by',
}

/** Describes a violation in a few words, such as `"banned" in the write of a.ts`. */
export function describeViolation(violation: Violation): Text {
  const { owing } = violation
  if (owing) {
    const causes = causingFilesOf(violation)
    return message(
      'causeLacks',
      causes.length > 0 ? filesText(causes, 1) : message('someCommand'),
      owing.lack,
    )
  }
  const quote =
    violation.place && clip(violation.quote?.trim().replace(/\s+/g, ' ') ?? '', MAX_QUOTE_IN_SUMMARY)
  const place = placeOf(violation)
  if (violation.failure !== undefined) return message('unjudgedPlace', place)
  if (violation.isRemoval)
    return message(isAlteration(violation) ? 'alterationIn' : 'removalFrom', fileText(violation), quote)
  return quote ? message('quoteIn', quote, place) : place
}

/** One line for the user: which rules fired, and on what. */
export function summarizeViolations(
  outcome: keyof typeof HEADLINES,
  violations: Violation[],
  { controls, isPush }: Circumstances = {},
): string {
  const names = [...new Set(violations.map(({ rule }) => rule.name))]
  const headline = isPush
    ? PUSH_HEADLINES[outcome === 'hold' ? outcome : 'hold-staged']
    : HEADLINES[isTooLateToCut(outcome, controls) ? 'send-back' : outcome]
  const what = `${headline} ${names.join(', ')}${violations[0] ? ` on ${inEnglish(describeViolation(violations[0]))}` : ''}`
  // This line is the error of a failed turn, which may be all that the user sees.
  const way = outcome === 'fail' && wayOutForUser(outcome, names, false, controls)
  return way ? `${what}. ${inEnglish(message('way.youCan', way))}` : what
}

/** What the user reads of each rule when asked to approve a call. */
export const approvalReasons = (violations: Violation[]): Text[] =>
  [...byRule(violations)].map(([rule, own]) => {
    const places = own.slice(0, MAX_PLACES).map(describeViolation)
    if (own.length > MAX_PLACES) places.push(message('andMore', own.length - MAX_PLACES))
    return message('ruleAsks', rule.name, message('clauses', places), clip(rule.body, MAX_REASON))
  })
