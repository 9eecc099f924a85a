import { eventsOfCall } from '../../core/tools/call-events.js';
import { workspaceOf } from '../files/workspace.js';
const known = new WeakMap();
/** What a call that is about to run will do. Several features ask, and its files are read once. */
export function eventsOf(ctx, agent, rules, call) {
    const events = known.get(call) ?? eventsOfCall(call.name, call.arguments, workspaceOf(ctx, agent, rules));
    known.set(call, events);
    return events;
}
