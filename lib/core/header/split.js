const FENCE = /^---[ \t]*$/;
const KEY_LINE = /^[ \t]*["']?[A-Za-z_][\w-]*["']?[ \t]*[:：](?!\/\/)/;
const isBlank = (line) => line.trim() === '';
function bodyFrom(lines, start) {
    const rest = lines.slice(start);
    const leadingBlanks = Math.max(0, rest.findIndex((line) => !isBlank(line)));
    return { text: rest.join('\n').trim(), line: start + leadingBlanks + 1 };
}
/** Parts a file into its leading `---` header, if it has one, and its trimmed body. */
export function splitHeader(fileText) {
    const lines = fileText.replace(/^\uFEFF+/, '').split(/\r\n?|\n/);
    const open = lines.findIndex((line) => !isBlank(line));
    const close = FENCE.test(lines[open]?.trimStart() ?? '')
        ? lines.findIndex((line, index) => index > open && FENCE.test(line))
        : -1;
    const inside = lines.slice(open + 1, close);
    // Markdown also uses `---` as a horizontal line, so the fences alone do not make a header.
    if (close < 0 || !(inside.every(isBlank) || inside.some((line) => KEY_LINE.test(line)))) {
        return { body: bodyFrom(lines, 0) };
    }
    return { header: { text: inside.join('\n'), line: open + 2 }, body: bodyFrom(lines, close + 1) };
}
