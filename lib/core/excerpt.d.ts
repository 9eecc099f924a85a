/** The line on which a match starts, shortened around it, and a second line that points at the match. */
export declare function excerpt(text: string, start: number, end: number): [source: string, pointer: string];
/** A match such as `\n\s*TODO` is pointed at where it becomes visible. */
export declare const visibleStart: (start: number, matched: string) => number;
/** Lines and columns, from 1. The text is read once, and only as far as the offsets that are asked for. */
export declare function locator(text: string): (offset: number) => {
    line: number;
    column: number;
};
