function admits({ source, tool }, channel) {
    if (source !== channel.source)
        return false;
    if (tool === undefined)
        return channel.spared === undefined;
    return tool === channel.tool || channel.scopes.includes(tool);
}
/** Whether the rule could apply to this channel, for some file. */
export function listensTo(rule, channel) {
    return ((channel.source === 'tool' || rule.globs.length === 0) &&
        rule.stream.scopes.some((scope) => admits(scope, channel)));
}
export function missOf(rule, event, globs) {
    const scopes = rule.stream.scopes.filter((scope) => admits(scope, event));
    if (scopes.length === 0)
        return 'scope';
    if (rule.globs.length === 0 && scopes.some(({ glob }) => glob === undefined))
        return undefined;
    const scopeGlobs = scopes.flatMap(({ glob }) => glob ?? []);
    const covers = (path) => globs.cover(rule.globs, path) && (scopeGlobs.length < scopes.length || globs.cover(scopeGlobs, path));
    return event.paths.some(covers) ? undefined : 'glob';
}
