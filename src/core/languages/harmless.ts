/** Tells wording, styling and logging from logic, by how each is usually written. In doubt, a thing is logic. */

const anyOf = (words: string, flags = '') => new RegExp(`\\b(?:${words.replaceAll(' ', '|')})\\b`, flags)

/** Comments that a compiler, a bundler or a test runner acts on. */
export const DIRECTIVE =
  /^(?:#!|\/\/(?:go:|export |line | \+build|\/ ?<reference| (?:Unordered o|O)utput:))|#(?:cgo|include) |\bcoding[:=]|frozen_string_literal|@(?:jsx|\w+-environment|vite-ignore|dataProvider|test\b|[A-Z][\w\\]*\()|\bwebpack[A-Z]|>>> /

/** The start of a call that logs. Rust's regexes must be able to read this one. */
export const LOG_CALL = String.raw`^(?:(?:[$\w]+(?:\(\))?(?:\.|->))*[$@_]?(?:console|[skg]?log|Log|LOG|\w*[lL]ogger|LOGGER|logging|logrus|tracing)(?:\.|::|->)(?:With\w*\(.*\)\.)?(?i:(?:log)?(?:trace|debug|info|information|warn|warning|error|exception|critical)|log|logattrs|print|dir|table)(?:f|ln|w|Context)?!?[( ]|(?:trace|debug|info|warn|error)!)`
/** A log statement that also ends the program, or whose arguments do some work. */
export const HAS_EFFECT =
  /\b(?:await|yield)\b|\+\+|--|<-|[-+:]=|\b(?:fatal|panic|exit|pop|push|shift|next|save|delete|remove|create|insert|update|write|send|run|exec|close|then)\w*\(/i
/** An import of a logger, or a line that only makes one. */
export const LOG_SETUP = String.raw`^(?:(?:import|use|using|from)\b[^\n]*\b(?:log|[lL]ogger|[lL]ogging|tracing|slf4j)\b[^\n]*|"(?:.*/)?(?:s?log|logger|logging|logrus|zap)"|\w+ = logging\.getLogger\(\w*\)|private static final Logger .*)\s*$`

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
  return !BEHAVIOUR.test(name) && (!isComponent(tag) || isWording(value, [{ before: `${name}=`, after: '' }]))
}

/** The text on each side of a string, or of an expression that holds the string. */
export interface Sides {
  before: string
  after: string
}

/** The words in the name of the function, key or variable that a value is given to. */
function receiverOf({ before }: Sides): string {
  const name = /(?<![\w.-])([\w.-]+)["'!]?\s*(?::?=|:|\+=)?\s*$/.exec(before)?.[1] ?? ''
  return name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase()
}

const isComparedOrKey = ({ before, after }: Sides): boolean =>
  /(?:[=!]=|=~|\b(?:case|when|in|is)|[\w)\]]\[)\s*$/.test(before) ||
  /^\s*(?:[=!]=|=>|->|\|(?!\|)|(?:not )?in\b|\.(?:equals|includes|contains|indexOf|has)\w*\()/.test(after) ||
  (/^:/.test(after) && !/\?\s*$/.test(before))

const CLASS_NAMES = /^(?:cn|cx|clsx|cva|tv|tw(?: merge| join)?|classnames|(?:.*[ .])?class names?)$/
export const isClassList = (sides: Sides[]): boolean =>
  !sides.slice(0, 1).some(({ before }) => /[=!]=\s*$/.test(before)) &&
  sides.some((one) => CLASS_NAMES.test(receiverOf(one)))

const FOR_MACHINES = anyOf(
  'contains? includes? equals? eq match(?:es)? index has starts ends startswith endswith prefix suffix split replace trim cut compare ' +
    'regexp? re patterns? markers? sentinel keys? headers? trailers? layout parse strftime strptime sscanf scanf ' +
    'exec execute spawn system popen subprocess shell script query sql get set emit want expect(?:ed)? assert',
)
const FOR_PEOPLE = anyOf(
  'errorf? errors err exception panic bail anyhow fatalf? warn(?:ing)? [ef]?print(?:f|ln)? puts echo alert toast ' +
    'messages? msg label title description help hint usage short long summary placeholder tooltip caption reason',
)
const IN_TESTS = /^(?:it|test|describe|[tb]\.(?:errorf?|fatalf?|logf?|skipf?|run))$/
const SMALL_WORDS = anyOf(
  'the an? to is are was be not no of for with you your has have must cannot failed please',
  'i',
)
const LIKE_CODE =
  /^\W*(?:select\b[^]*\bfrom|insert into|update \S+ set|delete from|(?:create|alter|drop) (?:table|index))\b|\b(?:SELECT|WHERE|JOIN|ORDER BY|Bearer|2006|YYYY)\b|#!|\{\{|<\/|=>|&&|\$\(|\\[bdsw]|\.[*+]|[;{]$|"\s*:/im
const LIKE_COMMAND = /^\W*[a-z][\w.-]*(?: [\w.-]+){0,3} (?:--?[a-z]|[|>]|\.{0,2}\/)/

/** The places in a message that a value fills. */
export const PLACEHOLDER = /%(?:\(\w+\))?[-+#\d.]*[a-zA-Z]|\{[\w:?#.]*\}/g

/** `literal` has its quotes but not its embedded code. `sides` go from the string outwards. */
export function isWording(literal: string, sides: Sides[], isInTest = false): boolean {
  const words = literal
    .replace(/^\w{0,2}#*["'`]/, '')
    .replace(PLACEHOLDER, ' ')
    .replace(/\\[nt]/g, ' ')
  const receivers = sides.map(receiverOf)
  if (LIKE_CODE.test(words) || sides.some(isComparedOrKey)) return false
  // In a test, most strings are inputs or expected results.
  if (isInTest) return IN_TESTS.test(receivers.find(Boolean) ?? '')
  if (receivers.some((name) => FOR_MACHINES.test(name))) return false
  const hasSeveral = /\p{L}[,.:!?]?\s+\p{L}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{2}/u.test(words)
  if (receivers.some((name) => FOR_PEOPLE.test(name)))
    return hasSeveral || /^\P{L}*\p{Lu}\p{Ll}+\P{L}*$/u.test(words)
  const isSentence = /^\P{L}*\p{Lu}\p{Ll}*,? \p{Ll}|\p{L}[.!?…。！？]\W*$/u.test(words)
  return hasSeveral && !LIKE_COMMAND.test(words) && (isSentence || SMALL_WORDS.test(words))
}
