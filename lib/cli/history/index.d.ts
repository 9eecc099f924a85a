import { type ProjectOptions } from '../project.ts';
import { type Agent } from './stores.ts';
interface HistoryOptions extends ProjectOptions {
    /** A time. */
    since?: number;
    json?: boolean;
}
export declare function replay(paths: string[], options: HistoryOptions & {
    rule?: string;
    from: Agent[];
    samples: number;
}): Promise<void>;
export declare function stats(options: HistoryOptions): Promise<void>;
export {};
