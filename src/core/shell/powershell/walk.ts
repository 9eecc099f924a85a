/** Walks PowerShell's statements, works out the values that the line settles, and adds each command to a `Walk`. */
import type { Span } from '../../events/event.ts'
import { baseName, type Command, has, type Redirect, type Word } from '../command.ts'
import { after, type ShellContext, MAX_SUCCEEDED, type Walker } from '../context.ts'
import { exportedValue, withUnset } from '../environment.ts'
import { programNamed } from '../programs/index.ts'
import { declare } from '../state.ts'
import { readCmdlet, readMethod } from './binding.ts'
import { type Argument, type Item, textOfItems, withSlashes } from './items.ts'
import { type Stage, type Statement, statementsIn, type Term } from './syntax.ts'

/** How many rounds of loops are followed in one script, each with its own value. A long script gets fewer. */
const MAX_ROUNDS = 64
/** A value with more items or characters than these limits is treated as unknown. */
const MAX_ITEMS = 1000
const MAX_LENGTH = 1 << 20

/** Conditions, without their blanks, that ask whether the last command or the last program has succeeded. */
const SUCCESS = /^(?:\$\?(?:-eq\$true)?|\$lastexitcode-eq0|0-eq\$lastexitcode|(?:!|-not)\$lastexitcode)$/
const FAILURE = /^(?:(?:!|-not)\$\?|\$\?-eq\$false|\$lastexitcode(?:-ne0)?|0-ne\$lastexitcode)$/
/** Methods and types that only work out a value. */
const PURE =
  /^\.(?:trim\w*|split|replace|substring|to\w+|contains\w*|(?:starts|ends)with|(?:last)?indexof|pad\w+|get(?:type|string|bytes)|where|foreach)$|^\[(?:math|string|regex|convert|datetime|guid|io\.path|text\.\w+)\]/i
const CONSTANTS = new Map<string, Item[]>([
  ['true', [{ value: 'True' }]],
  ['false', [{ value: 'False' }]],
  ['home', [{ value: '$HOME', isOpen: true }]],
  ['pwd', [{ value: '$PWD', isOpen: true }]],
  ['env:home', [{ value: '$env:HOME', isOpen: true }]],
  ['env:userprofile', [{ value: '$env:USERPROFILE', isOpen: true }]],
])

/** What a statement comes to: its objects if they are known, and the commands that decide whether it succeeds. */
interface Outcome {
  items?: Item[]
  decisive: Command[]
  /**
   * The commands that have succeeded if `$?` is true after the statement, where those are more than the decisive
   * ones.
   */
  proven?: Command[]
  /** The commands that have succeeded if the script goes on past the statement. */
  guarded?: Command[]
}

const keyOf = (name: string): string => name.toLowerCase().replace(/^(?:script|global|local):/, '')

const leaves = (body: Statement[]): boolean =>
  body.some((one) => one.type === 'keyword' && /^(?:exit|throw|return)$/.test(one.keyword))

const asWord = ({ value, isOpen, span, pattern, globOptions }: Item): Word => ({
  value,
  isOpen,
  span,
  pattern,
  globOptions,
})

function joined(items: Item[], between: string): Item | undefined {
  if (items.reduce((sum, { value }) => sum + value.length + between.length, 0) > MAX_LENGTH) return undefined
  return {
    value: items.map(({ value }) => value).join(between),
    isOpen: items.some(({ isOpen, pattern }) => isOpen || pattern),
  }
}

class Script {
  private readonly walk: Walker
  private readonly source: string
  /** .NET takes paths from where the process began, whatever `Set-Location` has done since. */
  private readonly startFolder?: string
  /**
   * The variables whose values are known. Found files hold only while the shell is in the `folder` where they were
   * found.
   */
  private variables = new Map<string, { items: Item[]; folder?: string }>()
  /** The commands that have succeeded if `$?` is true, and if `$LASTEXITCODE` is 0. */
  private last: Command[] = []
  private lastProgram: Command[] = []
  private rounds = 0
  /** The script can end early with the status 0, so its success proves nothing about its commands. */
  mayLeaveQuietly = false

