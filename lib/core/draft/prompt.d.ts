export declare const DRAFTING_INSTRUCTIONS: string;
export declare function draftingRequest(complaint: string, transcripts: string[]): string;
export declare const redraftRequest: (reason: string) => string;
