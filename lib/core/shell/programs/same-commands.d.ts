export declare const SAME_COMMANDS: string[][];
/** An entry that is only one of these is about the spelling, as in "use `docker compose`, not `docker-compose`". */
export declare const MEANT_ALONE: string[];
