import type { Agent } from '@deepseek-ai/dsh-agent';
export interface ShellResult {
    exitCode: number | null;
    stderr: {
        text: string;
    };
}
export interface SandboxPolicy {
    mode: string;
    workspaceRoot: string;
}
/** Without a session, the profile's own. */
export declare const sandboxPolicyOf: ({ ctx, session, }: Pick<Agent, 'ctx'> & Partial<Agent>) => SandboxPolicy | undefined;
/** Runs a command line as the agent's own would run: in the same shell and sandbox, and on the same machine. */
export declare function runInShell(agent: Agent, request: {
    command: string;
    workdir: string;
    timeoutMs: number;
    signal: AbortSignal;
}): Promise<ShellResult>;
