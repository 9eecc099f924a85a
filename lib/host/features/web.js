import { CHANNEL, ENDPOINT } from '../../contract.js';
import { reasonOf } from '../../core/problem.js';
import { asArguments, stringOf } from '../../core/tools/tool.js';
import { serveChannel } from '../compat/channel.js';
/** Answers our part of the web page, in a profile that serves one. It only reads. */
export function web(ctx, shared) {
    async function answer(endpoint, payload, signal) {
        try {
            const id = stringOf(asArguments(payload).sessionId);
            if (endpoint !== ENDPOINT || !id)
                throw new Error(`Ask for ${ENDPOINT}, with a sessionId.`);
            const { liveStatus, storedStatus } = await import('../session/status.js');
            const agent = ctx.get('agents')?.get(id);
            return {
                ok: true,
                value: await (agent ? liveStatus(ctx, shared, agent, signal) : storedStatus(ctx, shared, id, signal)),
            };
        }
        catch (error) {
            return { ok: false, error: { code: 'internal', message: reasonOf(error), details: {} } };
        }
    }
    serveChannel(ctx, shared, CHANNEL, answer);
}