  constructor(walk: Walker, source: string, { shell }: ShellContext) {
    this.walk = walk
    this.source = source
    this.startFolder = shell.folder
  }

  list(body: Statement[], start: ShellContext): Outcome {
    let [context, decisive, items]: [ShellContext, Command[], Item[] | undefined] = [start, [], []]
    for (const statement of body) {
      const outcome = this.statement(statement, context)
      ;({ decisive } = outcome)
      this.last = outcome.proven ?? decisive
      context = after(context, outcome.guarded ?? [])
      items = items && outcome.items && items.length < MAX_ITEMS ? [...items, ...outcome.items] : undefined
    }
    return { items, decisive }
  }

  private statement(node: Statement, context: ShellContext): Outcome {
    switch (node.type) {
      case 'chain':
        return this.chain(node, node.isBackground ? { ...context, isBackground: true } : context)
      case 'assignment':
        return this.assignment(node, context)
      case 'if':
        return this.conditional(node, context)
      case 'foreach':
        this.loop(node.name, this.list(node.source, context).items, node.body, context)
        return { decisive: [] }
      case 'keyword':
        return this.keyword(node, context)
    }
  }

  /** Walks statements that may not run. Any variable that they set is unknown afterwards. */
  private perhaps(body: Statement[], context: ShellContext): Outcome {
    const [before, program] = [this.variables, this.lastProgram]
    this.variables = new Map(before.size > MAX_ITEMS ? [] : before)
    const outcome = this.list(body, context)
    for (const [name, value] of this.variables) if (before.get(name) !== value) this.variables.delete(name)
    if (this.lastProgram !== program) this.lastProgram = []
    return outcome
  }

  private loop(name: string, items: Item[] | undefined, body: Statement[], context: ShellContext): void {
    const isFollowed =
      items &&
      items.length > 0 &&
      this.rounds + items.length <= Math.min(MAX_ROUNDS, MAX_LENGTH / 4 / this.source.length)
    if (isFollowed) this.rounds += items.length
    for (const item of isFollowed ? items : [undefined]) {
      this.set(name, item && [item], context)
      this.perhaps(body, context)
    }
    this.set(name, undefined, context)
  }

  private set(name: string, items: Item[] | undefined, { shell }: ShellContext): void {
    const isKnown = items && items.length <= MAX_ITEMS && !items.some(({ isUnknown }) => isUnknown)
    if (isKnown) this.variables.set(keyOf(name), { items, folder: shell.folder })
    else this.variables.delete(keyOf(name))
  }

  private assignment(
    { target, operator, value }: Statement & { type: 'assignment' },
    context: ShellContext,
  ): Outcome {
    const first = this.walk.commands.length
    const { items, ...outcome } = this.statement(value, context)
    const targets = target.type === 'operation' ? target.terms : [target]
    const isPlain = operator === '=' && (target.type !== 'operation' || target.operators.length === 0)
    for (const term of targets) {
      if (term.type === 'access') this.value(term, context)
      const variable = term.type === 'access' ? term.target : term
      if (variable.type !== 'variable') continue
      const [, name] = /^env:(\w+)$/i.exec(variable.name) ?? []
      if (!name) {
        this.set(variable.name, isPlain && variable === term ? items : undefined, context)
        continue
      }
      const command = this.walk.commands[first]
      const written = command ? this.written(command.span) : `$env:${name}`
      const text = isPlain && items ? joined(items, ' ')?.value : written
      if (text && !/^\$null$/i.test(text)) declare([`${name}=${text}`], context.shell, true)
      else context.shell.environment = withUnset(context.shell.environment, [name])
    }
    return { ...outcome, items: [] }
  }

