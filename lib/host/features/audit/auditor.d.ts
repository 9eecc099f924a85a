import type { Context } from '@deepseek-ai/cordis';
import type { FileSystem } from '@deepseek-ai/dsh-fs';
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools';
import type { FileState } from '../../../core/events/files.ts';
import type { SessionRules } from '../../../core/session-rules.ts';
import { Watch } from '../../../core/work/watch.ts';
import type { SessionState } from '../../session/sessions.ts';
import type { Shared } from '../../shared.ts';
import { Enforcer } from '../stream/enforcer.ts';
interface AuditContext {
    ctx: Context;
    shared: Shared;
    state: SessionState;
    rules: SessionRules;
    fs: FileSystem;
    /** The watches that are under way in this project. */
    open: Set<Watch>;
}
/** For one turn of one agent: finds what its calls have changed, and judges that. */
export declare class Auditor {
    private readonly context;
    private readonly tree;
    private readonly isRuleFile;
    /** The calls that may still be at work, and the watch over the time since the last call. */
    private readonly jobs;
    private betweenCalls?;
    constructor(context: AuditContext);
    /** A new one each time, since it remembers the files that it has seen. */
    get enforcer(): Enforcer;
    /** A subagent's changes count for its parent, which may have other rules. */
    private get books();
    /** A subagent's parent has to know a package's obligations too. */
    private enter;
    private get asksGit();
    readonly stagedStateOf: (path: string) => Promise<FileState>;
    /** Looks at the files before a call. What it gives is to be called after it. */
    before(call: ToolExecution): Promise<(result?: ToolExecutionResult) => Promise<void>>;
    /** Judges what background jobs have changed since the last look. */
    catchUp({ goesOn }?: {
        goesOn?: boolean | undefined;
    }): Promise<void>;
    close(): void;
    private watchJobs;
    private review;
    private violationsIn;
    private tellOnce;
}
export {};
