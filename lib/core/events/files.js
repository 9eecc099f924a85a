import { createHash } from 'node:crypto';
import { textOfFile } from '../source-text.js';
import { withUnixLines } from '../text.js';
/** A larger file is not read, and a change to it is judged by the call's own words. */
export const MAX_FILE_BYTES = 5 * 1024 * 1024;
export const NO_FILE = { exists: false };
export function stateOfBytes(bytes) {
    const text = textOfFile(bytes);
    return text === undefined
        ? { exists: true, digest: createHash('sha1').update(bytes).digest('hex') }
        : { exists: true, text };
}
export async function readState(files, spelled, known) {
    try {
        const info = known ?? (await files.inspect(spelled));
        if (!info)
            return NO_FILE;
        if (info.type !== 'file' || info.size > MAX_FILE_BYTES)
            return { exists: true, digest: info.version, isTooLarge: info.type === 'file' };
        return stateOfBytes(await files.readBytes(spelled));
    }
    catch {
        // It may have vanished since it was found.
        return { exists: (await files.inspect(spelled).catch(() => true)) !== undefined };
    }
}
/** Git and editors change line ends without anyone meaning to. */
export const unixText = ({ text }) => text && withUnixLines(text);
export const isSameState = (a, b) => a.exists === b.exists && a.digest === b.digest && unixText(a) === unixText(b);
/** Equal for states that are the same, and small enough to keep for each version of a file. */
export const fingerprintOf = (state) => createHash('sha1')
    .update(`${state.exists} ${state.digest} ${unixText(state)}`)
    .digest('base64');
