/** Only a line feed ends a line. `readline` also breaks at characters that JSON lets stand in a string. */
export declare function linesIn(file: string, onTorn: () => void): Generator<string>;
