import type { CommitReplay } from '../history/commits.ts';
import type { Replay } from '../history/replay.ts';
import type { Stats } from '../history/stats.ts';
import type { Style } from './style.ts';
export declare const shortId: (commit?: string) => string;
/** The noisiest rule comes first. */
export declare function replayLines({ rules, summary }: Replay, style: Style): string[];
export declare function commitLines({ rules, summary }: CommitReplay, style: Style): string[];
export declare function statsLines({ rules, summary }: Stats, style: Style): string[];
