/** The messages between the end of a branch's last inherited turn and its parent's next, if `turn` is its first. */
export async function leftInParent({ ctx, session }, turn) {
    const { parentSession, origin } = session.header;
    const { inheritedEventCount: cut } = session;
    if (!cut || !parentSession || origin === 'subagent')
        return [];
    const query = ctx.get('sessionQuery');
    // The user may have deleted the parent.
    const events = (await query?.readSession(parentSession).catch(() => undefined))?.events ?? [];
    const last = events.slice(0, cut).findLast(({ type }) => type === 'turn/start' || type === 'turn/end');
    if (last?.type !== 'turn/end' || last.data.turn !== turn - 1)
        return [];
    const later = events.slice(cut);
    const end = later.findIndex(({ type }) => type === 'turn/start');
    return later
        .slice(0, end < 0 ? undefined : end)
        .flatMap((event) => (event.type === 'user/message' ? [event.data] : []));
}
