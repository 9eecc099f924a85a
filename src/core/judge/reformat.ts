/**
 * Tells a formatter's work from a change of meaning. Both texts are split into tokens, and the tokens that a
 * formatter may add, drop or respell in that language are evened out. In doubt, a change is no reformat.
 */
import { lazily } from '../on-demand.ts'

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
/** A string that may run over several lines. One that is never closed ends with the text. */
const LONG_STRING = String.raw`(?<!\\)"(?:\\[^]|[^"\\])*"?`
const LONG_SINGLE = String.raw`(?<![\\\w])'(?:\\[^]|[^'\\])*'?`
const TRIPLE = `"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`
const RAW = String.raw`\x60[^\x60]*\x60|\bb?r(?<hashes>#*)"[^]*?(?:"\k<hashes>|$)|\bR"(?<fence>\w*)\([^]*?(?:\)\k<fence>"|$)|@"(?:""|[^"])*"?`
const HEREDOC = String.raw`<<[<~-]?(?: (?=["'A-Z]))?["']?(?<end>[A-Za-z_]\w*\b)[^]*?(?:\n[ \t]*\k<end>\b|$)`
/** These patterns are slow to make, and a run needs few of them. */
const tokenPattern = (...parts: string[]) => lazily(() => new RegExp([...parts, OTHER].join('|'), 'gu'))

interface Style {
  files: RegExp
  token(): RegExp
  /** `'a'` is the same as `"a"`. */
  hasFreeQuotes?: boolean
  /** `(a,)` is not the same as `(a)`. */
  hasTuples?: boolean
  /** Semicolons are optional, and `1.0` is the same as `1`. */
  isScript?: boolean
  keepsNumbers?: boolean
  /** How deeply a line is indented says what the line belongs to. */
  hasBlocksByIndent?: boolean
  /** A line break ends a statement, unless it is in brackets or after a comma. */
  keepsLines?: boolean
  /** Gives a token of several lines without the white space that a formatter may change in it. */
  loosen?: (token: string, place: Place) => string
}

const withoutBlanks = (text: string): string => text.replace(/\s+/g, '')

const STYLES: Style[] = [
  {
    files: /\.(?:[cm]?[jt]sx?|vue|svelte|html?)$/i,
    // The apostrophe in JSX's text begins no string.
    token: tokenPattern(COMMENT, String.raw`\p{L}+'\p{L}{1,2}\b(?!')`, STRING, template(3), REGEX),
    hasFreeQuotes: true,
    isScript: true,
    // Prettier formats the CSS, HTML and GraphQL in tagged templates.
    loosen: (token, { previous }) =>
      /^(?!return$|raw$)[\w)>]+$/.test(previous) ? withoutBlanks(token) : token,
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
    token: tokenPattern(
      '#.*',
      String.raw`[|>](?<=[:-] .)[+-]?\n+(?<indent> +).*(?:\n+\k<indent>.*)*`,
      STRING,
      // Quotes in the middle of a value belong to the value.
      String.raw`[^\s,[\]{}]+(?:(?<=\w) +["'].*)?`,
    ),
    // A block of text may move sideways as a whole.
    loosen: (token) => token.replaceAll(/\n +/.exec(token)?.[0] ?? '\n', '\n').trimEnd(),
    hasFreeQuotes: true,
    keepsNumbers: true,
    hasBlocksByIndent: true,
  },
  {
    files: /\.pyi?$/i,
    token: tokenPattern('#.*', TRIPLE, STRING),
    // Black indents docstrings.
    loosen: (token, { previous }) => (previous.startsWith('depth ') ? withoutBlanks(token) : token),
    hasFreeQuotes: true,
    hasTuples: true,
    hasBlocksByIndent: true,
  },
  {
    files: /\.(?:rs|go|java|kts?|cs|swift|[ch](?:pp)?|cc|cxx|hh|jsonc?|proto|zig)$/i,
    token: tokenPattern(COMMENT, String.raw`#define(?:\\\n|.)*|'\\?.'`, TRIPLE, RAW, LONG_STRING),
    hasTuples: true,
  },
  {
    files: /\.(?:dart|php|graphql|gql|prisma)$/i,
    token: tokenPattern(COMMENT, '(?:#|--) .*', HEREDOC, TRIPLE, LONG_STRING, LONG_SINGLE),
    hasTuples: true,
  },
  {
    files: /\.sql$/i,
    token: tokenPattern(COMMENT, '(?:# |--).*', LONG_STRING, LONG_SINGLE),
    hasTuples: true,
  },
  {
    files: /\.(?:rb|lua|toml|tf|hcl|exs?)$/i,
    token: tokenPattern(
      '(?:#|--) .*',
      String.raw`\[\[[^]*?(?:\]\]|$)`,
      HEREDOC,
      TRIPLE,
      LONG_STRING,
      LONG_SINGLE,
      REGEX,
    ),
    keepsNumbers: true,
    keepsLines: true,
  },
]

