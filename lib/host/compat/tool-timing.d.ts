import type { Context } from '@deepseek-ai/cordis';
import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt';
/** Later hosts fix a step's tools before they assemble its prompt, and then show listeners no tools. */
export declare const collectsTools: (assembly: PromptAssembly) => boolean;
/** Finds that out before any step, from an assembly that is for no agent. */
export declare function fixesToolsEarly(ctx: Context): Promise<boolean>;
