import { forEachChild, parse } from 'unbash';
const SEARCH = /\b(?:[ef]?grep|rg)\b/;
const TAKES_VALUE = /^-(?:[A-Za-z]*[ABCmfgtTdDjM]|-(?:include|exclude|exclude-dir|glob|type|file|context|max-count))$/;
function patternsOf(words) {
    const given = words.filter(({ value }, at) => /^(?:-\w*e|--regexp)$/.test(words[at - 1]?.value ?? '') || value.startsWith('--regexp='));
    const isOperand = ({ value }, at) => words[at - 1]?.value === '--' || (!value.startsWith('-') && !TAKES_VALUE.test(words[at - 1]?.value ?? ''));
    return given.length > 0 ? given : words.filter(isOperand).slice(0, 1);
}
/** Where a command line has the pattern of a `grep` or an `rg`. */
export function searchPatternsIn(line, isUnfinished) {
    const start = line.search(SEARCH);
    if (start < 0)
        return [];
    if (isUnfinished)
        return [{ start, end: line.length }];
    const spans = [];
    function visit(node) {
        if (node.type === 'Command') {
            const words = [node.name, ...node.args].filter((word) => word?.type === 'Word');
            const at = words.findIndex(({ value }) => /^(?:.*\/)?(?:[ef]?grep|rg)$/.test(value));
            if (at >= 0)
                spans.push(...patternsOf(words.slice(at + 1)).map(({ pos, end }) => ({ start: pos, end })));
        }
        forEachChild(node, visit);
    }
    visit(parse(line));
    return spans;
}
