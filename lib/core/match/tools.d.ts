/** How to read one of the host's tools. */
export interface ToolShape {
    /** The arguments that are matched, each with the scope name that it goes by. Absent: every string. */
    texts?: ReadonlyMap<string, string>;
    /** The argument that holds the text that an edit replaces. */
    oldText?: string;
    /** The arguments that can name the file. */
    paths: string[];
}
export declare const shapeOf: (tool: string) => ToolShape;
/** The scope name of a whole call. For `str_replace_editor` it is not known until its `command` is. */
export declare function actionOf(tool: string, command?: string): string | undefined;
export declare const changesFile: (action: string | undefined) => boolean;
export declare const isWatchedByDefault: (tool: string) => boolean;
/** The arguments of a call that has this text and this file. */
export declare function callFor({ tool, action }: {
    tool?: string;
    action?: string;
}, text: string, path?: string): Record<string, string>;