/**
 * In any other language, only the width of a gap and blank lines are taken to be a formatter's. Each match is a word,
 * and the line break and indentation before the word.
 */
const WORD = new RegExp(
  String.raw`(?:\\\n[ \t]*|\n(?<indent>[ \t]*))?(?<word>(?:${HEREDOC}|\x60{3}[^]*?(?:\x60{3}|$)|${LONG_STRING}|${LONG_SINGLE}|\\ |(?!\\\n)\S)+)`,
  'g',
)
const IGNORES_INDENT = /\.(?:(?:ba|z)?sh|ps1|xml|svg|mod)$|(?:^|[\\/])Dockerfile$/i
const MARKDOWN = /\.(?:mdx?|markdown)$/i

const CLOSER = /^[)\]}]$/
const BEFORE_VALUE = /^(?:return|throw|=>|\.{3}|[=([{,?:])$/
/** Stands for the `)` of an `if`, `for` or `while`. A semicolon after that one is an empty body. */
const END_OF_HEAD = ') then'
/** Go's directives are left among the code, since a space would make a plain comment of one. */
const COMMENT_START = /^(?:\/\*|\/\/(?!go:)|# )/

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

function spelling(token: string, place: Place, style: Style): string {
  const { previous, next, endsLine } = place
  if (token === 'return' && (endsLine || /^[;}]?$/.test(next))) return 'return;'
  if (/^(?:#[\da-f]+$|\.?\d)/i.test(token) && !style.keepsNumbers)
    return style.isScript ? withPlainNumbers(token).replace(/\.(?!\d)/, '') : withPlainNumbers(token)
  const isQuotedKey = next === ':' && /^[{,]$/.test(previous) && /^["']\w+["']$/.test(token)
  if (isQuotedKey && style.isScript) return token.slice(1, -1)
  const inside = style.hasFreeQuotes ? /^("{3}|'{3}|["'])([^]*)\1$/.exec(token)?.[2] : undefined
  const plain =
    inside !== undefined
      ? `"${inside.replace(/\\(['"])|(\\\\)/g, '$1$2')}"`
      : token.startsWith('`') && style.isScript
        ? token.replace(EMBEDDED, (code) => tokensOf(code, style))
        : token
  return plain.includes('\n') && style.loosen ? style.loosen(plain, place) : plain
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
  for (const match of text.matchAll(style.token())) {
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
    if (
      style.keepsLines &&
      startsLine &&
      (brackets?.opener ?? '{') === '{' &&
      !/^[,{]$/.test(kept.at(-1) ?? '') &&
      token !== '}'
    )
      kept.push('\n')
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

function wordsAndLinesOf(text: string, path: string): string {
  const [depthOf, ignoresIndent, isMarkdown] = [depthFinder(), IGNORES_INDENT.test(path), MARKDOWN.test(path)]
  return Array.from(`\n${text}`.matchAll(WORD), ({ groups: { indent, word = '' } = {} }) => {
    // A paragraph of Markdown may be wrapped before any word.
    if (indent === undefined || (isMarkdown && /^\p{L}/u.test(word))) return word
    // A line of a Makefile's recipe must start with a tab.
    return ignoresIndent ? `\n${word}` : `\n${indent.startsWith('\t')} ${depthOf(indent.length)} ${word}`
  }).join(' ')
}

/** Two texts of a file that differ only by a formatter's work have the same form. */
export function formOf(text: string, path: string): string {
  const style = STYLES.find(({ files }) => files.test(path))
  try {
    return style ? tokensOf(text, style) : wordsAndLinesOf(text, path)
  } catch {
    // A token of several megabytes overflows the stack of the regex engine.
    return text
  }
}

export function isReformat(change: { before?: string; text?: string; paths: readonly string[] }): boolean {
  const [before, text] = [change.before, change.text].map((one) => one?.replace(/^\uFEFF|\r(?=\n)/g, ''))
  // Most changes alter some word, which is far quicker to see.
  if (before === undefined || text === undefined || wordsOf(before) !== wordsOf(text)) return false
  const [path = ''] = change.paths
  return formOf(before, path) === formOf(text, path)
}
