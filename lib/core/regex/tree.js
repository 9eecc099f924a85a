export const EMPTY = { type: 'sequence', items: [] };
export const NEVER = { type: 'choice', options: [] };
function childrenOf(tree) {
    if (tree.type === 'sequence')
        return tree.items;
    if (tree.type === 'choice')
        return tree.options;
    return 'body' in tree ? [tree.body] : [];
}
export function mapChildren(tree, change) {
    if (tree.type === 'sequence')
        return { ...tree, items: tree.items.map(change) };
    if (tree.type === 'choice')
        return { ...tree, options: tree.options.map(change) };
    return 'body' in tree ? { ...tree, body: change(tree.body) } : tree;
}
/** The tree and every node below it. */
export function nodesOf(tree) {
    const nodes = [tree];
    for (const node of nodes)
        nodes.push(...childrenOf(node));
    return nodes;
}
/** The most UTF-16 code units that a match can take. */
export function maxLength(tree) {
    switch (tree.type) {
        case 'char':
            return tree.set.flags.unicode ? 2 : 1;
        case 'sequence':
            return tree.items.reduce((sum, item) => sum + maxLength(item), 0);
        case 'choice':
            return tree.options.reduce((most, option) => Math.max(most, maxLength(option)), 0);
        case 'repeat':
            // Infinity times zero is NaN.
            return maxLength(tree.body) * tree.max || 0;
        case 'group':
            return maxLength(tree.body);
        case 'backreference':
            return Infinity;
        default:
            return 0;
    }
}
