/**
 * Reads back what a rule did from the message that the model got, since a session may store nothing else of ours.
 * The wording is that of `core/render`, and a test holds the two together.
 */
import { FRAME_TAGS } from '../contract.ts'

export type Outcome =
  | 'Stopped'
  | 'Denied'
  | 'Not approved'
  | 'Commit held back'
  | 'Reminded'
  | 'Found on disk'
  | 'Sent back'
  | 'Left undone'
  | 'Turn failed'
  | 'Let through'
  | 'Rule given'
  | 'Notice'

export interface Catch {
  /** What matched. */
  quote?: string
  /** In words, such as `the reply`, or a tool's name. */
  source?: string
  /** With its line, where that is known. */
  file?: string
  note?: string
}

export interface Card {
  outcome: Outcome
  rule?: string
  path?: string
  catches: Catch[]
  advice?: string
}

const FRAME = /<(system-\w+) reason="(\w+)" rule="([^"]*)" path="([^"]*)">\n([^]*?)\n<\/\1>/g
const ESCAPED_TAG = new RegExp(String.raw`&lt;(\s*/\s*(?:${FRAME_TAGS})(?![\w-])\s*)(&gt;)?`, 'gi')
const KEPT_REPLY = '\n\nYour reply, up to where it was stopped:'
const ENTITIES: Record<string, string> = { amp: '&', quot: '"', lt: '<', gt: '>' }

const OPENINGS: [string, Outcome][] = [
  ['The harness stopped', 'Stopped'],
  ['The harness denied a call', 'Denied'],
  ['The harness denied this call', 'Commit held back'],
  ["One of the user's rules makes this call need their approval, and they", 'Not approved'],
  ["One of the user's rules makes this call need their approval, and nobody", 'Denied'],
  ['The harness reminds', 'Reminded'],
  ['The harness compared', 'Found on disk'],
  ['You are not finished', 'Sent back'],
  ['Your last turn ended', 'Left undone'],
]

/** A file's name may hold a full stop, so a sentence ends only where another of ours starts. */
const END = String.raw`\.(?= (?:It (?:matched|applies|is already)|Make it|Nothing |The call|The file|Put that|There are|Stage |This |A model|A command|You changed|Since then)|$)`
const LINE = String.raw`(?:, on line (\d+) of the file that it leaves)?`
const SENTENCES = new RegExp(
  [
    String.raw`It matched \x60([^]*?)\x60 in (your .+?|[^\x60]+?:\d+|a file whose name is withheld)${LINE}${END}`,
    String.raw`(?:It matched in|It applies to|could not be checked against|rule applies to) (.+?)${LINE}(; the text is withheld|, which (?:was \w+|would delete that file)| and files like it| and you had not seen it[^.]*)?${END}`,
    String.raw`(?:You changed (.+?)|A command of yours set it off)\. (?:Since then )?(.+?(?:has not run|failed|is still running|and has not))\.`,
  ].join('|'),
  'g',
)

const unescapeAttribute = (text: string): string =>
  text.replace(/&(?:#(\d+)|(\w+));/g, (whole, code?: string, name?: string) =>
    code ? String.fromCharCode(Number(code)) : (ENTITIES[name ?? ''] ?? whole),
  )

/** A frame escapes only the tags that would close one. */
const unescapeText = (text: string): string =>
  text.replace(ESCAPED_TAG, (_, tag: string, end?: string) => `<${tag}${end ? '>' : ''}`)

function placeIn(words: string, line?: string): Catch {
  const [, prose, tool, file] =
    /^(?:your|the) (?:(reply|thinking)|(\S+) (?:call on|of|call)(?: (.+))?)$/s.exec(words) ?? []
  if (prose) return { source: `the ${prose}` }
  return tool ? { source: tool, file: file && file + (line ? `:${line}` : '') } : { file: words }
}

function catchesIn(lead: string): Catch[] {
  return [...lead.matchAll(SENTENCES)].map(
    ([sentence, quote, at, line, place, placeLine, remark = '', files, lack]) => {
      if (at !== undefined) return { quote, ...placeIn(at, line) }
      if (place === undefined) return { file: files, note: lack?.replaceAll('`', '') }
      const note = sentence.startsWith('could not')
        ? 'could not be judged'
        : /^(?:; the text is |, which (?:was )?)(.+)/.exec(remark)?.[1]
      return { ...placeIn(place, placeLine), note }
    },
  )
}

function cardOfFrame([, , reason, rule = '', path = '', text = '']: string[], summary: string): Card {
  const [lead = '', ...body] = unescapeText(text.split(KEPT_REPLY, 1)[0] ?? '').split('\n\n')
  const outcome = summary.startsWith('Turn failed')
    ? 'Turn failed'
    : OPENINGS.find(([opening]) => lead.startsWith(opening))?.[1]
  return {
    outcome: reason === 'path_match' || reason === 'user_request' ? 'Rule given' : (outcome ?? 'Notice'),
    rule: unescapeAttribute(rule),
    path: unescapeAttribute(path),
    catches: catchesIn(lead),
    advice: body.join('\n\n'),
  }
}

/** None for the opening block and for a hook's message, in which no rule acts. */
export function cardsIn(text: string, summary: string): Card[] {
  if (text.includes('<agent_rules>') && !/^<system-\w+ reason=/.test(text)) return []
  if (summary.startsWith('Hook ') || summary.startsWith('Rules withdrawn') || summary === '') return []
  const frames = [...text.matchAll(FRAME)]
  if (frames.length > 0) return frames.map((frame) => cardOfFrame(frame, summary))
  const rule = /^<system-reminder>\nThe rule (.*), given above, matched again\./.exec(text)?.[1]
  if (rule === undefined) return [{ outcome: 'Notice', catches: [{ note: summary }] }]
  return [{ outcome: 'Let through', rule, catches: catchesIn(unescapeText(text)) }]
}
