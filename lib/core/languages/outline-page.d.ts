import type { Outline } from './outline.ts';
/** Gives the text of the page's style sheets, at the offsets that they have in the page. */
export declare function outlinePage(text: string, outline: Outline): string;
