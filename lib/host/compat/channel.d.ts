import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../shared.ts';
export type Answer<T> = {
    ok: true;
    value: T;
} | {
    ok: false;
    error: {
        code: 'internal';
        message: string;
        details: object;
    };
};
type Handler = (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<Answer<unknown>>;
/** Takes the page's requests on a channel, whenever the profile serves a page. */
export declare function serveChannel(ctx: Context, shared: Shared, channel: string, handler: Handler): void;
export {};
