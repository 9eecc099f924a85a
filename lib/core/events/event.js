/**
 * An event is one thing that an agent did, in no agent's terms. Every front end turns what it has into events
 * and hands them to the judge: a session its replies and calls, `scan` its files, `test` its sample.
 */
export const SOURCES = ['text', 'thinking', 'tool'];
export const proseEvent = (source, text = '') => ({
    type: 'prose',
    source,
    scopes: [],
    paths: [],
    text,
});