  private conditional({ clauses }: Statement & { type: 'if' }, context: ShellContext): Outcome {
    const [first, second] = clauses
    const { start = 0, end = 0 } = first?.condition ?? {}
    const asked =
      end - start > 80
        ? ''
        : this.written({ start, end })
            .toLowerCase()
            .replace(/[\s()]/g, '')
    const [last, proven] = [this.last, asked.includes('?') ? this.last : this.lastProgram]
    const [ifSuccess, ifFailure] = [SUCCESS.test(asked), FAILURE.test(asked)]
    const outcomes = clauses.map(({ condition, body }, at) => {
      const own = (at === 0 ? ifSuccess : ifFailure) ? after(context, proven) : context
      if (condition && (at > 0 || !(ifSuccess || ifFailure))) this.value(condition, own)
      return this.perhaps(body, { ...own, isChained: true })
    })
    const onFailure = ifFailure ? first : ifSuccess && !second?.condition ? second : undefined
    if (onFailure && leaves(onFailure.body)) {
      const onSuccess = outcomes[ifFailure ? 1 : 0]?.decisive ?? []
      return { decisive: [...proven, ...(clauses.length > 2 ? [] : onSuccess)], guarded: proven }
    }
    // A skipped block leaves `$?` false, so the statement is `&&` by another name.
    const isChain = ifSuccess && !second && proven.length > 0 && proven.every((one) => last.includes(one))
    return { decisive: isChain ? [...proven, ...(outcomes[0]?.decisive ?? [])].slice(-MAX_SUCCEEDED) : [] }
  }

  private keyword({ keyword, terms, span }: Statement & { type: 'keyword' }, context: ShellContext): Outcome {
    if (/^(?:function|filter|class)$/.test(keyword)) {
      const [outer, program] = [this.variables, this.lastProgram]
      ;[this.variables, this.last, this.lastProgram] = [new Map(), [], []]
      for (const term of terms) this.value(term, { ...context, shell: { ...context.shell } })
      ;[this.variables, this.lastProgram] = [outer, program]
      return { decisive: [] }
    }
    const program = this.lastProgram
    const [given] = terms.flatMap((term) =>
      keyword === 'try' && term.type === 'block'
        ? (this.list(term.body, context).items ?? [])
        : this.value(term, context),
    )
    if (keyword !== 'exit' && keyword !== 'return') return { decisive: [] }
    const passesOn = keyword === 'exit' && /^\$lastexitcode$/i.test(given?.value ?? '')
    this.mayLeaveQuietly ||= keyword === 'return' || !(passesOn || /^[1-9]/.test(given?.value ?? ''))
    if (keyword === 'exit')
      this.walk.add([{ value: 'exit' }, ...(given ? [asWord(given)] : [])], [], context.span ?? span, context)
    return { decisive: passesOn ? program : [] }
  }

  private chain({ links, isBackground }: Statement & { type: 'chain' }, context: ShellContext): Outcome {
    let outcome: Required<Pick<Outcome, 'decisive' | 'proven'>> & Outcome = { decisive: [], proven: [] }
    for (const { joiner, stages } of links) {
      const chained = joiner === '&&' ? after(context, outcome.proven) : context
      const own = this.pipeline(stages, joiner ? { ...chained, isChained: true } : context)
      const both = (a: Command[], b: Command[] = []) =>
        joiner === '||' ? [] : [...a, ...b].slice(-MAX_SUCCEEDED)
      if (joiner === '||') this.lastProgram = []
      outcome = {
        items: joiner ? undefined : own.items,
        decisive: both(outcome.decisive, own.decisive),
        proven: both(outcome.proven, own.proven),
      }
    }
    if (isBackground) this.lastProgram = []
    return isBackground ? { decisive: [] } : outcome
  }

