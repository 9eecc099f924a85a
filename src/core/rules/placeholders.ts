/** Warnings for a placeholder, such as `{name}`, in a place where nothing would fill it in. */
import { message, type Message } from '../../messages/index.ts'
import { kindOf } from '../conditions/index.ts'
import { hasPlaceholders } from '../conditions/partners.ts'
import type { Header } from '../header/header.ts'
import type { Stream } from './rule.ts'
import { triggersOf } from './stream.ts'

/** The keys that hold globs or commands, each with the placeholders that it takes. In a pattern, braces are plain text. */
const TAKEN: Record<string, string[]> = {
  requireChange: ['{name}', '{dir}'],
  requireRead: ['{name}', '{dir}'],
  requireCommand: ['{path}'],
  ...Object.fromEntries(
    ['globs', 'requireFirst', 'command', 'allowCommand', 'before', 'cwd'].map((key) => [key, []]),
  ),
}

const LIKE_A_PLACEHOLDER = /\$?\{(?:file|path|base|stem|ext|folder|dir|name)\w*\}/gi

export function checkPlaceholders(header: Header, stream: Stream): void {
  const warn = (key: string, words: Message) => header.report('warning', header.lineOf(key) ?? 1, words)
  for (const [key, taken] of Object.entries(TAKEN))
    for (const found of header.text(key)?.match(LIKE_A_PLACEHOLDER) ?? [])
      // In a command, `${FILE}` is the shell's own.
      if (!taken.includes(found) && found !== found.toUpperCase())
        warn(key, message('unknownPlaceholder', found, key))
  if (/[^\s]\{path\}|\{path\}[^\s'",\]}]/.test(header.text('requireCommand') ?? ''))
    warn('requireCommand', message('pathInsideWord'))
  const partners = stream.conditions.find(
    (one) => kindOf(one).role === 'obliges' && hasPlaceholders(one.text),
  )
  if (partners && stream.hasTrigger && triggersOf(stream).every((one) => kindOf(one).isAboutCommands))
    warn(kindOf(partners).key, message('placeholdersLackFile'))
}
