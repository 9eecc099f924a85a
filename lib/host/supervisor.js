import { reasonOf } from '../core/problem.js';
import { warn } from './log.js';
/** Each running feature provides a service of this name, which is how cordis knows what needs it. */
const serviceOf = (name) => `agents-rules:${name}`;
function sharedFor(ctx, status, common) {
    const stop = new AbortController();
    ctx.effect(() => () => stop.abort(new Error('the plugin stopped before there was an answer')));
    function fault(task, error) {
        warn((status.trouble = `could not ${task}: ${reasonOf(error)}`));
    }
    async function contained(task, action) {
        try {
            return await action();
        }
        catch (error) {
            return fault(task, error);
        }
    }
    return { ...common, parts: status.parts, stopping: stop.signal, fault, contained };
}
/** The features as cordis child plugins. Cordis orders, disposes and restarts them; this only keeps their health. */
export class Supervisor {
    statuses = new Map();
    async start(parent, features, common) {
        for (const feature of features) {
            const { name, needs, critical, hostServices = [] } = feature;
            const status = { feature, isRunning: false, parts: new Map() };
            this.statuses.set(name, status);
            status.fiber = parent.plugin({
                name: serviceOf(name),
                inject: [...(needs ? [serviceOf(needs)] : []), ...hostServices],
                async apply(ctx) {
                    status.trouble = undefined;
                    status.parts.clear();
                    try {
                        await feature.apply(ctx, sharedFor(ctx, status, common));
                    }
                    catch (error) {
                        warn(`the ${name} feature ${(status.trouble = `could not start: ${reasonOf(error)}`)}`);
                        throw error;
                    }
                    ctx.provide(serviceOf(name), true);
                    status.isRunning = true;
                    ctx.effect(() => () => void (status.isRunning = false));
                },
            }).ctx.fiber;
            if (critical)
                await status.fiber.await();
        }
        await this.settled();
    }
    health() {
        return Object.fromEntries([...this.statuses].flatMap(([name, status]) => [[name, healthOf(status)], ...status.parts]));
    }
    async restart(name) {
        const fiber = this.statuses.get(name)?.fiber;
        if (!fiber)
            throw new Error(`No feature is named "${name}". There are: ${[...this.statuses.keys()].join(', ')}.`);
        // A failure shows in the feature's health.
        await fiber.restart().catch(() => undefined);
        await this.settled();
    }
    /** In order, since a feature starts only after the one that it needs. */
    async settled() {
        for (const { fiber } of this.statuses.values())
            await fiber?.await().catch(() => undefined);
    }
}
function healthOf({ feature, isRunning, trouble, parts }) {
    if (!isRunning) {
        const missing = feature.needs ?? `the host's ${feature.hostServices?.join(', ')} service`;
        return {
            status: feature.critical ? 'unhealthy' : 'degraded',
            detail: trouble ?? `it needs ${missing}, which is not running`,
        };
    }
    const ailing = [...parts].filter(([, { status }]) => status !== 'healthy').map(([name]) => name);
    const detail = trouble ?? (ailing.length > 0 ? `see ${ailing.join(', ')}` : undefined);
    return detail === undefined ? { status: 'healthy' } : { status: 'degraded', detail };
}
