import { blobOfFile } from './differences.js';
const FLAGS = '--porcelain=v2 -z --branch --no-ahead-behind --no-renames --untracked-files=all --ignored=matching --ignore-submodules=all';
/** How many fields come before the path, for each type of record. */
const FIELDS = { '1': 8, u: 10, '?': 1, '!': 1 };
export async function statusOf(repository, prefix) {
    const status = { dirty: new Map(), ignored: new Set() };
    for (const record of await repository.list('status', ...FLAGS.split(' '), ...(prefix ? ['--', '.'] : []))) {
        const fields = record.split(' ');
        const [type = ''] = fields;
        const path = fields.slice(FIELDS[type]).join(' ').slice(prefix.length);
        if (type === '#')
            status.head ??= /^# branch\.oid ([\da-f]+)$/.exec(record)?.[1];
        else if (type === '!')
            status.ignored.add(path);
        // In a conflict, the second stage is ours.
        else if (type === 'u')
            status.dirty.set(path, blobOfFile(fields[4], fields[8]));
        else if (type === '1')
            status.dirty.set(path, blobOfFile(fields[3], fields[6]));
        else if (!status.dirty.has(path))
            status.dirty.set(path, undefined);
    }
    return status;
}
export function isIgnored({ ignored }, path) {
    return (ignored.has(path) || [...path.matchAll(/\//g)].some(({ index }) => ignored.has(path.slice(0, index + 1))));
}
