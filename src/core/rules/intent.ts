/** Warnings for a header that is sound, but does not do what its author must have meant. */
import { message, type Message } from '../../messages/index.ts'
import { entriesIn } from '../conditions/command.ts'
import type { Header } from '../header/header.ts'
import { checkPlaceholders } from './placeholders.ts'
import type { Stream } from './rule.ts'
import { withRole } from './stream.ts'
import { dshNameFor } from './tool-names.ts'

/** Keys that other tools have, and that sound as if they would change when a rule fires. */
const WOULD_CHANGE_THE_RULE =
  /^(?:exclude|except|unless|ignore|include|files?|severity|level|languages?|patterns?|match|tools?)/i

/** The shells, whose commands are matched instead, and other agents' names for dsh's tools. */
const isNoTool = (program: string): boolean =>
  /^tool:(?:bash|pwsh)$/.test(program) ||
  (program.startsWith('tool:') && !!dshNameFor(program.slice('tool:'.length)))

export function checkIntent(header: Header, stream: Stream | undefined, globs: string[]): void {
  const warn = (line: number, words: Message) => header.report('warning', line, words)
  for (const { text, line } of header.unknown) {
    if (/^require[A-Z_-]/.test(text)) warn(line, message('unknownObligation', text))
    else if (stream && WOULD_CHANGE_THE_RULE.test(text)) warn(line, message('foreignKey', text))
  }
  if (!stream) return

  const [glob, patterns] = [
    stream.conditions.find(({ kind }) => kind === 'glob'),
    stream.conditions.filter(({ kind }) => kind === 'regex'),
  ]
  if (glob && patterns.length > 0) warn(glob.line, message('globAmongPatterns', glob.text))

  const isAboutFiles =
    globs.length > 0 || stream.scopes.every(({ tool }) => tool === 'write' || tool === 'edit')
  for (const { text, line } of isAboutFiles ? patterns : [])
    if (/^\^(?:\\s[*+]|import\b|export\b|from\b)/.test(text)) warn(line, message('caretIsFileStart'))

  checkPlaceholders(header, stream)
  for (const key of ['command', 'requireCommand', 'requireFirst', 'allowCommand'])
    for (const { type, raw, line } of header.all(key))
      if (type === 'text' && /^[^'"]*\w, \w/.test(raw)) warn(line, message('takenForOneCommand', raw))

  for (const condition of stream.conditions) {
    const tool = entriesIn(condition)
      .flatMap(({ run }) => run)
      .find(([program = '']) => isNoTool(program))
    if (tool) warn(condition.line, message('toolMatchesNoCall', tool[0] ?? ''))
  }

  const [scopeLine, question] = [header.lineOf('scope'), withRole(stream, 'asks')[0]]
  if (withRole(stream, 'obliges').length > 0) {
    if (scopeLine && !stream.hasTrigger && withRole(stream, 'narrows').length === 0)
      warn(scopeLine, message('scopeBesideObligation'))
    if (scopeLine && stream.hasTrigger && stream.scopes.every(({ source }) => source !== 'tool'))
      warn(scopeLine, message('proseBesideObligation'))
    if (question) warn(question.line, message('questionBesideObligation'))
  }

  for (const { due, line } of stream.conditions) {
    const word = due?.beforeCommands
      .flatMap(({ run }) => run)
      .find((words) => /^(?:edit|write|change|commit|push|stop|end|done)$/.test(words.join(' ')))
    if (word) warn(header.lineOf('before') ?? line, message('takenForProgram', word.join(' ')))
  }
}
