/**
 * PowerShell's syntax, as far as it decides which commands run and with which words. Any text gives a tree.
 *
 * The tree-sitter grammar for PowerShell does not serve: it fails on lines as common as `npm test -- --run` and
 * `git log --format=%H`, and needs either a native addon or WebAssembly that loads asynchronously.
 */
import type { Span } from '../../events/event.ts'
import { lazily } from '../../on-demand.ts'

export type Term = Span &
  (
    | { type: 'text'; parts: (string | Term)[]; quotes: 'none' | 'plain' | 'here' }
    | { type: 'variable' | 'type'; name: string }
    /** A group runs where it stands, as `(…)`, `$(…)` and `@(…)` do. A block runs when something calls it. */
    | { type: 'group' | 'block'; body: Statement[] }
    /** A step without a name is an index, and one with `args` is a call. */
    | { type: 'access'; target: Term; steps: { name?: string; args?: Term[]; end: number }[] }
    /** A list is an operation whose operators are commas. */
    | { type: 'operation'; terms: Term[]; operators: string[] }
  )

export interface Stage extends Span {
  /** Whether the stage is a command. If not, its one term is an expression. */
  isCommand: boolean
  terms: Term[]
  redirects: { operator: string; file: Term }[]
}

export type Statement =
  | { type: 'chain'; links: { joiner?: string; stages: Stage[] }[]; isBackground: boolean }
  | { type: 'assignment'; target: Term; operator: string; value: Statement }
  | { type: 'if'; clauses: { condition?: Term; body: Statement[] }[] }
  | { type: 'foreach'; name: string; source: Statement[]; body: Statement[] }
  /** Any other statement that starts with a keyword. */
  | { type: 'keyword'; keyword: string; terms: Term[]; span: Span }

/** Brackets that are nested deeper than this are passed over, and their contents are read as if they stood outside. */
const MAX_DEPTH = 100

