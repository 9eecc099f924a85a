import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt';
/** The prompt as the model would read it: one text for each section that says something. */
export declare const promptTexts: (assembly: PromptAssembly) => string[];
/**
 * Makes the prompt read as `texts`. From the first difference on, sections are emptied, and the rest of
 * `texts` goes into one last section, `name`, by way of `variable`.
 *
 * Later hosts keep a section in force until it is sent again with other text. So none is ever left out,
 * and the last one is there even when it is empty.
 */
export declare function withPromptTexts(assembly: PromptAssembly, texts: string[], { name, variable }: {
    name: string;
    variable: string;
}): PromptAssembly;
