/** Walks a command line's syntax tree, and lists each command that it would run, in order. */
import type * as bash from 'unbash'
import { message, WordedError } from '../../messages/index.ts'
import type { Span } from '../events/event.ts'
import { onDemand } from '../on-demand.ts'
import { isScriptFile, readArguments } from './arguments.ts'
import {
  baseName,
  type Command,
  isDevice,
  printedBy,
  type Redirect,
  spellsName,
  type Word,
} from './command.ts'
import { after, type ShellContext, MAX_SUCCEEDED, type Walker } from './context.ts'
import { inNewProcess, isShellAssignment, withSet } from './environment.ts'
import { splitPlainly } from './plain.ts'
import { type CmdletCall, readByFullName } from './powershell/binding.ts'
import { readBuiltIn } from './powershell/shells.ts'
import { walkPowerShell } from './powershell/walk.ts'
import { assign, declare, follow, workFolderOf } from './state.ts'
import { assignmentWords, noteSubstitution, redirectsOf, withRounds, wordsOf } from './words.ts'

const unbash = onDemand<typeof bash>('unbash')

const MAX_WRAPPERS = 32
const MAX_ROUNDS = 64

/** A reserved word, or a command whose arguments may be assignments. */
const SPECIAL_START =
  /^(?:if|then|else|elif|fi|do|done|for|while|until|in|case|esac|function|select|coproc|time|declare|typeset|local|export|readonly|alias)(?: |$)/

/** Whether a text is one plain command, with no character that is special to the shell. */
const isBareCommand = (text: string): boolean =>
  /^[\w./-]+(?: [\w ./:=,@%+-]*)?$/.test(text) && !text.endsWith(' ') && !SPECIAL_START.test(text)

const inSubshell = (context: ShellContext): ShellContext => ({
  ...context,
  shell: { ...context.shell, variables: new Map(context.shell.variables) },
})

/**
 * A `for` loop's variable and words. A body with a condition may skip files, so there a glob counts only if it spells
 * the start of a name.
 */
function loopOf({ name, wordlist = [], body }: bash.For, { shell }: ShellContext): ShellContext['loop'] {
  const isPlain = body.commands.every(({ command }) => /^(?:Command|Pipeline)$/.test(command.type))
  const words = wordlist.slice(0, MAX_ROUNDS).flatMap((word) => wordsOf(word, shell.variables))
  return { name: name.value, words: words.filter((word) => isPlain || spellsName(word)).slice(0, MAX_ROUNDS) }
}

/**
 * Whether a command's output is thrown away. The last redirect counts, and what goes to `/dev/stderr` and its like is
 * still shown.
 */
function discards(redirects: readonly Redirect[], { discardsOutput }: ShellContext): boolean {
  const file = redirects.findLast(({ takesOutput }) => takesOutput)?.file
  return file ? isDevice(file) && !/^\/dev\/(?:std|fd\/|shm\/)/.test(file.value) : discardsOutput
}

/** Each method that returns commands gives those that must succeed for its part of the line to succeed. */
class Walk implements Walker {
  readonly commands: Command[] = []
  /** The chains that end in `|| exit`, so that what follows them runs only if they succeeded. */
  private readonly guards = new Set<bash.AndOr>()

  script(text: string, context: ShellContext, syntax: ShellSyntax | 'cmd' = 'bash'): Command[] {
    if (syntax === 'powershell') return walkPowerShell(this, text, context)
    if (syntax === 'cmd') return this.plainly(text, 0, context, readBuiltIn)
    // The parser takes 25 ms to load, which a hook would pay at each call. Bare words need no parser.
    if (isBareCommand(text)) {
      const words = Array.from(text.matchAll(/\S+/g), ({ 0: value, index }) => ({
        value,
        span: context.span ? undefined : { start: index, end: index + value.length },
      }))
      return this.add(words, [], context.span ?? { start: 0, end: text.length }, context)
    }
    const script = unbash().parse(text)
    const decisive = this.list(script.commands, context)
    const brokenAt = script.errors?.[0]?.pos
    return brokenAt === undefined
      ? decisive
      : this.plainly(text, text.lastIndexOf('\n', brokenAt - 1) + 1, context)
  }

  private plainly(text: string, from: number, context: ShellContext, read?: typeof readBuiltIn): Command[] {
    let [previous, chain]: [Command[], Command[]] = [[], []]
    for (const { words, redirects, span, joiner } of splitPlainly(text, from)) {
      const first = this.commands.length
      const own = context.span ? words.map((word) => ({ ...word, span: undefined })) : words
      chain = joiner === '&&' ? chain.slice(-MAX_SUCCEEDED) : []
      const decisive = this.add(own, redirects, context.span ?? span, after(context, chain), read?.(own))
      if (joiner !== '||') chain.push(...decisive)
      const added = this.commands.slice(first)
      if (joiner === '|') for (const command of previous) command.next = added
      previous = added
    }
    return chain
  }

