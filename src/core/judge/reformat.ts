/**
 * Tells a formatter's work from a change of meaning. Both texts are split into tokens, and the tokens that a
 * formatter may add, drop or respell in that language are evened out. In doubt, a change is no reformat.
 */

const NUMBER = /(?<![\w.])(?:#[\da-f]{3,8}\b|\.?\d(?:e[+-]\d|\.(?!\.)|\w)*)/gi

/** Gives `1.50`, `.5`, `1E+3` and `#FFF` one spelling each. `1.0` becomes `1.`, as it is no integer everywhere. */
export const withPlainNumbers = (text: string): string =>
  text.replace(NUMBER, (number) =>
    number
      .toLowerCase()
      .replace(/^\./, '0.')
      .replace(/^(\d+\.(?:\d*[1-9])?)0+(?![\d._])/, '$1')
      .replace(/^([\d.]+e)\+?(-?)0*(?=\d)/, '$1$2'),
  )

const COMMENT = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)`
const STRING = String.raw`(?<!\\)(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')`
/** The code in a template literal's `${…}`, and the literal. Each may hold the other, to this depth. */
const embedded = (depth: number): string =>
  depth === 0 ? '[^{}`]*' : String.raw`(?:[^{}\x60]|\{${embedded(depth - 1)}\}|${template(depth - 1)})*`
const template = (depth: number): string =>
  String.raw`\x60(?:\\[^]|\$\{${embedded(depth)}\}|\$(?!\{)|[^\x60\\$])*\x60`
const EMBEDDED = new RegExp(String.raw`(?<=\$\{)${embedded(3)}(?=\})`, 'g')
const REGEX = String.raw`\/(?<=(?:[=([,:!&|?>]|return)\s{0,80}\/)(?!>)(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\\n[]){1,500}\/`
const OTHER = String.raw`\.?\d(?:[eE][+-]\d|\.(?!\.)|\w)*|[\p{L}\p{N}_$]+|[=!<>]=+|=>|\+\+|--|&&|\|\||\?\.|\.{3}|\S`
const tokenPattern = (...parts: string[]) => new RegExp([...parts, OTHER].join('|'), 'gu')

interface Style {
  files: RegExp
  token: RegExp
  /** `'a'` is the same as `"a"`. */
  hasFreeQuotes?: boolean
  /** `(a,)` is not the same as `(a)`. */
  hasTuples?: boolean
  /** Semicolons are optional, and `1.0` is the same as `1`. */
  isScript?: boolean
  keepsNumbers?: boolean
  /** How deeply a line is indented says what the line belongs to. */
  hasBlocksByIndent?: boolean
}

const STYLES: Style[] = [
  {
    files: /\.(?:[cm]?[jt]sx?|vue|svelte)$/i,
    // The apostrophe in JSX's text begins no string.
    token: tokenPattern(COMMENT, String.raw`\p{L}+'\p{L}{1,2}\b(?!')`, STRING, template(3), REGEX),
    hasFreeQuotes: true,
    isScript: true,
  },
  {
    files: /\.(?:s?css|less)$/i,
    // The selector `.a.b` is not `.a .b`.
    token: tokenPattern(
      COMMENT,
      STRING,
      String.raw`#[\da-fA-F]{3,8}\b(?=[^{};]{0,200}[;}])|\w+(?:[.#][a-zA-Z]\w*)+`,
    ),
    hasFreeQuotes: true,
    isScript: true,
  },
  // In YAML, 1.10 is often a version.
  {
    files: /\.ya?ml$/i,
    token: tokenPattern('# .*', STRING),
    hasFreeQuotes: true,
    keepsNumbers: true,
    hasBlocksByIndent: true,
  },
  {
    files: /\.pyi?$/i,
    token: tokenPattern('#.*', `"""[^]*?"""|'''[^]*?'''`, STRING),
    hasFreeQuotes: true,
    hasTuples: true,
    hasBlocksByIndent: true,
  },
  {
    files: /\.(?:rs|go|java|kts?|cs|swift|dart|php|[ch](?:pp)?|jsonc?)$/i,
    token: tokenPattern(COMMENT, String.raw`"(?:\\.|[^"\\\n])*"|'\\?.'`),
    hasTuples: true,
  },
]

const CLOSER = /^[)\]}]$/
const BEFORE_VALUE = /^(?:return|throw|=>|\.{3}|[=([{,?:])$/
/** Stands for the `)` of an `if`, `for` or `while`. A semicolon after that one is an empty body. */
const END_OF_HEAD = ') then'
const COMMENT_START = /^(?:\/[/*]|# )/

const withoutBlanks = (text: string): string => text.replace(/\s+/g, '')
const wordsOf = (text: string): string => text.toLowerCase().replace(/[^a-z]+/g, '')

/** A pair of brackets. `lead` is the token before them, and `at` the opener's place among the tokens kept. */
interface Brackets {
  lead: string
  opener: string
  at: number
  hasComma?: boolean
  /** They hold an operator that binds less tightly than `&&`. */
  isLoose?: boolean
}

/** Where a token stands. `brackets` are those around the token, or those that it closes. */
interface Place {
  previous: string
  next: string
  endsLine: boolean
  brackets?: Brackets
}

function spelling(token: string, { previous, next, endsLine }: Place, style: Style): string {
  if (token === 'return' && (endsLine || /^[;}]?$/.test(next))) return 'return;'
  if (/^(?:#[\da-f]+$|\.?\d)/i.test(token) && !style.keepsNumbers)
    return style.isScript ? withPlainNumbers(token).replace(/\.(?!\d)/, '') : withPlainNumbers(token)
  const isQuotedKey = next === ':' && /^[{,]$/.test(previous) && /^["']\w+["']$/.test(token)
  if (isQuotedKey && style.isScript) return token.slice(1, -1)
  const inside = style.hasFreeQuotes ? /^("{3}|'{3}|["'])([^]*)\1$/.exec(token)?.[2] : undefined
  const plain =
    inside !== undefined
      ? `"${inside.replace(/\\(['"])|(\\\\)/g, '$1$2')}"`
      : token.startsWith('`')
        ? token.replace(EMBEDDED, (code) => tokensOf(code, style))
        : token
  // Formatters indent the code and the prose in strings of several lines.
  return plain.includes('\n') ? withoutBlanks(plain) : plain
}

/** A trailing comma, a semicolon that only ends a statement, or the bar before a wrapped union's first type. */
function isIdleSign(token: string, { previous, next, brackets }: Place, style: Style): boolean {
  if (token === ',') {
    const isCall =
      /[\w)\]>!]$/.test(brackets?.lead ?? '') && !/^(?:return|in|yield)$/.test(brackets?.lead ?? '')
    const makesTuple = style.hasTuples && brackets?.opener === '(' && !brackets.hasComma && !isCall
    return CLOSER.test(next) && !/^[,[]$/.test(previous) && !makesTuple
  }
  if (!style.isScript) return false
  if (token === '|') return /^(?:as|<)$/.test(previous) || BEFORE_VALUE.test(previous)
  const wouldJoin = /^[([`+/-]/.test(next) && !/^[{}]?$/.test(previous)
  return token === ';' && brackets?.opener !== '(' && !wouldJoin && previous !== END_OF_HEAD
}

/**
 * Parentheses around a whole value, a lone parameter, JSX, or an operand of `&&` or `||` that needs none.
 * `first` is the first of `count` tokens in them.
 */
function areIdleParentheses(
  { previous, next, endsLine, brackets }: Place,
  count: number,
  first = '',
): boolean {
  if (!brackets || brackets.hasComma || count === 0 || first === '{') return false
  const endsValue = /^[;,:)\]}]?$/.test(next) || (endsLine && /^[\p{L}_$]/u.test(next))
  const isJsx = first === '<' && previous === '>'
  const isOperand = (sign: string) => !brackets.isLoose && /^(?:&&|\|\|)$/.test(sign)
  const isWhole =
    (BEFORE_VALUE.test(brackets.lead) || isOperand(brackets.lead)) && (endsValue || isOperand(next))
  return isWhole || (next === '=>' && count === 1) || isJsx
}

/** Gives the depth of each line that it is shown in turn, however wide one level of indentation is. */
function depthFinder(): (indent: number) => number {
  const levels: number[] = []
  return (indent) => {
    while ((levels.at(-1) ?? -1) >= indent) levels.pop()
    return levels.push(indent)
  }
}

function tokensOf(text: string, style: Style): string {
  const [code, comments, kept, open]: [RegExpExecArray[], string[], string[], Brackets[]] = [[], [], [], []]
  const depthOf = depthFinder()
  let [words, startsLine] = [0, true]
  // A formatter moves a comment past signs, but never past a word.
  for (const match of text.matchAll(style.token)) {
    if (COMMENT_START.test(match[0])) comments.push(`${words} ${withoutBlanks(match[0])}`)
    else {
      code.push(match)
      if (/\w/.test(match[0])) words++
    }
  }
  for (const [at, { 0: token, index }] of code.entries()) {
    const [brackets, following] = [CLOSER.test(token) ? open.pop() : open.at(-1), code[at + 1]]
    if (style.hasBlocksByIndent && startsLine && !brackets && !/^[[{]$/.test(token)) {
      // YAML's `- ` may stand under its key or further in, so it counts as indentation.
      const indent = index - text.lastIndexOf('\n', index) + Number(token === '-')
      kept.push(`depth ${depthOf(indent)}`)
    }
    const endsLine = (startsLine = text.slice(index + token.length, following?.index).includes('\n'))
    const place = { previous: kept.at(-1) ?? '', next: following?.[0] ?? '', endsLine, brackets }
    if (isIdleSign(token, place, style)) continue
    if (/^[([{]$/.test(token)) open.push({ lead: place.previous, opener: token, at: kept.length })
    if (token === ',' && brackets) brackets.hasComma = true
    if (/^(?:\|\||\?|=>?|yield)$/.test(token) && brackets) brackets.isLoose = true
    if (token !== ')' || !brackets) kept.push(spelling(token, place, style))
    else if (areIdleParentheses(place, kept.length - brackets.at - 1, kept[brackets.at + 1])) {
      kept.splice(brackets.at, 1)
      const outer = open.at(-1)
      if (outer) outer.isLoose ||= brackets.isLoose
    } else kept.push(/^(?:if|for|while)$/.test(brackets.lead) ? END_OF_HEAD : token)
  }
  return [...kept, ...comments].join('\0')
}

/** In a language that we do not know, only white space is taken to be a formatter's. */
export function isReformat({
  before,
  text,
  paths,
}: {
  before?: string
  text?: string
  paths: readonly string[]
}): boolean {
  if (before === undefined || text === undefined) return false
  const style = STYLES.find(({ files }) => files.test(paths[0] ?? ''))
  if (!style) return withoutBlanks(before) === withoutBlanks(text)
  // Most changes alter some word, which is far quicker to see.
  return wordsOf(before) === wordsOf(text) && tokensOf(before, style) === tokensOf(text, style)
}