  /**
   * `$?` is false if any stage fails. Only the last stage is decisive even so, because in Windows PowerShell a
   * program's `2>&1` can fail a pipeline in which all went well.
   */
  private pipeline(stages: Stage[], context: ShellContext): Outcome {
    const { commands } = this.walk
    const start = commands.length
    let [outcome, previous, proven]: [Outcome, Command[], Command[]] = [{ decisive: [] }, [], []]
    for (const [at, stage] of stages.entries()) {
      const first = commands.length
      const discardsOutput = context.discardsOutput && at === stages.length - 1
      const piped =
        at === 0 ? undefined : (outcome.items ?? [{ value: '$input', isOpen: true, isUnknown: true }])
      outcome = this.stage(stage, { ...context, discardsOutput }, piped)
      const added = commands.slice(first)
      if (stages.length > 1) for (const command of added) command.pipelineOrder = start
      for (const command of previous) if (command.next.length === 0) command.next = added
      previous = added
      // `Select-Object -First` stops the stages before it, whose status is then lost.
      const stops = outcome.decisive.some((one) => one.name === 'Select-Object' && has(one, '-first -index'))
      if (stops) this.lastProgram = []
      proven = stops ? [] : [...proven, ...outcome.decisive].slice(-MAX_SUCCEEDED)
    }
    return { ...outcome, proven }
  }

  /** Adds a command to the walk. The commands from the index `first` on are those substituted in its words. */
  private add(first: number, ...parts: Parameters<Walker['add']>): Command[] {
    const substituted = this.walk.commands.slice(first)
    const decisive = this.walk.add(...parts)
    const [command] = decisive
    if (command) command.isInPowerShell = true
    for (const one of substituted) one.outer ??= command
    return decisive
  }

  private redirectsOf({ redirects }: Stage, context: ShellContext): Redirect[] {
    return redirects.flatMap(({ operator, file }) =>
      this.value(file, context)
        .slice(0, 1)
        .map((item) => ({
          does: operator.endsWith('>>') ? 'append' : 'write',
          file: asWord(withSlashes(item)),
          takesOutput: /^[1*]?>/.test(operator),
        })),
    )
  }

  private stage(stage: Stage, context: ShellContext, piped?: Item[]): Outcome {
    const [head, ...terms] = stage.terms
    const span = context.span ?? { start: stage.start, end: stage.end }
    const first = this.walk.commands.length
    if (!head || !stage.isCommand || head.type === 'block') {
      const items =
        head && stage.isCommand && head.type === 'block'
          ? this.list(head.body, context).items
          : head && this.value(head, context)
      for (const term of terms) this.value(term, context)
      if (head?.type !== 'block')
        for (const command of this.walk.commands.slice(first)) command.endsBeforePipe = true
      const redirects = this.redirectsOf(stage, context)
      const program = { isReadOnly: () => true, prints: () => items && textOfItems(items, true) }
      if (redirects.some(({ takesOutput }) => takesOutput))
        for (const command of this.walk.commands.slice(first)) command.discardsOutput = true
      this.walk.add([], redirects, span, context, { name: '', program, options: [], operands: [], rest: [] })
      return { items: redirects.some(({ takesOutput }) => takesOutput) ? [] : items, decisive: [] }
    }
    const [program = { value: '' }] = this.value(head, context)
    // Windows finds a program by a name in any case.
    const lower = program.value.toLowerCase()
    const name = programNamed(baseName(lower)) ? lower : program.value
    const kind = readCmdlet(name, [])?.name ?? baseName(name)
    const isRemote =
      kind === 'Invoke-Command' && terms.some((term) => /^-(?:co|cn|se|ho)/i.test(this.written(term)))
    const around = isRemote ? { ...context, isElsewhere: true } : context
    const args = terms.map((term) => this.argument(term, kind, around, piped))
    const redirects = this.redirectsOf(stage, context)

    const call = readCmdlet(program.value, args, piped)
    const text = piped && textOfItems(piped, true)
    const input =
      text === undefined ? undefined : { value: text, isOpen: piped?.some(({ isOpen }) => isOpen) }
    const words = args.flatMap((argument, at) => this.wordsOf(argument, terms[at], !call))
    const decisive = this.add(
      first,
      [{ ...asWord(program), value: name }, ...words],
      redirects,
      span,
      { ...context, input },
      call,
    )
    const [command] = decisive
    if (!command) return { decisive }
    if (command.name === 'Set-Variable') this.variables.clear()
    // A script or a function need not set `$LASTEXITCODE`.
    if (!call) this.lastProgram = /\.ps1$/i.test(name) ? [] : decisive
    else if (command.inner.length > 0) this.lastProgram = []

    return {
      decisive,
      items: redirects.some(({ takesOutput }) => takesOutput) ? [] : call?.program.gives?.(command),
    }
  }

