import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../shared.ts';
type Handler = (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<{
    ok: true;
    value: unknown;
}>;
export declare const servesPage: (ctx: Context) => boolean;
/** Takes the page's requests on a channel, whenever the profile serves a page. */
export declare function serveChannel(ctx: Context, shared: Shared, channel: string, handler: Handler): void;
export {};
