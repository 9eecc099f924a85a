import { setImmediate as nextTick } from 'node:timers/promises';
import { appendMessage, notice } from '../session/messages.js';
import { recordRetry } from './retry.js';
const CODE = 'RULE_INTERRUPT';
/** Lets an observer cut off the agent loop's replies. The host then retries the step with the observer's message. */
export function interruptReplies(ctx, shared, observe) {
    const pending = new WeakMap();
    const passThrough = (error) => shared.fault('check a reply, so it passes unchecked', error);
    // A reply that is under way outlasts a restart, and nobody would be left to retry it.
    let isLive = true;
    ctx.effect(() => () => void (isLive = false));
    async function* watch(agent, stream, first, signal) {
        let observer = first;
        let interrupt;
        try {
            for await (const chunk of stream) {
                try {
                    const verdict = observer?.take(chunk);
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
                yield chunk;
            }
        }
        finally {
            if (signal.aborted)
                await shared.contained('keep a reminder', () => observer?.onCancel?.());
        }
        if (!interrupt)
            return;
        pending.set(agent, interrupt);
        yield { type: 'finish', reason: { kind: 'error', failure: { code: CODE, message: 'Stopped by a rule' } } };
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
        return observer ? watch(agent, next(), observer, signal) : next();
    });
    ctx.on('agent/request-error', async ({ agent, signal, ...attempt }, next) => {
        const interrupt = pending.get(agent);
        pending.delete(agent);
        if (!interrupt || attempt.failure.code !== CODE)
            return next();
        if (signal.aborted)
            return undefined;
        await shared.contained('record an interrupt', async () => {
            recordRetry(agent, attempt, interrupt.summary);
            interrupt.onRetry?.();
            appendMessage(agent, notice(agent, interrupt.text, interrupt.summary));
            // A retry has no pre-step, so what a hook injects at once goes in here.
            await nextTick();
            shared.sessions.of(agent).outbox.flush();
        });
        return { kind: 'retry' };
    }, { prepend: true });
}
