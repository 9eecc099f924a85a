/** Tells wording, styling and logging from logic, by how each is usually written. In doubt, a thing is logic. */
import { lazily } from '../on-demand.ts'

const anyOf = (words: string, flags = '') => new RegExp(`\\b(?:${words.replaceAll(' ', '|')})\\b`, flags)

/** Comments that a compiler, a bundler, a database tool or a test runner acts on. */
export const DIRECTIVE =
  /^(?:#!|\/\/(?:go:|export |line | \+build|\/ ?<reference| ?swift-tools-version)|\/\*[!+]|--\s*(?:\+(?:goose|migrate)|migrate:|name:|changeset|rollback |> statement-))|#(?:cgo|include) |\bcoding[:=]|frozen_string_literal|@(?:jsx|\w+-environment|vite-ignore|dataProvider|test\b|[A-Z][\w\\]*\()|\bwebpack[A-Z]|>>> /

/** The start of a call that logs. Rust's regexes must be able to read this one. */
export const LOG_CALL = String.raw`^(?:(?:[$\w]+(?:\(\))?(?:\.|->))*[$@_]?(?:console|[skg]?log|Log|LOG|\w*[lL]ogger|LOGGER|logging|logrus|tracing)(?:\.|::|->)(?:With\w*\(.*\)\.)?(?i:(?:log)?(?:trace|debug|info|information|warn|warning|error|exception|critical)|log|logattrs|print|dir|table)(?:f|ln|w|Context)?!?[( ]|(?:trace|debug|info|warn|error)!|[tb]\.Logf?\()`
/** A log statement that also ends the program, or whose arguments do some work. */
export const HAS_EFFECT =
  /\b(?:await|yield)\b|\+\+|--|<-|[-+:]=|\b(?:fatal|panic|exit|pop|push|shift|next|save|delete|remove|create|insert|update|write|send|run|exec|close|then)\w*\(/i
/** An import of a logger, or a line that only makes one. */
export const LOG_SETUP = String.raw`^(?:(?:import|use|using|from)\b[^\n]*\b(?:log|[lL]ogger|[lL]ogging|tracing|slf4j)\b[^\n]*|"(?:.*/)?(?:s?log|logger|logging|logrus|zap)"|(?:const )?\w*(?i:log)\w* :?= (?:s?log|logger|logging)\.(?:getLogger|With\w*|child)\(.*|private static final Logger .*)\s*$`

const STYLING = /^(?:v-bind)?:?(?:class|style|className|classList|sx|tw|\w+ClassName)(?::|$)/
const LOOKS = /^(?:aria-.*|title|alt|label|placeholder|description|variant|size|color|width|height)$/
const BEHAVIOUR =
  /^(?:[@:#(*[].*|(?:v|x|hx|ng|data)-.*|on.*|.*:.*|href|src|action|method|type|name|value|for|htmlFor|ref|key|slot|is|disabled|required|checked|selected|read[oO]nly|hidden|multiple|pattern|m(?:in|ax)(?:[lL]ength)?)$/

export const isComponent = (tag: string): boolean => /^[A-Z]|[-.:]|^(?:slot|form|script)$/.test(tag)

/** `value` is as written, with its quotes or braces. Any prop may steer a component, but few steer an element. */
export function isHarmlessAttribute(tag: string, name: string, value: string): boolean {
  if (STYLING.test(name)) return true
  if (/[{]|<[%?]/.test(name + value)) return false
  if (LOOKS.test(name)) return true
  return (
    !BEHAVIOUR.test(name) &&
    (!isComponent(tag) || isWording(value, () => [{ before: `${name}=`, after: '' }]))
  )
}

/** The text on each side of a string, or of an expression that holds the string. */
export interface Sides {
  before: string
  after: string
}

/** The words in the name of the function, key or variable that a value is given to. */
function receiverOf({ before }: Sides): string {
  const name = /(?<![\w.-])([\w.-]+)(?:["']?\s*[:+]?[:=]\s*|!| )?$/.exec(before)?.[1] ?? ''
  return name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase()
}

const isComparedOrKey = ({ before, after }: Sides): boolean =>
  /(?:[=!]=|=~|\b(?:case|when|in|is)|[\w)\]]\[)\s*$/.test(before) ||
  /^\s*(?:[=!]=|=>|->|\|(?!\|)|(?:not )?in\b|\.(?:equals|includes|contains|indexOf|has)\w*\()/.test(after) ||
  (after.startsWith(':') && !/\?\s*$/.test(before))

/** The start of a list of class names. */
export const CLASS_LIST =
  /\b(?:(?:cn|cx|clsx|cva|tv|twMerge|twJoin|class[nN]ames)(?=\(|$)|className\s*[:=]\s*)/
const ENDS_IN_CLASS_LIST = new RegExp(`${CLASS_LIST.source}$`)
export const isClassList = (sides: Sides[]): boolean =>
  !/[=!]=\s*$/.test(sides[0]?.before ?? '') && sides.some(({ before }) => ENDS_IN_CLASS_LIST.test(before))

const FOR_MACHINES = anyOf(
  'contains? includes? equals? eq match(?:es)? index has starts ends startswith endswith prefix suffix split ' +
    'replace trim cut compare reg(?:exp?)? re patterns? markers? sentinel keys? headers? trailers? layout parse ' +
    'strftime strptime sscanf exec execute spawn system popen subprocess shell scripts? query sql where ' +
    'want expect(?:ed)? assert',
)
/** These say nothing of a string that lies deeper in the value, such as the help text of a command. */
const TAKES_CODE = /\b(?:get|set|emit|run|command|cmd|args|if)$/
const FOR_PEOPLE = anyOf(
  'errorf? errors err exception panic bail anyhow fatalf? warn(?:ing)? [ef]?print(?:f|ln)? puts echo alert toast ' +
    'messages? msg label title description help hint usage short long summary placeholder tooltip caption reason',
)
const PASSES_ON = /^\W*$|(?:sprintf|format|dedent)$/
const IN_TESTS = /^(?:it|test|describe|[tb]\.(?:errorf?|fatalf?|skipf?|run))$/
const SMALL_WORDS = anyOf('the to is are was be not no of with you your has have must cannot failed please')
const SQL = String.raw`^\W*(?:select|insert into|delete from|update \S+ set|(?:create|alter|drop) (?:table|index))\b|\b(?:SELECT|FROM|WHERE|JOIN|TABLE|NULL|is (?:not )?null)\b`
/** SQL, a header, the layout of a date, a script, a template, a regex or JSON. */
const LIKE_CODE = new RegExp(
  String.raw`${SQL}|\b(?:Bearer|2006|yyyy)|#!|\{\{|<\/|=>|&&|\$\(|\\[bdsw]|\.[*+]|[;{](?:["'\x60]*$|[\t\n])|[A-Z]=|[{,] ?\\?"\w+\\?":|\^\w|\w\|\w`,
)
const LIKE_COMMAND = /(?:^| )(?:--?[a-zA-Z]|[|>]|\.{0,2}\/)|[=\n]/
const severalWords = lazily(
  () => /\p{L}[,.:!?]?\s+(?:\S?\d+\S{0,2}\s)?\p{L}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{2}/u,
)
/** One word is enough where it is shown to people, if it has a capital or a value beside it. */
const label = lazily(() => /^\P{L}*(?:\p{Lu}\p{Ll}+| \p{L}{2,})\P{L}*$/u)
const sentence = lazily(() => /^\P{L}*(?:\p{Lu}[\p{Ll}']+|(?<!-)[AI]),? \p{Ll}|\p{L}[.!?…。！？]["'`]*$/u)

/** The places in a message that a value fills. */
export const PLACEHOLDER = /%(?:\(\w+\))?[-+#\d.]{0,9}[a-zA-Z]|\{\{ ?\w+ ?\}\}|\{[\w:?#.]*\}/g

/** `literal` has its quotes but not its embedded code. `sidesOf` goes from the string outwards, and is slow. */
export function isWording(literal: string, sidesOf: () => Sides[], isInTest = false): boolean {
  const words = literal
    .replace(/^\w{0,2}#*["'`]/, '')
    .replace(PLACEHOLDER, '0')
    .replace(/\\[nt]/g, '\t')
  const hasSeveral = severalWords().test(words)
  if (!(hasSeveral || label().test(words)) || LIKE_CODE.test(words)) return false
  const sides = sidesOf()
  if (sides.some(isComparedOrKey)) return false
  const receivers = sides.map(receiverOf).filter((name) => !PASSES_ON.test(name))
  const [nearest = ''] = receivers
  // In a test, most strings are inputs or expected results.
  if (isInTest) return IN_TESTS.test(nearest)
  if (TAKES_CODE.test(nearest) || receivers.some((name) => FOR_MACHINES.test(name))) return false
  if (FOR_PEOPLE.test(nearest)) return true
  return hasSeveral && (sentence().test(words) || (SMALL_WORDS.test(words) && !LIKE_COMMAND.test(words)))
}
