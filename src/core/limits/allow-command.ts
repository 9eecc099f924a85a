import { message } from '../../messages/index.ts'
import type { Event } from '../events/event.ts'
import type { Header } from '../header/header.ts'
import { type CommandEntry, ENTRY_FORMS, isOneOf, readEntries } from '../shell/entries.ts'
import type { LimitKind } from './kind.ts'

export function readAllowed(header: Header): CommandEntry[] {
  return header.all('allowCommand').flatMap((value) => {
    const entries = readEntries(value)
    if (!entries) header.report('warning', value.line, message('valueIgnored', 'allowCommand', ENTRY_FORMS))
    return entries ?? []
  })
}

/**
 * Whether one of the allowed commands made a change. If the maker is unknown, as in git's history, the answer is yes.
 */
export const isAllowed = (allowed: CommandEntry[] = [], madeBy: Event['madeBy'] = []): boolean =>
  madeBy === 'unknown' ? allowed.length > 0 : madeBy.some((command) => isOneOf(allowed, command))

/** `allowCommand`: what these commands do to files breaks no rule. */
export const allowCommand: LimitKind<CommandEntry[]> = {
  key: 'allowCommand',
  nests: true,
  narrows: {
    test: ({ isAboutCommands }) => !isAboutCommands,
    keys: message('needsFileCondition'),
  },
  read(header) {
    const allowed = readAllowed(header)
    return allowed.length > 0 ? allowed : undefined
  },
  stage: 'verdict',
  keep: (allowed, findings) => findings.filter(({ event }) => !isAllowed(allowed, event.madeBy)),
}
