import { proseEvent } from '../events/event.js';
import { Workspace } from '../events/workspace.js';
import { eventsOfCall } from '../tools/call-events.js';
import { parseArguments } from '../tools/arguments.js';
/** The files have moved on since, so a call is judged by its own words. */
export async function eventsOfOutput(output, root, cwd) {
    if ('tool' in output)
        return eventsOfCall(output.tool, parseArguments(output.json), new Workspace(root, cwd));
    return ['text', 'thinking'].flatMap((source) => output[source] ? proseEvent(source, output[source]) : []);
}
