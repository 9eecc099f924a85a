export const byteLength = (text) => Buffer.byteLength(text);
/** The longest start of `text` that fits in `maxBytes` of UTF-8 without splitting a character. */
export function cutToBytes(text, maxBytes) {
    const room = new Uint8Array(Math.max(0, Math.min(maxBytes, text.length * 3)));
    return text.slice(0, new TextEncoder().encodeInto(text, room).read);
}
/** The line, from 1, that holds the character at `index`. */
export function lineAt(text, index) {
    let line = 1;
    for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}
/** One line that is safe on a terminal: control and direction characters are spelled out. */
export function printable(text) {
    return text
        .toWellFormed()
        .replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (character) => ({ '\n': '\\n', '\t': '\\t' })[character] ?? `\\u${hex(character)}`);
}
export const hex = (character) => (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
/** At most `maxLength` UTF-16 code units, the last an ellipsis if any were cut. */
export function clip(text, maxLength) {
    return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
export const sizeText = (bytes) => bytes < 1024 ? `${bytes} B` : `${Number((bytes / 1024).toFixed(1))} KB`;
/** Whether the UTF-16 code unit at `index` is the first of a pair. */
export const isFirstHalf = (text, index) => (text.charCodeAt(index) & 0xfc00) === 0xd800;
/** Widens a span that begins or ends in the middle of a character. */
export function wholeCharacters(text, { start, end }) {
    const splits = (index) => (text.codePointAt(index - 1) ?? 0) > 0xffff;
    return { start: splits(start) ? start - 1 : start, end: splits(end) ? end + 1 : end };
}
export const withUnixLines = (text) => text.replaceAll('\r\n', '\n');
