/** No character: before the start of the text, or after its end. */
export declare const EDGE = -1;
export declare const widthOf: (code: number) => number;
/** A growing text. A string would be copied whole each time it was read after growing. */
export declare class TextBuffer {
    units: Uint16Array<ArrayBuffer>;
    length: number;
    finished: boolean;
    private asString;
    append(piece: string): void;
    toString(): string;
    /** The text cannot be read afterwards. */
    letGo(): void;
    private makeRoom;
    /** How far a pattern may read. One that reads code points must wait for the rest of a surrogate pair. */
    readable(unicode: boolean): number;
    splitsPair(position: number): boolean;
    after(position: number, unicode: boolean): number;
    before(position: number, unicode: boolean): number;
}
