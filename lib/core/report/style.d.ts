/** Emphasis for a terminal. Each function takes text that is already printable. */
export type Style = Record<'bold' | 'dim' | 'red' | 'yellow' | 'green', (text: string) => string>;
export declare const PLAIN: Style;