  /** `kind` is the cmdlet or the program that gets the argument. */
  private argument(term: Term, kind: string, context: ShellContext, piped?: Item[]): Argument {
    const span = context.span ? undefined : { start: term.start, end: term.end }
    if (term.type === 'block' && programNamed(kind)?.speaks === 'powershell')
      return { value: this.written(term).replace(/^\{|\}$/g, ''), span }
    if (term.type === 'block') {
      const isBackground = context.isBackground || kind === 'Start-Job'
      const items =
        kind === 'ForEach-Object' && !piped?.some(({ isUnknown }) => isUnknown) ? piped : undefined
      this.loop('_', items, term.body, { ...context, isBackground })
      return { ...this.unknown(term), span, items: [this.unknown(term)] }
    }
    const first = term.type === 'operation' ? term.terms[0] : term
    const [lead, attached] = first?.type === 'text' && first.quotes === 'none' ? first.parts : []
    const prefix = typeof lead === 'string' ? /^[-–—][a-z]+:?/i.exec(lead)?.[0] : undefined
    const items = this.value(term, context).map((item) => ({
      ...item,
      span: context.span ? undefined : item.span,
    }))
    const whole = { ...(joined(items, ',') ?? this.unknown(term)), span }
    const isBare = typeof lead === 'string' && (!!prefix || (term === first && attached === undefined))
    if (!isBare) return { ...whole, items }
    const value = whole.value.replace(/^[–—](?=[a-z])/i, '-')
    const [head, ...others] = items
    return prefix?.endsWith(':') && head
      ? { ...whole, value, isBare, items: [{ ...head, value: head.value.slice(prefix.length) }, ...others] }
      : { ...whole, value }
  }

  /** A program gets each item as a word, but a list that is written without blanks as one word. */
  private wordsOf(argument: Argument, term: Term | undefined, isForProgram: boolean): Word[] {
    const { items, isBare } = argument
    const isOne = isBare || (isForProgram && term?.type === 'operation' && !/,\s/.test(this.written(term)))
    const isGlob = isForProgram && term?.type === 'text' && term.quotes === 'none' && term.parts.length === 1
    const pattern = isGlob && /[*?]/.test(argument.value) ? argument.value.replaceAll('\\', '/') : undefined
    return items && !isOne ? items.map(asWord) : [{ ...asWord(argument), pattern }]
  }

  private written({ start, end }: Span): string {
    return this.source.slice(start, end)
  }

  private unknown(term: Term): Item {
    return { value: this.written(term), isOpen: true, isUnknown: true }
  }

  /** Lists the commands inside a term, and gives the term's objects. */
  private value(term: Term, context: ShellContext): Item[] {
    const span = { start: term.start, end: term.end }
    const items = this.known(term, context) ?? [this.unknown(term)]
    return term.type === 'operation' || term.type === 'group' || context.span
      ? items
      : items.map((item) => ({ ...item, span }))
  }

