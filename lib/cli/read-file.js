import { readFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { reasonOf } from '../core/problem.js';
import { decodeText, textOfFile } from '../core/source-text.js';
import { withUnixLines } from '../core/text.js';
import { UsageError } from './output.js';
/** Such as "no such file or directory". */
export const causeOf = (error) => getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? reasonOf(error);
/** With the line ends that a model would write, so that a rule means the same on Windows. */
export const sourceText = (bytes) => withUnixLines(decodeText(bytes));
export function sourceIfText(bytes) {
    const text = textOfFile(bytes);
    return text && withUnixLines(text);
}
/** A file that the user named. */
export function readNamed(path) {
    try {
        return readFileSync(path);
    }
    catch (error) {
        throw new UsageError(`cannot read ${path}: ${causeOf(error)}`);
    }
}
