import type { Recorded } from '../../core/history/recorded.ts';
interface Troubles {
    /** Called for a torn record, or for one of a type that we do not know. */
    onSkipped(): void;
    onUnreadable(file: string, cause: string): void;
}
export declare function stepsIn(file: string, { onSkipped, onUnreadable }: Troubles): AsyncGenerator<Recorded>;
/** The folder that a session ran in, which its first records say. */
export declare function folderOfSession(file: string): Promise<string | undefined>;
export {};
