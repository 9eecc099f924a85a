/** An exception is a comment, in any syntax, that excuses the match on its line or on the next. */
const MARKER = 'agents-rules-ignore';
const EXCEPTION = /agents-rules-ignore[ \t]+([^\n]{1,200}?):[ \t]+((?:(?!agents-rules-ignore)[^\n])*)/g;
const COMMENT_END = /\*\/|--%?>|#\}|%>|\?>/;
export const ALL_EXCEPTIONS = { counts: () => true };
export const keyOfException = ({ name, reason }) => `${name}: ${reason}`;
export const commentOf = (exception) => `${MARKER} ${keyOfException(exception)}`;
export const mayHaveException = (text) => text?.includes(MARKER) ?? false;
export function exceptionsIn(text = '') {
    if (!mayHaveException(text))
        return [];
    return [...text.matchAll(EXCEPTION)]
        .map(([, name = '', rest = '']) => ({
        name,
        reason: (rest.split(COMMENT_END, 1)[0] ?? '').trimEnd(),
    }))
        .filter(({ reason }) => /[\p{L}\p{N}]/u.test(reason));
}
/** The exceptions that a change leaves more often than any text before it had them. */
export function addedExceptions({ text, before, otherBefores = [], }) {
    const had = mayHaveException(text)
        ? [before, ...otherBefores].map((old) => exceptionsIn(old).map(keyOfException))
        : [];
    return exceptionsIn(text).filter((exception) => {
        const found = had.map((keys) => keys.indexOf(keyOfException(exception)));
        for (const [index, at] of found.entries())
            if (at >= 0)
                had[index]?.splice(at, 1);
        return found.every((at) => at < 0);
    });
}
/** The line that holds this offset, without its line break. */
export function lineAround(text, offset) {
    const end = text.indexOf('\n', offset);
    return {
        start: offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1,
        end: end < 0 ? text.length : end,
    };
}
