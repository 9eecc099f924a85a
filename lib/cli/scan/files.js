/** What a plain `scan` judges: each file, as if it had just been written. */
import { existsSync, lstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { contains } from '../../core/discovery/places.js';
import { changeEvent } from '../../core/events/event.js';
import { listFiles } from '../listing.js';
import { UsageError } from '../output.js';
export function isPlainFile(path) {
    try {
        return lstatSync(path).isFile();
    }
    catch (error) {
        // Reading it will say what else is wrong.
        return !['ENOENT', 'ENOTDIR'].includes(error.code ?? '');
    }
}
async function filesBelow(folder, gitignore, reader) {
    const names = await listFiles(folder, {
        gitignore,
        onUnreadable: (path, error) => reader.skipUnreadable(path, error),
    });
    return names.map((name) => join(folder, name)).filter(isPlainFile);
}
async function* subjectsIn(targets, gitignore, reader) {
    const folders = targets.filter((target) => statSync(target).isDirectory());
    for (const target of new Set(targets)) {
        if (folders.some((folder) => folder !== target && contains(folder, target)))
            continue;
        const paths = folders.includes(target)
            ? await filesBelow(target, gitignore, reader)
            : statSync(target).isFile()
                ? [target]
                : [];
        for (const path of paths) {
            const text = reader.isRuleFile(path) ? undefined : reader.textOnDisk(path);
            if (text !== undefined)
                yield { path, event: changeEvent({ paths: reader.pathsOf(path), text }) };
        }
    }
}
export function refuseMissing(targets) {
    const missing = targets.find((target) => !existsSync(target));
    if (missing)
        throw new UsageError(`cannot scan ${missing}: no such file or directory`);
}
export function wholeFiles(targets, gitignore, reader) {
    refuseMissing(targets);
    return subjectsIn(targets, gitignore, reader);
}
