import { ENTRY_FORMS, readEntries } from '../shell/entries.js';
import { entriesOf } from './entries.js';
export const BEFORE = { key: 'before', nests: true };
/** `before`: when a rule's obligations are due. */
export function readDue(header) {
    const beforeCommands = [];
    let atFinish = false;
    for (const entry of entriesOf(header.all(BEFORE.key))) {
        const parts = entry.type === 'text' && !entry.quoted
            ? entry.text.split(/\s*,\s*/).map((text) => ({ ...entry, text }))
            : [entry];
        for (const part of parts) {
            const commands = readEntries(part);
            if (part.type === 'text' && /^finish$/i.test(part.text.trim()))
                atFinish = true;
            else if (commands)
                beforeCommands.push(...commands);
            else
                header.report('warning', part.line, `before takes finish, ${ENTRY_FORMS}, so this is ignored.`);
        }
    }
    return {
        atFinish: atFinish || beforeCommands.length === 0,
        beforeCommands,
        text: header.text(BEFORE.key)?.replace(/\s*\n\s*/g, ' ') ?? 'finish',
    };
}
