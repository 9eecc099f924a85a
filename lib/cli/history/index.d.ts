import { type ProjectOptions } from '../project.ts';
import { type GitOptions } from './commits.ts';
import { type Agent } from './stores.ts';
interface HistoryOptions extends ProjectOptions {
    /** Only what has happened since this time counts, in milliseconds since 1970. */
    since?: number;
    json?: boolean;
}
interface ReplayOptions extends HistoryOptions, GitOptions {
    rule?: string;
    from: (Agent | 'git')[];
}
export declare function replay(paths: string[], options: ReplayOptions): Promise<void>;
export declare function stats(options: HistoryOptions): Promise<void>;
export {};
