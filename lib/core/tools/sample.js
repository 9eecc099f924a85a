import { proseEvent } from '../events/event.js';
import { actsOf, eventAsWritten, toolNamed } from './index.js';
/** The event of the simplest call that would carry the text. */
export function eventOfSample({ source, tool = 'edit', paths, text }) {
    if (source !== 'tool')
        return proseEvent(source, text);
    const args = toolNamed(tool).sample(text, paths[0]);
    const [act = { type: 'argument', scopes: [] }] = actsOf(tool, args);
    return { ...eventAsWritten(tool, act, paths), text, json: () => JSON.stringify(args) };
}
