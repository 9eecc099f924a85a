import { actionOf, isWatchedByDefault } from './tools.js';
/** The channel of a text that is given without its call. */
export function channelOf(source, tool = 'edit') {
    if (source !== 'tool')
        return { source };
    const name = tool.toLowerCase();
    return { source, tool: name, action: actionOf(name) ?? 'edit' };
}
function admits(scope, { source, tool, action }) {
    if (scope.source !== source)
        return false;
    if (scope.tool === undefined)
        return tool === undefined || isWatchedByDefault(tool);
    return scope.tool === tool || scope.tool === action;
}
/** Whether the rule could apply to this channel, for some file. */
export function listensTo(rule, channel) {
    return ((channel.source === 'tool' || rule.globs.length === 0) &&
        rule.stream.scopes.some((scope) => admits(scope, channel)));
}
/** Why the rule does not apply to a text about the file with these paths, if it does not. */
export function missOf(rule, channel, paths, globs) {
    const scopes = rule.stream.scopes.filter((scope) => admits(scope, channel));
    if (scopes.length === 0)
        return 'scope';
    if (rule.globs.length === 0 && scopes.some(({ glob }) => glob === undefined))
        return undefined;
    const scopeGlobs = scopes.flatMap(({ glob }) => glob ?? []);
    const covers = (path) => globs.cover(rule.globs, path) && (scopeGlobs.length < scopes.length || globs.cover(scopeGlobs, path));
    return channel.source === 'tool' && paths.some(covers) ? undefined : 'glob';
}
