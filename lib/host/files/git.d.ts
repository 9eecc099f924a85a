import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { type StartGit } from '../../core/git/repository.ts';
/** Git as the session's own commands find it: where its files are and, if it has a sandbox, in a read-only one. */
export declare function sessionGit(ctx: Context, agent?: Agent): StartGit;
