/** Each part has at most `maxLength` characters. The agent may show them in any order, so they are numbered. */
export declare function partsOf(text: string, maxLength: number): string[];
