import type { Part } from '../../contract.ts';
import { type Text } from '../../messages/index.ts';
import type { CommitReplay } from '../history/commits.ts';
import type { Replay } from '../history/replay.ts';
import type { Stats } from '../history/stats.ts';
import type { Style } from './style.ts';
export declare const dayOf: (date?: string | null) => Text;
export declare const shortId: (commit?: string) => string;
/** The noisiest rule comes first. */
export declare function replayParts({ rules, summary }: Replay): Part[];
export declare function commitLines({ rules, summary }: CommitReplay, style: Style): string[];
export declare function statsParts({ rules, summary }: Stats): Part[];
