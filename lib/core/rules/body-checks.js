import { hex, lineAt } from '../text.js';
const HEADER_KEY = /^(?:description|globs?|paths|apply[-_]?to|always[-_]?apply|trigger|(?:ast[-_]?)?condition|ttsr_trigger)[ \t]*:/im;
const LEADING_FIELDS = /^(?:(?:[\w-]+[ \t]*:|[ \t]|- ).*\n)+?---[ \t]*(?:\n|$)/;
const IMPORT_LINE = /^\s*(?:@\S*[./]\S*\s*)?$/;
// Subdivision flags, such as Scotland's, are the one honest use of tag characters.
const FLAG_OR_INVISIBLE = /\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}|([\u{E0000}-\u{E007F}\u202A-\u202E\u2066-\u2069])/gu;
/** For a file with no header: warns when its first lines were meant as one. */
export function checkLostHeader(body, report) {
    if (HEADER_KEY.test(LEADING_FIELDS.exec(body.text)?.[0] ?? '')) {
        report('warning', body.line, 'This header lacks its opening ---, so it is read as body. Add --- above it.');
    }
    else if (/^---[ \t]*\n/.test(body.text) && HEADER_KEY.test(body.text.split('\n\n', 1)[0] ?? '')) {
        report('warning', body.line, 'This header is never closed, so it is read as body. Add --- below it.');
    }
}
export function checkImportOnly(body, report) {
    if (body.text !== '' && body.text.split('\n').every((line) => IMPORT_LINE.test(line))) {
        report('warning', body.line, '@path imports are not followed. Put the text here, or link to the file.');
    }
}
export function checkInvisible(fileText, report) {
    for (const { 1: character, index } of fileText.matchAll(FLAG_OR_INVISIBLE)) {
        if (character === undefined)
            continue;
        const message = `The invisible character U+${hex(character)} can hide instructions from a reader. Remove it.`;
        return report('warning', lineAt(fileText, index), message);
    }
}
export function checkReferences({ text, line }, report) {
    const at = text.search(/(?<!`)#\[\[file:/);
    if (at >= 0)
        report('warning', line + lineAt(text, at) - 1, "Kiro's #[[file:…]] is not followed. The model sees only the path, and may read it.");
}
