import { decodeText } from '../source-text.js';
import { lineAt } from '../text.js';
/** The text of a rule file, or nothing if it is not a text file. */
export function decodeRuleFile(bytes, report) {
    const text = decodeText(bytes);
    const nul = text.indexOf('\0');
    if (nul >= 0) {
        report('error', lineAt(text, nul), 'Skipped: the file holds NUL characters. Save it as UTF-8 text.');
        return undefined;
    }
    const invalid = text.indexOf('\uFFFD');
    if (invalid >= 0) {
        report('warning', lineAt(text, invalid), 'Some bytes are not valid text. Save the file as UTF-8.');
    }
    return text;
}
