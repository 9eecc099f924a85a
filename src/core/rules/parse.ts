import { message } from '../../messages/index.ts'
import { type Problem, reportTo } from '../problem.ts'
import { readAgents } from './agents.ts'
import { checkImports, checkInvisible, checkLostHeader, checkReferences } from './body-checks.ts'
import type { AstParser } from '../conditions/ast/parser.ts'
import { checkGrammars } from '../conditions/in.ts'
import { readClaims } from './enforces.ts'
import { isHookify, readHookify, withoutHookifyKeys } from './hookify.ts'
import { checkIntent } from './intent.ts'
import { KEYS } from './keys.ts'
import { Header } from '../header/header.ts'
import { ruleKindOf, readTiming } from './kind.ts'
import { checkReach } from './reach.ts'
import type { Dialect, Origin, Rule } from './rule.ts'
import { splitHeader } from '../header/split.ts'
import { asInOmp, readStream } from './stream.ts'

export interface ParseOptions {
  /** The file to name in problems and frames. Default: the rule's name. */
  path?: string
  origin?: Origin
  dialect?: Dialect
  ignoresHeader?: boolean
  /** Without one, AST patterns are taken unchecked. */
  parser?: AstParser
}

export interface Parsed {
  rule: Rule
  problems: Problem[]
}

/** Reads the text of one rule file. It never throws: what is wrong comes back as problems. */
export function parseRule(name: string, fileText: string, options: ParseOptions = {}): Parsed {
  const { path = name, origin = 'project', dialect, ignoresHeader } = options
  const problems: Problem[] = []
  const report = reportTo(problems, path)
  const sections = splitHeader(fileText)
  if (!sections.header) checkLostHeader(sections.body, report)
  checkImports(sections.body, report)
  checkReferences(sections.body, report)
  checkInvisible(fileText, report)

  const written = ignoresHeader ? undefined : sections.header
  const hookify = written && (dialect === 'hookify' || isHookify(written)) ? written : undefined
  const header = new Header(hookify ? withoutHookifyKeys(hookify) : written, KEYS, report)
  const read = hookify ? readHookify(hookify, report) : readStream(header, options.parser)
  const stream = read && dialect === 'omp' ? asInOmp(read, header.all('scope').length > 0) : read
  const timing = readTiming(header, dialect)
  if (!hookify) checkIntent(header, stream, timing.globs)
  if (stream) checkReach(stream, timing.globs, header)
  // A built-in rule names languages whose grammars are optional, and its user cannot edit it.
  if (stream?.parts && options.parser && origin !== 'builtin')
    checkGrammars(
      [...timing.globs, ...stream.scopes.flatMap(({ glob }) => glob ?? [])],
      header,
      options.parser,
    )
  const description = header.text('description')
  const body = sections.body.text || (stream && description) || ''
  const enabled = header.flag('enabled') ?? true
  if (enabled && body === '') report('warning', 1, message('ruleHasNoBody'))
  const disabledBy = !enabled
    ? origin === 'builtin'
      ? 'default'
      : 'enabled: false'
    : body === ''
      ? 'its empty body'
      : hookify && !stream
        ? 'a hookify key that cannot be honoured'
        : undefined
  const claims = header.all('enforces').flatMap((value) => readClaims(value, report))
  const rule: Rule = {
    name: header.text('name')?.replace(/\s+/g, ' ') ?? name,
    kind: disabledBy
      ? 'disabled'
      : stream
        ? 'stream'
        : ruleKindOf(timing, description !== undefined, ['omp', 'cursor', 'augment'].includes(dialect ?? '')),
    origin,
    dialect,
    path,
    body,
    description,
    globs: timing.globs,
    globsLine: header.lineOf('globs'),
    agents: readAgents(header),
    agentsLine: header.lineOf('agents'),
    alwaysApply: timing.alwaysApply ?? false,
    stream,
    enforces: claims.length > 0 ? claims : undefined,
    disabledBy,
  }
  // Two kinds may read one key.
  const distinct = [
    ...new Map(problems.map((problem) => [`${problem.line} ${problem.message}`, problem])).values(),
  ]
  return { rule, problems: distinct.sort((a, b) => a.line - b.line) }
}
