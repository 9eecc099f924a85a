import { setImmediate as nextTick } from 'node:timers/promises';
import { appendMessage, notice } from './messages.js';
import { flushOutbox } from './outbox.js';
const CODE = 'RULE_INTERRUPT';
function track(prose, chunk) {
    if (chunk.type !== 'block-start' && chunk.type !== 'block-end')
        return;
    const open = chunk.type === 'block-start';
    const type = open ? chunk.blockType : chunk.block.type;
    if (type === 'text' || type === 'reasoning')
        prose.set(chunk.index, { type, open });
}
/** Ends each block of prose as an empty one, which is what takes it off the screen. */
function* erase(prose) {
    for (const [index, { type, open }] of prose) {
        if (!open)
            yield { type: 'block-start', index, blockType: type };
        yield { type: 'block-end', index, block: { type, text: '' } };
    }
}
/** Lets an observer cut off the agent loop's replies. The host then retries the step with the observer's message. */
export function interruptReplies(ctx, shared, observe) {
    const pending = new WeakMap();
    const passThrough = (error) => shared.fault('check a reply, so it passes unchecked', error);
    // A reply that is under way outlasts a restart, and nobody would be left to retry it.
    let isLive = true;
    ctx.effect(() => () => void (isLive = false));
    async function* watch(agent, stream, first) {
        const prose = new Map();
        let observer = first;
        let interrupt;
        for await (const chunk of stream) {
            try {
                const verdict = observer?.(chunk);
                if (verdict)
                    interrupt = await verdict;
                if (!isLive)
                    observer = interrupt = undefined;
            }
            catch (error) {
                observer = passThrough(error);
            }
            // Leaving the loop is what closes the model's connection.
            if (interrupt)
                break;
            track(prose, chunk);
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
        if (!agent || !signal || signal !== shared.sessions.of(agent).signal)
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
        await shared.contained('record an interrupt', async () => {
            interrupt.onRetry?.();
            appendMessage(agent, notice(agent, interrupt.text, interrupt.summary));
            // A retry has no pre-step, so what a hook injects at once goes in here.
            await nextTick();
            flushOutbox(agent, shared.sessions.of(agent));
        });
        return { kind: 'retry' };
    }, { prepend: true });
}
