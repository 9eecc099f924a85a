interface GuideOptions {
    /** The shell words that start our command line. An agent that has run `guide` itself knows them. */
    program?: string;
    /** The file to adopt. Default: every AGENTS.md and CLAUDE.md. */
    file?: string;
    /** The agent runs in dsh with the plugin, where the user can reload the rules. */
    isInSession?: boolean;
}
export declare function adoptionGuide({ program, file, isInSession }: GuideOptions): string;
export {};
