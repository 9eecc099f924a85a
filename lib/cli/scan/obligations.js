import { join } from 'node:path';
import { contains } from '../../core/discovery/places.js';
import { finishEvent } from '../../core/events/event.js';
import { deedAt } from '../../core/events/past.js';
import { judge } from '../../core/judge/judge.js';
import { isSetOffByAnyChange } from '../../core/judge/obligations.js';
import { redact } from '../../core/judge/redact.js';
import { changedFiles } from './changes.js';
/**
 * What git's changes leave owing, each under the first file among the targets that set it off. A change anywhere
 * in the project can settle it. No command is known to have run, so `requireCommand` is not judged.
 */
export async function owedByChanges(book, targets, comparison, reader, wants) {
    const byFile = new Map();
    if (book.obliging.size === 0)
        return byFile;
    const needsText = ![...book.obliging].every(isSetOffByAnyChange);
    const deeds = [];
    for await (const { path, event } of await changedFiles([book.root], comparison, reader))
        if (!reader.isRuleFile(path))
            deeds.push(deedAt(needsText ? event : { ...event, text: undefined, before: undefined }));
    for (const finding of await judge(book, finishEvent(async () => ({ deeds, now: 1 }), true), wants)) {
        const events = 'owing' in finding ? (finding.owing?.causes ?? []).map(({ event }) => event) : [finding.event];
        const path = events
            .map(({ paths }) => join(book.root, paths[0] ?? ''))
            .find((file) => targets.some((target) => contains(target, file)));
        if (path !== undefined)
            byFile.set(path, [...(byFile.get(path) ?? []), ...(await redact(book, [finding]))]);
    }
    return byFile;
}
