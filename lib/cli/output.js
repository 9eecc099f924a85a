import colours from 'picocolors';
import { hex, printable } from '../core/text.js';
export const FINDINGS = 1;
export const WRONG_USAGE = 2;
/** Ends the command with one line and exit code 2. */
export class UsageError extends Error {
}
export const style = colours.createColors(Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
/** Waits for a slow reader, so that output never piles up in memory. */
export async function write(text) {
    if (!process.stdout.write(text))
        await new Promise((resolve) => process.stdout.once('drain', resolve));
}
export const print = (lines) => write(lines.map((line) => `${line}\n`).join(''));
/** JSON leaves some control characters raw, which a terminal would obey. */
export const json = (value, indent) => JSON.stringify(value, null, indent).replace(/[\u007F-\u009F\u2028\u2029\p{Bidi_Control}]/gu, (character) => `\\u${hex(character)}`);
export const printJson = (value) => print([json(value, 2)]);
export function note(message) {
    process.stderr.write(`${printable(message)}\n`);
}
