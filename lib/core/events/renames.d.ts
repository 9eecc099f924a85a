interface DeletedFile {
    path: string;
    text: string;
}
/**
 * Tells which of the deleted files a new one used to be. Git's own detection would miss a plain `mv`, whose
 * result it does not track yet. As in git, the two must have half of their lines in common.
 */
export declare class Renames {
    private readonly unclaimed;
    private readonly byText;
    private readonly byLine;
    add(file: DeletedFile): void;
    /**
     * The deleted file that a new file with this text used to be. Each is given only once, so that a second copy counts
     * as new.
     */
    claim(text: string): DeletedFile | undefined;
    private mostLike;
}
export {};
