/** Asks our part of the server. */
import { type Answered, CHANNEL, type Endpoints } from '../contract.ts'
import { message } from '../messages/index.ts'
import type { Connection } from './host.ts'

let server: Connection | undefined

export const connect = (connection: Connection): void => void (server = connection)

export const watchConnection = (listener: () => void): (() => void) | undefined =>
  (server?.generation ?? server?.hostDescription)?.subscribe(listener)

/** Sends a request to the server. A failure is returned, and never thrown. */
export async function ask<Name extends keyof Endpoints>(
  endpoint: Name,
  request: Endpoints[Name]['request'],
): Promise<Answered<Endpoints[Name]['answer']>> {
  const result = await server?.rpc.call(CHANNEL, endpoint, request).catch(() => undefined)
  if (!result) return { failure: message('serverSilent') }
  return result.ok ? (result.value as Answered<Endpoints[Name]['answer']>) : { failure: result.error.message }
}
