/**
 * 0.1.0 and 0.2.0 stored frames with no `outcome` or `caught`, so this file recovers both from the sentences of those
 * releases. It never has to follow a change in today's wording.
 */
import type { Caught, Frame, NoteFacts, CardOutcome } from './contract.ts'
import { message, type Text } from './messages/index.ts'

const OPENINGS: [RegExp, CardOutcome][] = [
  [/^The harness stopped/, 'interrupt'],
  [/^The harness denied a call/, 'deny'],
  [/^The harness denied this call: the file is mended/, 'hold-staged'],
  [/^The harness denied this call/, 'hold'],
  [/^One of the user's rules makes this call need their approval, and they/, 'rejected'],
  [/^One of the user's rules makes this call need their approval/, 'nobody-to-ask'],
  [/^The harness reminds/, 'remind'],
  [/^The harness compared/, 'owe'],
  [/^You are not finished/, 'send-back'],
  [/^Your last turn ended/, 'left-undone'],
]
const LET_THROUGH = /^The rule (.*), given above, matched again\./

/** A file's name may hold a full stop, so a sentence ends only where another of ours starts. */
const END = String.raw`\.(?= (?:It (?:matched|applies|is already)|Make it|Nothing |The call|The file|Put that|There are|Stage |This |A model|A command|You changed|Since then)|$)`
const LINE = String.raw`(?:, on line (\d+) of the file that it leaves)?`
const SENTENCES = new RegExp(
  [
    String.raw`It matched \x60([^]*?)\x60 in (your .+?|[^\x60]+?:\d+|a file whose name is withheld)${LINE}${END}`,
    String.raw`(?:It matched in|It applies to|could not be checked against|rule applies to) (.+?)${LINE}(?:; the text is (withheld)|, which (?:was|would) (create|change|delete)[^.]*| and files like it| and you had not seen it[^.]*)?${END}`,
    String.raw`(?:You changed (.+?)|A command of yours set it off)\. (?:Since then )?(.+?(?:has not run|failed|is still running|and has not))\.`,
  ].join('|'),
  'g',
)

function placeIn(words: string, line?: string): Caught {
  const [, prose, tool, file] =
    /^(?:your|the) (?:(reply|thinking)|(\S+) (?:call on|of|call)(?: (.+))?)$/s.exec(words) ?? []
  if (prose) return { source: prose === 'reply' ? 'text' : 'thinking' }
  return tool ? { tool, file, line: Number(line) || undefined } : { file: words }
}

const LACKS = { 'has not run': 'notRun', failed: 'runFailed', 'is still running': 'stillRunning' } as const

function lackIn(words = ''): Text {
  const [, partners] = /^(.+) has to change with that, and has not$/s.exec(words) ?? []
  if (partners) return message('notChanged', partners.split(' or '))
  const [, command, state] = /^(.+) (has not run|failed|is still running)$/s.exec(words) ?? []
  if (!command) return words
  const name = command === 'the required command' ? message('requiredCommand') : command
  return message(LACKS[state as keyof typeof LACKS], name)
}

function caughtIn(lead: string): Caught[] {
  const [, pattern, parts] = /\. The file has no match of `(.+?)`(?: in its (.+?))?\.(?: |$)/.exec(lead) ?? []
  const why = pattern && message('noMatchOf', pattern, parts?.split(' or '))
  return Array.from(
    lead.matchAll(SENTENCES),
    ([sentence, quote, at, line, place, placeLine, withheld, verb, files, lack]): Caught => {
      if (at !== undefined) return { quote, ...placeIn(at, line) }
      if (place === undefined) return { file: files, lack: lackIn(lack?.replaceAll('`', '')) }
      const remark = sentence.startsWith('could not') ? 'unjudged' : (withheld ?? verb)
      return {
        ...placeIn(place, placeLine),
        remark: remark?.replace('change', 'modify') as Caught['remark'],
        why,
      }
    },
  )
}

function wordsOfPlace(words: string): Text {
  const { source, tool, file = '' } = placeIn(words)
  if (source) return message(source === 'text' ? 'inReply' : 'inThinking')
  if (!tool) return file
  return file
    ? message(words.startsWith(`the ${tool} of `) ? 'inCallOf' : 'inCommandOn', tool, file)
    : message('inCall', tool)
}

/** Each pattern is for a note's text and, on a last line, its summary, which may have been cut short. */
const NOTES: [RegExp, (...parts: string[]) => NoteFacts][] = [
  [
    /^You (created|changed|deleted) the rule file (.+), and the user has been told/,
    (effect, file) => ({ topic: 'rule-file', effect: effect as 'created', file }),
  ],
  [
    /^You added an exception (that does not count )?to (.+?) in (.+), and the user has been told\.\n(?:agents-rules-ignore \2: (.+)\n)?/,
    (isVoid, rule, file, reason) => ({ topic: 'exception', rule, file, reason, counts: !isVoid }),
  ],
  [
    /^A condition of the rule (.+?) (?:could not be judged on (.+)|is set aside for this session)\.\n.* \((.+):(\d+)\)$/,
    (rule, where, path, line) => ({
      topic: 'unjudged',
      rule,
      where: where ? wordsOfPlace(where) : '',
      problem: { path, line: Number(line) },
      isSetAside: !where,
    }),
  ],
  [
    /\nTurn ended: (\d+) calls were denied by (.+)$/,
    (count, rules) => ({ topic: 'denials', count: Number(count), rules: rules.split(', ') }),
  ],
  [
    /^A changed file is over 5 MiB, so its text was not judged: (.+)\.\n/,
    (file) => ({ topic: 'size', file }),
  ],
  [
    /^Only files that a command names are compared, as git cannot be used: (.+)\.\n/,
    (reason) => ({ topic: 'git', reason }),
  ],
]

function noteIn(words: string): Pick<Frame, 'topic' | 'facts'> {
  for (const [pattern, factsOf] of NOTES) {
    const facts = pattern.test(words) && factsOf(...(pattern.exec(words) ?? []).slice(1))
    if (facts) return { topic: facts.topic, facts }
  }
  return {}
}

export function readOldFrame(
  { reason, rule, text }: Omit<Frame, 'outcome' | 'caught'>,
  summary: string,
): Pick<Frame, 'outcome' | 'rule' | 'caught' | 'topic' | 'facts'> {
  if (rule === undefined) {
    const name = reason === undefined ? LET_THROUGH.exec(text)?.[1] : undefined
    return name
      ? { outcome: 'let-through', rule: name, caught: caughtIn(text) }
      : { outcome: 'note', caught: [], ...noteIn(`${text}\n${summary}`) }
  }
  const outcome = summary.startsWith('Turn failed')
    ? 'fail'
    : (OPENINGS.find(([opening]) => opening.test(text))?.[1] ?? 'given')
  return { outcome, rule, caught: caughtIn(text.split('\n\n', 1)[0] ?? '') }
}

/** In those releases an approved call left no frame, only the host's record of the question. Today's starts otherwise. */
export const rulesOfOldApproval = (question: string): string[] =>
  question.startsWith('The rule ')
    ? Array.from(question.matchAll(/^The rule (.*?) asks about /gm), ([, name = '']) => name)
    : []