  private visit(node: bash.SyntaxNode, context: ShellContext): Command[] {
    switch (node.type) {
      case 'Command':
        return this.simple(node, context)
      case 'Script':
        return this.list(node.commands, inSubshell({ ...context, input: undefined, discardsOutput: false }))
      case 'CommandExpansion': {
        // Between backticks, the parser may count positions from the inner text, so the whole expansion's span is
        // used.
        const span =
          node.script?.source === undefined
            ? context.span
            : (context.span ?? { start: node.pos, end: node.end })
        const count = this.commands.length
        const [only] = node.script ? this.visit(node.script, { ...context, span }) : []
        if (only && !only.discardsOutput && this.commands.length === count + 1) noteSubstitution(node, only)
        return []
      }
      case 'CompoundList':
        return this.list(node.commands, context)
      case 'BraceGroup':
        return this.visit(node.body, context)
      case 'Subshell':
        return this.visit(node.body, inSubshell(context))
      case 'AndOr':
        return this.chain(node, context)
      case 'Pipeline':
        return this.pipeline(node, context)
      case 'Redirected': {
        for (const redirect of node.redirects) this.visit(redirect, context)
        const { redirects } = redirectsOf(node.redirects, context.shell.variables)
        this.add(
          [],
          redirects.map(({ does, file }) => ({ does, file })),
          context.span ?? { start: node.pos, end: node.end },
          context,
        )
        return this.visit(node.command, { ...context, discardsOutput: discards(redirects, context) })
      }
      case 'If':
      case 'Elif': {
        const maybe = { ...context, isUncertain: true }
        this.visit(node.then, after(maybe, this.visit(node.clause, context)))
        if (node.type === 'If')
          for (const other of [...node.elif, node.else]) if (other) this.visit(other, maybe)
        return []
      }
      default: {
        if (node.type === 'For' || node.type === 'Select') context.shell.variables.delete(node.name.value)
        const own =
          node.type === 'Function'
            ? {
                ...context,
                shell: {
                  variables: new Map(),
                  folder: context.shell.folder,
                  environment: context.shell.environment,
                },
              }
            : context
        const loop = node.type === 'For' ? loopOf(node, context) : own.loop
        const maybe = own.isUncertain && loop === own.loop ? own : { ...own, isUncertain: true, loop }
        unbash().forEachChild(node, (child) => void this.visit(child, maybe))
        return []
      }
    }
  }

  private list(statements: readonly bash.Statement[], start: ShellContext): Command[] {
    let [context, decisive]: [ShellContext, Command[]] = [start, []]
    for (const { command, background } of statements) {
      decisive = this.visit(command, background ? { ...inSubshell(context), isBackground: true } : context)
      if (background) decisive = []
      // `set -e` does not stop at a failure in the middle of an `&&` chain.
      if (command.type === 'AndOr' ? this.guards.has(command) : context.shell.stopsOnError)
        context = after(context, decisive)
    }
    return decisive
  }

  private chain(node: bash.AndOr, context: ShellContext): Command[] {
    const { commands, operators } = node
    let decisive: Command[] = []
    for (const [at, command] of commands.entries()) {
      const isFallback = operators[at - 1] === '||'
      const own = this.visit(
        command,
        isFallback
          ? { ...context, isUncertain: true }
          : at > 0
            ? { ...after(context, decisive), isChained: true }
            : context,
      )
      const leaves = command.type !== 'Subshell' && own.some(({ name }) => name === 'exit')
      if (isFallback && leaves && at === commands.length - 1) this.guards.add(node)
      else decisive = isFallback ? [] : [...decisive, ...own].slice(-MAX_SUCCEEDED)
    }
    return decisive
  }

  private pipeline({ commands, prefixes }: bash.Pipeline, context: ShellContext): Command[] {
    let [previous, decisive]: [Command[], Command[]] = [[], []]
    let { input } = context
    const start = this.commands.length
    for (const stage of commands) {
      const first = this.commands.length
      const discardsOutput = context.discardsOutput && stage === commands.at(-1)
      const own = this.visit(
        stage,
        commands.length > 1 ? { ...inSubshell(context), input, discardsOutput } : context,
      )
      const added = this.commands.slice(first)
      if (commands.length > 1) for (const command of added) command.pipelineOrder = start
      for (const command of previous) if (command.next.length === 0) command.next = added
      const speaker = stage.type === 'Command' ? own[0] : undefined
      input = speaker && printedBy(speaker)
      ;[previous, decisive] = [
        added,
        context.shell.hasPipefail ? [...decisive, ...own].slice(-MAX_SUCCEEDED) : own,
      ]
    }
    return prefixes.some(({ type }) => type === 'Negation') ? [] : decisive
  }

