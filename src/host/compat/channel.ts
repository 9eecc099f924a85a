import type { Context } from '@deepseek-ai/cordis'
import type { Shared } from '../shared.ts'

type Handler = (
  endpoint: string,
  payload: unknown,
  signal: AbortSignal,
) => Promise<{ ok: true; value: unknown }>

/** The part of the host's service that we use. It lets in only those who may read the sessions anyway. */
interface Connection {
  rpc: { handle(channel: string, handler: Handler, options: { authority: 'trusted-host' }): unknown }
}

export const servesPage = (ctx: Context): boolean => ctx.get('webServer') !== undefined

/** Takes the page's requests on a channel, whenever the profile serves a page. */
export function serveChannel(ctx: Context, shared: Shared, channel: string, handler: Handler): void {
  ctx.inject(['connection', 'webServer'], (served) => {
    // A later host's service looks for the server on its caller's context, and finds it only as an own property.
    const caller = served.extend({ webServer: served.get('webServer') as unknown })
    void shared.contained('serve the web page', () =>
      (caller.get('connection') as Connection).rpc.handle(channel, handler, { authority: 'trusted-host' }),
    )
  })
}
