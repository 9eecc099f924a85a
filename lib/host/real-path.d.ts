import type { Context } from '@deepseek-ai/cordis';
import type { SessionRules } from '../core/session-rules.ts';
/** Where a call's path really leads, from the project root. The file need not exist. */
export declare function realProjectPath(ctx: Context, { snapshot }: SessionRules, cwd: string, spelled: string): Promise<string | undefined>;