  private simple(node: bash.Command, context: ShellContext): Command[] {
    const { variables } = context.shell
    // Substitutions run first.
    const start = this.commands.length
    unbash().forEachChild(node, (child) => void this.visit(child, context))
    const substituted = this.commands.slice(start)
    let words = [...(node.name ? [node.name] : []), ...node.args].flatMap((arg): Word[] => {
      const span = context.span ? undefined : { start: arg.pos, end: arg.end }
      return arg.type === 'Word'
        ? wordsOf(arg, variables).map((word) => withRounds({ span, ...word }, context.loop))
        : assignmentWords([arg], variables).map((word) => ({ span, ...word }))
    })
    const prefix = node.prefix.filter((one) => one.type === 'Assignment')
    if (prefix.length > 0) words = [...assignmentWords(prefix, variables), ...words]
    const { redirects, input = redirects.some(({ does }) => does === 'read') ? undefined : context.input } =
      redirectsOf(node.redirects, context.shell.variables)
    for (const assignment of node.name ? node.args : node.prefix)
      if (assignment.type === 'Assignment') assign(assignment, context.shell, context.isUncertain)
    const span = context.span ?? { start: node.pos, end: node.end }
    const decisive = this.add(words, redirects, span, { ...context, input })
    for (const command of substituted) command.outer ??= decisive[0]
    return decisive
  }

  add(words: Word[], redirects: Redirect[], span: Span, context: ShellContext, read?: CmdletCall): Command[] {
    const prefix: string[] = []
    for (const { value } of words) {
      if (!isShellAssignment(value)) break
      prefix.push(value)
    }
    const [first, args] = [words[prefix.length], words.slice(prefix.length + 1)]
    if (!first) declare(prefix, context.shell)
    if (!first && redirects.length === 0) return []
    if (context.depth > MAX_WRAPPERS) throw new WordedError(message('tooManyWrappers', MAX_WRAPPERS))
    const { shell, succeeded, isBackground, isElsewhere, wrapper, input } = context
    const call = read ?? (first && readByFullName(first.value, args))
    const { options, operands, rest, program } = call ?? readArguments(first?.value ?? ':', args)
    const command: Command = {
      options,
      operands,
      rest,
      program,
      args,
      span,
      succeeded,
      isConditional: succeeded.length > 0 || !!context.isChained || !!shell.stopsOnError,
      isDecisive: false,
      isBackground,
      isElsewhere,
      wrapper,
      input,
      outer: undefined,
      isScript: isScriptFile(first?.value ?? ''),
      next: [],
      inner: [],
      order: this.commands.length,
      pipelineOrder: wrapper?.pipelineOrder ?? this.commands.length,
      aliases: call?.aliases,
      isPiped: call?.isPiped,
      name: call?.name ?? baseName(first?.value ?? ''),
      folder: shell.folder,
      redirects: redirects.filter(({ file }) => !isDevice(file)),
      discardsOutput: discards(redirects, context),
      environment: withSet(shell.environment, prefix, true),
    }
    this.commands.push(command)
    follow(command, shell)
    if (!program.runs) return [command]
    const passed = program.passesOn ? program.passesOn(command) : command.environment
    const within: ShellContext = {
      ...context,
      span,
      shell: { folder: workFolderOf(command), variables: new Map(), environment: inNewProcess(passed) },
      discardsOutput: command.discardsOutput,
      isElsewhere: isElsewhere || (program.runsElsewhere ?? false),
      wrapper: command,
      loop: undefined,
      depth: context.depth + 1,
    }
    const count = this.commands.length
    const decisive = program
      .runs(command)
      .flatMap((inner) =>
        typeof inner === 'string'
          ? this.script(inner, { ...within, input: undefined }, program.speaks)
          : this.add(inner, [], span, { ...within, span: context.span }),
      )
    command.inner = this.commands.slice(count)
    return [command, ...(program.hidesStatus ? [] : decisive)]
  }
}

export type ShellSyntax = 'bash' | 'powershell'

/**
 * Lists a line's commands. `caller` is the command that runs the line as its script. Throws if wrappers are nested
 * deeper than `MAX_WRAPPERS`.
 */
export function parseLine(line: string, syntax: ShellSyntax, caller?: Command): Command[] {
  const walk = new Walk()
  const context = {
    shell: { folder: '.', variables: new Map(), environment: inNewProcess(caller?.environment) },
    discardsOutput: caller?.discardsOutput ?? false,
    succeeded: [],
    isBackground: caller?.isBackground ?? false,
    isElsewhere: false,
    depth: 0,
    // Named from the start, since V8 is slow to copy an object and add a key to it.
    wrapper: caller,
    input: undefined,
    isUncertain: false,
    isChained: false,
    loop: undefined,
  }
  const decisive = walk.script(line, context, syntax)
  // After `tests || exit 0`, a line succeeds whatever its commands do.
  if (!walk.commands.some(({ name, args }) => name === 'exit' && args[0]?.value === '0'))
    for (const last of decisive) for (const command of [last, ...last.succeeded]) command.isDecisive = true
  return walk.commands
}

let latest: { line: string; syntax: ShellSyntax; commands: Command[] } | undefined

/** `parseLine` with the latest result cached, since several modules ask about the same call. */
export function commandsIn(line: string, syntax: ShellSyntax = 'bash'): Command[] {
  if (latest?.line !== line || latest.syntax !== syntax)
    latest = { line, syntax, commands: parseLine(line, syntax) }
  return latest.commands
}
