import type { Source, StreamRule } from '../rules/rule.ts';
import type { Globs } from '../globs.ts';
/** Where a text comes from. */
export interface Channel {
    source: Source;
    /** The tool's own name, in lower case. */
    tool?: string;
    /** The scope name that the text goes by, such as `write` for the `file_text` of `str_replace_editor`. */
    action?: string;
}
/** The channel of a text that is given without its call. */
export declare function channelOf(source: Source, tool?: string): Channel;
export type Miss = 'scope' | 'glob' | 'own file';
/** Whether the rule could apply to this channel, for some file. */
export declare function listensTo(rule: StreamRule, channel: Channel): boolean;
/** Why the rule does not apply to a text about the file with these paths, if it does not. */
export declare function missOf(rule: StreamRule, channel: Channel, paths: readonly string[], globs: Globs): Miss | undefined;
