/** The files in which projects write their instructions for agents. Where both are there, the first is the main one. */
export declare const INSTRUCTION_FILES: string[];
