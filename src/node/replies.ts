/**
 * Keeps the parts of commands' replies, of which the host stores only the English. A fork inherits its commands' ids,
 * so a reply is filed under that id alone. It is swept as an idle session is.
 */
import { join } from 'node:path'
import type { ReportPart } from '../contract.ts'
import { dataFolder } from './data-folder.ts'
import { sessionFolder, storeIn } from './store.ts'

const FILE = 'parts.json'

const storeFor = (commandId: string) => storeIn(sessionFolder(commandId, join(dataFolder(), 'replies')))

export const storeReply = (commandId: string, parts: ReportPart[]): void =>
  storeFor(commandId).write(FILE, JSON.stringify(parts))

/** `null` if the reply was never stored, or is lost or torn. */
export function storedReply(commandId: string): unknown {
  try {
    return JSON.parse(storeFor(commandId).read(FILE))
  } catch {
    return null
  }
}
