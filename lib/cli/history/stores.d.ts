import type { Project } from '../project.ts';
/** `isByProject` says that the store has a folder for each working directory, named after that directory. */
declare const STORES: {
    dsh: {
        variable: string;
        home: string;
        folders: string[];
        isByProject: boolean;
    };
    claude: {
        variable: string;
        home: string;
        folders: string[];
        isByProject: boolean;
    };
    codex: {
        variable: string;
        home: string;
        folders: string[];
        isByProject: boolean;
    };
};
export type Agent = keyof typeof STORES | 'gemini';
export declare function namedSessions(paths: string[], cwd: string): string[];
export declare function storedSessions(agents: Agent[], { place, platform }: Project): Promise<string[]>;
export {};
