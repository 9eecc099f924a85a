import type { FileReader } from '../../core/scan/changes.ts';
import type { SessionRules } from '../../core/session-rules.ts';
import type { Project } from '../project.ts';
import type { ScanReport } from './report.ts';
/** Gives files' texts, and counts in the report those that have none to judge. */
export declare class Reader implements FileReader {
    readonly root: string;
    readonly maxBytes: number;
    private readonly report;
    private readonly skipped;
    private readonly holdsRules;
    private room;
    constructor({ place, config, platform }: Project, { snapshot }: SessionRules, maxBytes: number, report?: ScanReport);
    pathsOf(path: string): string[];
    /** Rule files quote what they ban, so their text is not judged. */
    isRuleFile(path: string, [fromRoot]?: string[]): boolean;
    /** `bytes` is absent for a file that is over the limit. */
    textOf(path: string, bytes: Uint8Array | undefined): string | undefined;
    textOnDisk(path: string, knownSize?: number): string | undefined;
    lacksOldText(path: string): void;
    skipUnreadable(path: string, error: unknown): undefined;
    /** The bytes last until the next call. `readFileSync` would ask for the size again, and take new room for each file. */
    private bytesOf;
}
