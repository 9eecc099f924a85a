/** What a rule asks for, once the config has filled in what its header leaves out. */
import { kindOf } from '../conditions/index.js';
/** Whether a match in this source stops the reply. Elsewhere it reminds. */
export function interrupts(rule, source, defaults) {
    const mode = rule.stream.interruptMode ?? defaults.interruptMode;
    return mode === 'always' || mode === (source === 'tool' ? 'tool-only' : 'prose-only');
}
/** A hard block never lets a matching call run. */
export function isHardBlock(rule, source, defaults) {
    return interrupts(rule, source, defaults) && (rule.stream.repeatMode ?? defaults.repeatMode) === 'always';
}
export function repeatModeOf({ rule, condition, source }, defaults) {
    const wouldNag = kindOf(condition).isAboutPaths || rule.dialect === 'omp' || !interrupts(rule, source, defaults);
    return rule.stream.repeatMode ?? defaults.repeatMode ?? (wouldNag ? 'once' : 'per-turn');
}
