/** Whether a match in this source stops the reply. Elsewhere it reminds. */
export function interrupts(rule, source, defaults) {
    const mode = rule.stream.interruptMode ?? defaults.interruptMode;
    return mode === 'always' || mode === (source === 'tool' ? 'tool-only' : 'prose-only');
}
/** A hard block never lets a matching call run. */
export function isHardBlock(rule, source, defaults) {
    return interrupts(rule, source, defaults) && (rule.stream.repeatMode ?? defaults.repeatMode) === 'always';
}
function repeatModeOf({ rule, type, channel }, defaults) {
    const nagging = type === 'glob' || rule.dialect === 'omp' || !interrupts(rule, channel.source, defaults);
    return rule.stream.repeatMode ?? defaults.repeatMode ?? (nagging ? 'once' : 'per-turn');
}
export function isUsedUp(finding, ledger, defaults) {
    const given = ledger.given('rule_violation', finding.rule);
    if (!given)
        return false;
    switch (repeatModeOf(finding, defaults)) {
        case 'once':
            return true;
        case 'per-turn':
            return given.inThisTurn;
        case 'after-gap':
            return given.repliesSince < (finding.rule.stream.repeatGap ?? defaults.repeatGap);
        case 'always':
            return false;
    }
}