  private known(term: Term, context: ShellContext): Item[] | undefined {
    switch (term.type) {
      case 'text': {
        const pieces = term.parts.map((part) =>
          typeof part === 'string'
            ? { value: part }
            : (joined(this.value(part, context), ' ') ?? this.unknown(part)),
        )
        const text = joined(pieces, '')
        return text && [{ ...text, isHereString: term.quotes === 'here' }]
      }
      case 'variable': {
        const key = keyOf(term.name).replace(/^psitem$/, '_')
        const { items, folder } = this.variables.get(key) ?? {}
        const value = key.startsWith('env:') && exportedValue(context.shell.environment, term.name.slice(4))
        if (value) return [{ value, isOpen: value.includes('$') }]
        const hasMoved =
          folder !== context.shell.folder &&
          items?.some(({ isFile, value: text }) => isFile || text.startsWith('$PWD'))
        // A condition may pick out some of the processes.
        const isPicked = context.isChained && items?.some(({ isProcess }) => isProcess)
        return hasMoved || isPicked ? undefined : (items ?? CONSTANTS.get(key))
      }
      case 'group':
        return this.list(term.body, { ...context, input: undefined }).items
      case 'block':
        this.loop('_', undefined, term.body, context)
        return undefined
      case 'operation':
        return this.operation(term, context)
      case 'access':
        return this.access(term, context)
      case 'type':
        return undefined
    }
  }

  private operation(
    { terms, operators }: Term & { type: 'operation' },
    context: ShellContext,
  ): Item[] | undefined {
    const values = terms.map((term) => this.value(term, context))
    const isAll = (operator: string) => operators.length > 0 && operators.every((one) => one === operator)
    const [left, [right] = []] = values
    if (values.reduce((sum, { length }) => sum + length, 0) > MAX_ITEMS + terms.length) return undefined
    if (isAll(',')) return values.flat()
    const isText = (term?: Term) => term?.type !== 'text' || !/^\d/.test(this.written(term))
    const text =
      isAll('+') && isText(terms[0]) && values.every(({ length }) => length === 1)
        ? joined(values.flat(), '')
        : isAll('-join') && values.length === 2 && left && right && !right.isOpen
          ? joined(left, right.value)
          : undefined
    return text && !values.flat().some(({ isUnknown }) => isUnknown) ? [text] : undefined
  }

  private access(
    { target, steps, start }: Term & { type: 'access' },
    context: ShellContext,
  ): Item[] | undefined {
    let items: Item[] | undefined = this.value(target, context)
    for (const [at, { name, args, end }] of steps.entries()) {
      const first = this.walk.commands.length
      const words = args?.map((term) => {
        const [only, other] = this.value(term, context)
        return only && !other ? only : this.unknown(term)
      })
      const isPath = items?.every(({ isFile, value }) => isFile || value === '$PWD')
      const processes = items?.filter(({ isProcess }) => isProcess) ?? []
      // `Kill` takes no names, so its operands are the processes that it ends.
      if (/^kill$/i.test(name ?? '')) words?.push(...processes)
      const standsForItem = isPath
        ? /^(?:fullname|path)$/i
        : processes.length > 0 && /^(?:id|(?:process)?name)$/i
      if (args || !standsForItem || !standsForItem.test(name ?? '')) items = undefined
      if (!name || !words) continue
      const owner = at === 0 && target.type === 'type' ? `[${target.name.replace(/^system\./i, '')}]::` : '.'
      if (PURE.test(owner + name)) continue
      const own = { ...context, shell: { ...context.shell, folder: this.startFolder } }
      // `$PWD` is where PowerShell is, and not where the process began.
      const isPlaced = words[0]?.isFile || words[0]?.value.startsWith('$PWD')
      this.add(
        first,
        [{ value: owner + name }, ...words],
        [],
        context.span ?? { start, end },
        isPlaced ? context : own,
        readMethod(owner + name, words),
      )
    }
    return items?.some(({ isUnknown }) => isUnknown) ? undefined : items
  }
}

/** Gives the commands that must succeed for the script to succeed. */
export function walkPowerShell(walk: Walker, source: string, context: ShellContext): Command[] {
  const script = new Script(walk, source, context)
  const { decisive } = script.list(statementsIn(source), context)
  return script.mayLeaveQuietly ? [] : decisive
}
