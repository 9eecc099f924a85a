import type { AgentName } from './hooked.ts';
export declare const COMMAND = "dsh-agents-rules";
export declare const IN_PROJECT = "node_modules/.bin/dsh-agents-rules";
export declare const HOW_TO_GET: string;
export declare const NOT_FOUND: string;
/** For an agent that shows no `systemMessage` when it runs headless. */
export declare const NOT_FOUND_THROUGH_MODEL: {
    systemMessage: string;
    hookSpecificOutput: {
        hookEventName: string;
        additionalContext: string;
    };
};
export interface Scripts {
    sh: string;
    powershell: string;
}
/** How a hook learns the project's root: the word for it, and any statements that must come first. */
export interface RootLookup {
    word: Scripts;
    first?: Scripts;
}
/** Without `root`, nothing is taken from a project. `ifMissing` is the reply where we are not found. */
export declare function launcher(args: string, root?: RootLookup, ifMissing?: object): Scripts;
/** One line for both shells. PowerShell skips from `<#` to `#>`, and sh skips what follows `#>`. */
export declare const forEitherShell: ({ sh, powershell }: Scripts) => string;
/** Whether a command line that runs our hook does nothing else, so that nothing of the user's is lost with it. */
export declare const isOnlyOurs: (command: unknown) => boolean;
/** The agent that a command line runs our hook for, however an earlier version or a person has worded the line. */
export declare function agentCalledBy(command: unknown): AgentName | undefined;
