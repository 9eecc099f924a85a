import { withUnixLines } from '../text.js';
import { actsOf, toolNamed } from './index.js';
/** An act as the call itself words it, with no look at its file. */
export function eventAsWritten(toolName, act, paths) {
    const { type, spared, sparedIn, text, replaces: before } = act;
    const tool = toolName.toLowerCase();
    const [scopes, isFragment] = [[tool, ...act.scopes], act.apply !== undefined];
    const effect = act.deletes ? 'delete' : undefined;
    return { type, source: 'tool', tool, scopes, spared, sparedIn, paths, text, before, isFragment, effect };
}
/** A change to a file in this state. If its text is unknown, or the edit will not apply, the call's own words stand. */
export function eventOnFile(asWritten, act, file) {
    const isModified = file.exists && act.movedFrom === undefined;
    const event = { ...asWritten, effect: asWritten.effect ?? (isModified ? 'modify' : 'create') };
    if (file.text === undefined || act.deletes)
        return event;
    // Like is compared with like: the tools edit a file as if its lines ended in LF, but write what they are given.
    if (!act.apply)
        return { ...event, before: act.text?.includes('\r\n') ? file.text : withUnixLines(file.text) };
    const before = withUnixLines(file.text);
    const text = act.apply(before);
    return text === undefined ? event : { ...event, text, before, written: act.text ?? '', isFragment: false };
}
async function eventOf(tool, act, workspace) {
    const { type, path, movedFrom } = act;
    const asWritten = eventAsWritten(tool, act, await workspace.pathsOf(path));
    if (type !== 'change' || path === undefined)
        return asWritten;
    const file = await workspace.stateOf(movedFrom ?? path);
    if (!file)
        return asWritten;
    const event = eventOnFile(asWritten, act, file);
    if (!event.isFragment)
        await workspace.expect(path, { exists: !act.deletes, text: event.text });
    return movedFrom === undefined ? event : { ...event, formerPaths: await workspace.pathsOf(movedFrom) };
}
export async function eventsOfCall(tool, args, workspace) {
    const events = [];
    for (const act of actsOf(tool, args))
        events.push(await eventOf(tool, act, workspace));
    if (events[0])
        events[0].json = () => JSON.stringify(args ?? {}, toolNamed(tool).withoutRemoved);
    return events;
}
