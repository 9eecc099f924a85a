import { nodesOf } from './tree.js';
/** A group has three registers from its own: where it was opened, and the start and end of its capture. */
export const CAPTURE_START = 1;
export const CAPTURE_END = 2;
const MATCH = { op: 'match' };
/** Compiles a pattern for the backtracker. As in JavaScript, a lookbehind's body runs from right to left. */
export function compileProgram(tree) {
    let registers = 0;
    const allocate = (count) => (registers += count) - count;
    // Captures that nothing refers to cannot change a match.
    const referenced = new Set(nodesOf(tree).flatMap((node) => (node.type === 'backreference' ? node.groups : [])));
    const registerOf = new Map([...referenced].map((index) => [index, allocate(3)]));
    const groupsIn = (body) => referenced.size === 0
        ? []
        : nodesOf(body).flatMap((node) => (node.type === 'group' ? (registerOf.get(node.index) ?? []) : []));
    function compile(node, next, backward) {
        switch (node.type) {
            case 'char':
                return { op: 'char', set: node.set, backward, next };
            case 'sequence':
                return (backward ? node.items : node.items.toReversed()).reduce((rest, item) => compile(item, rest, backward), next);
            case 'choice':
                return { op: 'choice', options: node.options.map((option) => compile(option, next, backward)) };
            case 'group': {
                const group = registerOf.get(node.index);
                if (group === undefined)
                    return compile(node.body, next, backward);
                return { op: 'open', group, next: compile(node.body, { op: 'close', group, next }, backward) };
            }
            case 'backreference':
                return {
                    op: 'backreference',
                    groups: node.groups.flatMap((index) => registerOf.get(index) ?? []),
                    flags: node.flags,
                    backward,
                    next,
                };
            case 'look':
                return {
                    op: 'look',
                    negate: node.negate,
                    captures: groupsIn(node.body).length > 0,
                    body: compile(node.body, MATCH, node.behind),
                    next,
                };
            case 'repeat': {
                const loop = {
                    op: 'loop',
                    repeat: node,
                    rounds: allocate(1),
                    roundStart: allocate(1),
                    round: MATCH,
                    next,
                };
                loop.round = {
                    op: 'round',
                    loop,
                    groups: groupsIn(node.body),
                    next: compile(node.body, { op: 'again', loop }, backward),
                };
                return { op: 'enter', loop };
            }
            default:
                return { op: 'assert', assertion: node, next };
        }
    }
    const entry = compile(tree, MATCH, false);
    return { entry, registers };
}
