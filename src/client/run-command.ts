/** Runs a command through the host, so that a button leaves the same row, and needs the same rights, as typing does. */
import { message, type Text } from '../messages/index.ts'
import { ask } from './channel.ts'
import type { Commands } from './host.ts'
import { drawableParts } from './stored-parts.ts'

/** The start of a command's reply. */
export interface Ran {
  hasFailed: boolean
  text: Text
  /** The host's own error, which is not in plain words. */
  cause?: string
}

let commands: Commands | undefined

export const runCommandsWith = (service: Commands): void => void (commands = service)

/** Runs a command line in a session, and gives the start of its reply. A failure is returned, and never thrown. */
export async function runCommand(sessionId: string, line: string): Promise<Ran> {
  const sent = await commands?.execute(sessionId, line, []).catch(() => undefined)
  if (!sent?.ok) return { hasFailed: true, text: message('panel.notTaken'), cause: sent?.error.message }
  if (!sent.value) return { hasFailed: true, text: message('panel.noCommand') }
  const { commandId, result } = sent.value
  const stored = await ask('reply', { commandId })
  const [first] = ('answer' in stored && drawableParts(stored.answer)) || []
  return {
    hasFailed: result.kind === 'error',
    text: first?.type === 'text' ? first.text : (result.text?.split('\n')[0] ?? ''),
  }
}
