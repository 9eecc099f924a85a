/** How to know the block that gives the model its rules. Sessions store these words, so they must not change. */
export declare const BLOCK_OPEN = "<system-reminder>\n";
export declare const REPLACES = " They replace all earlier rules.";
export declare const WITHDRAWS = "The rules in earlier messages no longer apply. None of them apply now.";
export declare const isBlock: (text: string) => boolean;
/** What a block does to the rules that the model had before. Only its first line is ours alone. */
export declare function effectOfBlock(block: string): 'gives' | 'replaces' | 'withdraws';
