import { anyTool } from './any-tool.js';
import { edit, read, strReplaceEditor, write } from './file-tools.js';
import { shell } from './shell.js';
const TOOLS = [
    write,
    edit,
    strReplaceEditor,
    read,
    shell,
    // The calls that a `run_code` program makes are judged one by one.
    anyTool(/^(?:grep|glob|todo_write|run_code)$/, 'always'),
];
const UNKNOWN = anyTool(/^/);
export const toolNamed = (name) => TOOLS.find((tool) => tool.name.test(name.toLowerCase())) ?? UNKNOWN;
/** A model can send anything as a call's arguments. */
const asArguments = (args) => (typeof args === 'object' && args ? { ...args } : {});
export const actsOf = (tool, args) => toolNamed(tool).acts(asArguments(args));
/** An act as the call itself words it, with no look at its file. */
export function eventAsWritten(tool, act, paths) {
    const { type, scopes, spared, text, replaces: before, isFragment } = act;
    return { type, source: 'tool', tool: tool.toLowerCase(), scopes, spared, paths, text, before, isFragment };
}
export async function eventsOfCall(tool, args, workspace) {
    const events = [];
    const located = new Map();
    for (const act of actsOf(tool, args)) {
        const paths = located.get(act.path) ?? (await workspace.pathsOf(act.path));
        located.set(act.path, paths);
        events.push(eventAsWritten(tool, act, paths));
    }
    if (events[0])
        events[0].json = () => JSON.stringify(args ?? {});
    return events;
}