const BLANKS = /(?:[^\S\n]+|`\r?\n|<#[^]*?(?:#>|$)|#.*)/y
const variablePattern = lazily(
  () => /\$(?:\{([^{}]*)\}|((?:\w+:(?=\w))?[\p{L}\p{N}_][\p{L}\p{N}_?]*|[?$^]))/uy,
)
const TYPE = /\[([A-Za-z][\w.]*(?:\[[\w.,[\] ]{0,200}\])?)\]/y
const NUMBER = /(?:0x[\da-f]+|\d+(?:\.\d+)?)(?:[kmgt]b)?(?=[\s;|&(){},+*/%\]-]|\.\.|$)/iy
const STARTS_EXPRESSION = /[$'"([{!,+]|@[({'"]|-(?:not|join|split|\d)/iy
const OPERATOR = /-[a-z]+|\.\.|\?\?(?!=)|\+\+|--|[-+*/%](?!=)|[,!?:]/iy
const REDIRECT = /[1-6*]?>(?:&[12]|>)?/y
const KEYWORD =
  /(?:if|foreach|for|while|do|until|switch|try|catch|finally|trap|function|filter|class|enum|using|param|begin|process|end|exit|return|throw|break|continue)(?=[\s;({})]|$)/iy
const ESCAPES: Record<string, string> = {
  0: '\0',
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
}

/** PowerShell takes typographic quotes and dashes for the plain ones. */
const withPlainMarks = (text: string): string =>
  text.replace(/[‘-‛]/g, "'").replace(/[“-„]/g, '"').replace(/[–-―]/g, '-')

class Reader {
  private at = 0
  private depth = 0
  private readonly source: string
  /**
   * The source with plain quotes and dashes, from which the syntax is read. Texts are cut from `source`, at the same
   * positions.
   */
  private readonly marks: string

  constructor(source: string) {
    this.source = source
    this.marks = withPlainMarks(source)
  }

  statements(closer?: string): Statement[] {
    const body: Statement[] = []
    while (this.skipLines()) {
      if (closer && this.take(closer)) break
      const start = this.at
      if (!this.sees(/[;)}]/y)) body.push(this.statement())
      if (this.at === start) this.at++
    }
    return body
  }

  private sees(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at
    return pattern.exec(this.marks)
  }

  private take(wanted: RegExp | string): string | undefined {
    const found =
      typeof wanted === 'string' ? this.marks.startsWith(wanted, this.at) && wanted : this.sees(wanted)?.[0]
    if (found) this.at += found.length
    return found || undefined
  }

  private takeText(pattern: RegExp): string | undefined {
    const start = this.at
    return this.take(pattern) && this.source.slice(start, this.at)
  }

  /** `skipBlanks` and `skipLines` both say whether any text is left. */
  private skipBlanks(): boolean {
    while (this.take(BLANKS));
    return this.at < this.marks.length
  }

  private skipLines(): boolean {
    while (this.skipBlanks() && this.take('\n'));
    return this.at < this.marks.length
  }

  /** Takes `wanted` even if it is on a later line. If it is not next, the position stays as it was. */
  private takeAhead(wanted: RegExp | string): string | undefined {
    const start = this.at
    this.skipLines()
    const found = this.take(wanted)
    if (!found) this.at = start
    return found
  }

  private nested<T>(read: () => T[]): T[] {
    if (this.depth >= MAX_DEPTH) return []
    this.depth++
    const found = read()
    this.depth--
    return found
  }

  private body(opener: '(' | '{'): Statement[] {
    return this.takeAhead(opener) ? this.nested(() => this.statements(opener === '(' ? ')' : '}')) : []
  }

  private statement(): Statement {
    this.take(/:\w+[ \t]+/y)
    const start = this.at
    const keyword = this.take(KEYWORD)?.toLowerCase()
    if (keyword === 'if') return this.conditional()
    if (keyword === 'foreach' && this.takeAhead('(')) {
      const name = /\w+/.exec(this.takeAhead(/\$\w+\s+in\b/iy) ?? '')?.[0] ?? ''
      return { type: 'foreach', name, source: this.nested(() => this.statements(')')), body: this.body('{') }
    }
    if (keyword) {
      const terms = this.termsAfter(keyword)
      return { type: 'keyword', keyword, terms, span: { start, end: this.at } }
    }
    const first = this.stage()
    const [target] = first.terms
    const operator = !first.isCommand && target && this.take(/(?:[-+*/%]|\?\?)?=/y)
    const [value] = operator && this.skipLines() ? this.nested(() => [this.statement()]) : []
    return target && operator && value ? { type: 'assignment', target, operator, value } : this.chain(first)
  }

  private conditional(): Statement {
    const clauses = []
    do {
      this.skipLines()
      clauses.push({ condition: this.primary(), body: this.body('{') })
    } while (this.takeAhead(/elseif\b/iy))
    if (this.takeAhead(/else(?![\w-])/iy)) clauses.push({ body: this.body('{') })
    return { type: 'if', clauses }
  }

  private termsAfter(keyword: string): Term[] {
    if (/^(?:exit|return|throw)$/.test(keyword)) {
      const start = this.at
      const isBare = !this.skipBlanks() || this.sees(/[\n;)}]/y)
      const body = isBare ? [] : this.nested(() => [this.statement()])
      return isBare ? [] : [{ type: 'group', body, start, end: this.at }]
    }
    const terms: Term[] = []
    while (this.skipBlanks() && !this.sees(/[\n;|&)}{]/y)) {
      terms.push(this.argument())
      if (terms.at(-1)?.type === 'group') break
    }
    if (/^(?:break|continue|using|param|until)$/.test(keyword) || !this.takeAhead('{')) return terms
    const start = this.at - 1
    // These bodies hold labels or members, which are no commands.
    if (/^(?:switch|class|enum)$/.test(keyword))
      return [...terms, ...this.termsUpTo('}', () => this.argument())]
    return [...terms, { type: 'block', body: this.nested(() => this.statements('}')), start, end: this.at }]
  }

  private termsUpTo(closer: string, read: () => Term | undefined): Term[] {
    return this.nested(() => {
      const terms: Term[] = []
      while (this.skipLines() && !this.take(closer)) {
        const start = this.at
        const term = this.sees(/[;,]/y) ? undefined : read()
        if (term) terms.push(term)
        if (this.at === start) this.at++
      }
      return terms
    })
  }

  private chain(first: Stage): Statement {
    let stages = [first]
    const links: { joiner?: string; stages: Stage[] }[] = [{ stages }]
    for (let joiner; (joiner = this.take(/&&|\|\|/y) ?? this.takeAhead(/\|(?!\|)/y));) {
      if (joiner !== '|') links.push({ joiner, stages: (stages = []) })
      this.skipLines()
      stages.push(this.stage())
    }
    return { type: 'chain', links, isBackground: !!this.take('&') }
  }

  private stage(): Stage {
    const isCalled = this.sees(/&(?!&)|\.(?=[\s$'"({])/y)
    const isCommand = !!isCalled || !(this.sees(STARTS_EXPRESSION) ?? this.sees(NUMBER))
    const stage: Stage = { isCommand, terms: [], redirects: [], start: this.at, end: this.at }
    if (isCalled) this.at++
    if (!isCommand) stage.terms.push(this.expression())
    stage.end = this.at
    while (this.skipBlanks() && !this.sees(/[\n;|&)}]/y)) {
      const operator = this.take(REDIRECT)
      if (operator) {
        if (!operator.includes('&') && this.skipBlanks() && !this.sees(/[\n;|&)}]/y))
          stage.redirects.push({ operator, file: this.argument() })
      } else if (!isCommand) break
      else if (this.take(/--%(?=\s)/y)) stage.terms = stage.terms.concat(this.verbatim())
      else stage.terms.push(this.list())
      stage.end = this.at
    }
    return stage
  }

  /** After `--%`, the rest of the stage goes to the program as it is. */
  private verbatim(): Term[] {
    const from = this.at
    return Array.from((this.takeText(/[^\n|]+/y) ?? '').matchAll(/(?:"[^"]*"|\S)+/g), (word) => ({
      type: 'text',
      parts: [word[0].replaceAll('"', '')],
      quotes: 'plain',
      start: from + word.index,
      end: from + word.index + word[0].length,
    }))
  }

  private list(): Term {
    const first = this.argument()
    const terms = [first]
    while (this.take(/[ \t]*,/y) && this.skipLines() && !this.sees(/[;|&)}]/y)) terms.push(this.argument())
    const operators = terms.slice(1).map(() => ',')
    return terms.length > 1
      ? { type: 'operation', terms, operators, start: first.start, end: this.at }
      : first
  }

  /** Reads one argument. It always takes at least one character, so that a loop over arguments ends. */
  private argument(): Term {
    const start = this.at
    // In `-Path:$file`, the value is an argument like any other.
    if (this.take(/-[a-z]+:(?=[$'"(@])/iy))
      return {
        type: 'text',
        parts: [this.marks.slice(start, this.at), this.argument()],
        quotes: 'none',
        start,
        end: this.at,
      }
    const splatted = this.take(/@\w+(?=[\s;|&)}]|$)/y)
    if (splatted) return { type: 'variable', name: splatted.slice(1), start, end: this.at }
    const primary = this.sees(/\[/y) ? undefined : this.primary()
    const term = primary && this.accessed(primary)
    // `$HOME\notes` is one word.
    if (term && (term.type !== 'variable' || this.sees(/[\s;|&(){},>]|$/y))) return term
    const parts: (string | Term)[] = term ? [term] : []
    for (let part; (part = this.quoted() ?? this.expansion() ?? this.takeText(/[^\s;|&(){},'"`$]+|\$/y));)
      parts.push(part)
    if (this.at === start) this.at++
    return { type: 'text', parts, quotes: 'none', start, end: this.at }
  }

  /** An escape, a variable or a subexpression inside a word or a string. */
  private expansion(): string | Term | undefined {
    const code = this.take(/`u\{[\da-f]{1,5}\}/iy)
    if (code) return String.fromCodePoint(parseInt(code.slice(3), 16))
    const escaped = this.takeText(/`[^\r\n]/y)?.slice(1)
    if (escaped) return ESCAPES[escaped] ?? escaped
    return this.sees(/\$/y) ? this.primary() : undefined
  }

  private quoted(): Term | undefined {
    const start = this.at
    const opener = this.take(/@['"][ \t]*\r?\n|['"]/y)
    if (!opener) return undefined
    const [isHere, quote] = [opener.length > 1, opener.includes('"') ? '"' : "'"]
    const parts: (string | Term)[] = []
    const isEmpty = isHere && this.take(`${quote}@`)
    const closer = isHere ? new RegExp(`\\r?\\n${quote}@`, 'y') : quote
    while (!isEmpty && this.at < this.marks.length) {
      if (!isHere && this.take(quote + quote)) parts.push(this.source.charAt(this.at - 1))
      else if (this.take(closer)) break
      else parts.push((quote === '"' && this.expansion()) || (this.takeText(/[^'"`$\r\n]+|[^]/y) ?? ''))
    }
    return { type: 'text', parts, quotes: isHere ? 'here' : 'plain', start, end: this.at }
  }

  private primary(): Term | undefined {
    const start = this.at
    const named = this.sees(variablePattern()) ?? this.sees(TYPE)
    if (named) {
      this.at += named[0].length
      const type = named[0].startsWith('$') ? 'variable' : 'type'
      return { type, name: named[1] ?? named[2] ?? '', start, end: this.at }
    }
    // An attribute, such as `[Parameter(Mandatory)]`, stands where a type could.
    if (this.take(/\[[\w.]+ *\(/y)) {
      this.termsUpTo(')', () => this.argument())
      this.take(']')
      return { type: 'type', name: '', start, end: this.at }
    }
    const opener = this.take(/[$@]?\(|@?\{/y)
    if (!opener) return this.quoted()
    if (opener === '@{') {
      const terms = this.termsUpTo('}', () => this.entry())
      return { type: 'operation', terms, operators: [opener], start, end: this.at }
    }
    const body = this.nested(() => this.statements(opener === '{' ? '}' : ')'))
    return { type: opener === '{' ? 'block' : 'group', body, start, end: this.at }
  }

  /** The value of a hash table's entry. */
  private entry(): Term | undefined {
    const start = this.at
    if (!this.primary()) this.take(/[^\s=;}]+/y)
    if (!this.takeAhead('=') || !this.skipLines()) return undefined
    return { type: 'group', body: [this.statement()], start, end: this.at }
  }

  private accessed(target: Term): Term {
    const steps = []
    for (
      let step;
      (step = this.take(
        target.type === 'type' && steps.length === 0
          ? /::\w+/y
          : /(?:\??\.|::)(?:[a-z_]\w*|\$\w+|'[^'\n]*'|"[^"\n]*")|\[/iy,
      ));
    ) {
      const closer = step === '[' ? ']' : this.take('(') && ')'
      const args = closer ? this.termsUpTo(closer, () => this.expression(false)) : undefined
      steps.push({ name: /\w+/.exec(step)?.[0], args, end: this.at })
    }
    return steps.length > 0 ? { type: 'access', target, steps, start: target.start, end: this.at } : target
  }

  /** Precedence is not read, since only lists and sums of texts are ever worked out. */
  private expression(takesCommas = true): Term {
    const [start, terms, operators]: [number, Term[], string[]] = [this.at, [], []]
    let [end, wantsTerm] = [start, true]
    while (this.skipBlanks() && (takesCommas || !this.sees(/,/y))) {
      const from = this.at
      const number = wantsTerm && this.take(NUMBER)
      const primary: Term | undefined = number
        ? { type: 'text', parts: [number], quotes: 'plain', start: from, end: this.at }
        : wantsTerm
          ? this.primary()
          : undefined
      const term: Term | undefined = primary && this.accessed(primary)
      const operator: string | undefined = term ? undefined : this.take(OPERATOR)
      if (term) terms.push(term)
      else if (operator) operators.push(operator.toLowerCase())
      else break
      end = this.at
      // A type before a term is a cast.
      wantsTerm = term ? term.type === 'type' : !/^(?:\+\+|--)$/.test(operator ?? '') || terms.length === 0
      if (operator && wantsTerm) this.skipLines()
    }
    this.at = end
    const [only] = terms
    return only && terms.length === 1 && operators.length === 0
      ? only
      : { type: 'operation', terms, operators, start, end }
  }
}

export const statementsIn = (source: string): Statement[] => new Reader(source).statements()
