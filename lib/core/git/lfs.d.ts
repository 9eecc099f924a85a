/** The largest pointer that Git LFS's specification allows. */
export declare const MAX_POINTER_BYTES = 1024;
interface Pointer {
    sha256: string;
    size: number;
}
export declare function pointerIn(bytes: unknown): Pointer | undefined;
export declare const pointsTo: (pointer: Pointer | undefined, bytes: Uint8Array | undefined) => boolean;
/** Where LFS keeps a file that it has fetched or stored, from the repository's common folder. */
export declare const placeInStore: ({ sha256 }: Pointer) => string;
export {};
