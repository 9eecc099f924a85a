import { OTHER_FILE_TOOLS, proseEvent } from '../events/event.js';
import { ALL_EXCEPTIONS } from '../events/exceptions.js';
import { eventAsWritten, eventsOfEffects } from './call-events.js';
import { actsOf, toolNamed } from './index.js';
import { folderOfCommand } from './shell.js';
/** The event of the simplest call that would carry the text. */
export function eventOfSample({ source, tool, paths, text, was }) {
    if (source !== 'tool')
        return proseEvent(source, text);
    const name = tool ?? 'edit';
    const args = toolNamed(name).sample(text, paths[0]);
    const [act = { type: 'argument', scopes: [] }] = actsOf(name, args);
    const scopes = tool === undefined ? [...act.scopes, OTHER_FILE_TOOLS] : act.scopes;
    const event = { ...eventAsWritten(name, { ...act, scopes }, paths), text, json: () => JSON.stringify(args) };
    return was === undefined || act.type !== 'change'
        ? event
        : { ...event, before: was, isFragment: false, effect: 'modify' };
}
/** The sample's own event and, for a command line, what that plainly does to files. */
export async function eventsOfSample(sample, workspace) {
    const { source, tool = '', text } = sample;
    const { runsCommands, sample: argumentsFor } = toolNamed(tool);
    const effects = source === 'tool' && runsCommands ? await eventsOfEffects(tool, argumentsFor(text), workspace) : [];
    const folderOf = (command) => folderOfCommand(command, {}, workspace);
    return [{ ...eventOfSample(sample), folderOf, exceptions: ALL_EXCEPTIONS }, ...effects];
}
