import { reasonOf } from '../core/problem.js';
import { contained, warn } from './log.js';
import { appendMessage, notice } from './messages.js';
const CODE = 'RULE_INTERRUPT';
/** Ends each block of prose as an empty one, which is what takes it off the screen. */
function* erase(prose) {
    for (const [index, { type, open }] of prose) {
        if (!open)
            yield { type: 'block-start', index, blockType: type };
        yield { type: 'block-end', index, block: { type, text: '' } };
    }
}
/** Lets an observer cut off the agent loop's replies. The host then retries the step with the observer's message. */
export function interruptReplies(ctx, sessions, observe) {
    const pending = new WeakMap();
    function passThrough(error) {
        warn(`could not check a reply, so it passes unchecked: ${reasonOf(error)}`);
    }
    async function* watch(agent, stream, first) {
        const prose = new Map();
        let observer = first;
        let interrupt;
        for await (const chunk of stream) {
            try {
                const verdict = observer?.(chunk);
                if (verdict)
                    interrupt = await verdict;
            }
            catch (error) {
                observer = passThrough(error);
            }
            // Leaving the loop is what closes the model's connection.
            if (interrupt)
                break;
            const type = chunk.type === 'block-start'
                ? chunk.blockType
                : chunk.type === 'block-end'
                    ? chunk.block.type
                    : undefined;
            if ((type === 'text' || type === 'reasoning') && 'index' in chunk)
                prose.set(chunk.index, { type, open: chunk.type === 'block-start' });
            yield chunk;
        }
        if (!interrupt)
            return;
        pending.set(agent, interrupt);
        yield* erase(prose);
        yield { type: 'finish', reason: { kind: 'error', failure: { code: CODE, message: interrupt.summary } } };
    }
    ctx.on('llm/stream', ({ sessionId, purpose, signal }, next) => {
        const agent = sessionId && !purpose ? ctx.get('agents')?.get(sessionId) : undefined;
        if (!agent || !signal || signal !== sessions.of(agent).signal)
            return next();
        pending.delete(agent);
        let observer;
        try {
            observer = observe(agent);
        }
        catch (error) {
            passThrough(error);
        }
        return observer ? watch(agent, next(), observer) : next();
    });
    ctx.on('agent/request-error', async ({ agent, failure, signal }, next) => {
        const interrupt = pending.get(agent);
        pending.delete(agent);
        if (!interrupt || failure.code !== CODE)
            return next();
        if (signal.aborted)
            return undefined;
        await contained('record an interrupt', () => {
            interrupt.onRetry?.();
            appendMessage(agent, notice(agent, interrupt.text, interrupt.summary));
        });
        return { kind: 'retry' };
    }, { prepend: true });
}
