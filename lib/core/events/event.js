/**
 * An event is one thing that an agent did, in no agent's terms. Every front end turns what it has into events
 * and hands them to the judge: a session its replies and calls, `scan` its files, `test` its sample.
 */
export const SOURCES = ['text', 'thinking', 'tool'];
/** Among an event's `scopes`, it stands for the name of any tool that changes files, other than `write` and `edit`. */
export const OTHER_FILE_TOOLS = '*';
export const proseEvent = (source, text = '') => ({
    type: 'prose',
    source,
    scopes: [],
    paths: [],
    text,
});
/** A change that no call in particular is known to have made, such as one that git reports. */
export const changeEvent = (change) => ({ type: 'change', source: 'tool', scopes: ['write', 'edit', OTHER_FILE_TOOLS], ...change });
