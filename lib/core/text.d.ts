export declare const byteLength: (text: string) => number;
/** The longest start of `text` that fits in `maxBytes` of UTF-8 without splitting a character. */
export declare function cutToBytes(text: string, maxBytes: number): string;
/** The line, from 1, that holds the character at `index`. */
export declare const lineAt: (text: string, index: number) => number;
/** One line that is safe on a terminal: control and direction characters are spelled out. */
export declare function printable(text: string): string;
export declare const hex: (character: string) => string;
export { counted } from '../messages/wording.ts';
/** At most `maxLength` UTF-16 code units, the last an ellipsis if any were cut. */
export declare function clip(text: string, maxLength: number): string;
export declare const sizeText: (bytes: number) => string;
/** Whether the UTF-16 code unit at `index` is the first of a pair. */
export declare const isFirstHalf: (text: string, index: number) => boolean;
/** Widens a span that begins or ends in the middle of a character. */
export declare function wholeCharacters(text: string, { start, end }: {
    start: number;
    end: number;
}): {
    start: number;
    end: number;
};
export declare const withUnixLines: (text: string) => string;
export declare const withoutBom: (text: string) => string;
