import { ALL_EXCEPTIONS } from './exceptions.js';
export const SOURCES = ['text', 'thinking', 'tool'];
/** Among an event's `scopes`, it stands for the name of any tool that changes files, other than `write` and `edit`. */
export const OTHER_FILE_TOOLS = '*';
/** With no text to judge, an event is in no scope. Only conditions about paths see it. */
export const NO_TEXT = { scopes: [], spared: 'always' };
export const proseEvent = (source, text = '') => ({
    type: 'prose',
    source,
    scopes: [],
    paths: [],
    text,
});
/** A change that no call in particular is known to have made, such as one that git reports. */
export const changeEvent = (change) => ({
    type: 'change',
    source: 'tool',
    madeBy: 'unknown',
    exceptions: ALL_EXCEPTIONS,
    ...(change.text === undefined ? NO_TEXT : { scopes: ['write', 'edit', OTHER_FILE_TOOLS] }),
    ...change,
});
/** The agent wants to end its turn. */
export const finishEvent = (past, isLast = false) => ({
    type: 'finish',
    source: 'tool',
    ...NO_TEXT,
    paths: [],
    past,
    isLast,
});
/** A call's events, with its command line ready to be judged by obligations. */
export const withPast = (events, past) => events.map((event) => (event.type === 'command' ? { ...event, past } : event));
