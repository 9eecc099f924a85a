import { changeEvent } from '../events/event.js';
import { ALL_EXCEPTIONS } from '../events/exceptions.js';
import { unixText } from '../events/files.js';
import { Renames } from '../events/renames.js';
export function withRenames(changes) {
    const renames = new Renames();
    for (const { path, before, after } of changes)
        if (!after.exists && before.text)
            renames.add({ path, text: before.text });
    return changes.map((change) => {
        const { before, after } = change;
        const old = !before.exists && after.text ? renames.claim(after.text) : undefined;
        return old ? { ...change, former: { path: old.path, state: { exists: true, text: old.text } } } : change;
    });
}
export function eventOfChange({ path, before, after, excused, former }, { tool, madeBy, exceptions = ALL_EXCEPTIONS }) {
    // If the old text could not be read, there is no telling which matches are new.
    const text = before.exists && before.text === undefined ? undefined : unixText(after);
    const effect = !after.exists ? 'delete' : before.exists ? 'modify' : 'create';
    return {
        ...changeEvent({
            paths: [path],
            text,
            before: unixText(former?.state ?? before),
            effect,
            formerPaths: former && [former.path],
            madeBy,
        }),
        tool,
        exceptions,
        isOnDisk: true,
        otherBefores: excused.flatMap((state) => unixText(state) ?? []),
    };
}
