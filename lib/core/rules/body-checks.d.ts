import type { Report } from '../problem.ts';
import type { Section } from '../header/split.ts';
/** For a file with no header: warns when its first lines were meant as one. */
export declare function checkLostHeader(body: Section, report: Report): void;
export declare function checkImports({ text, line }: Section, report: Report): void;
export declare function checkInvisible(fileText: string, report: Report): void;
export declare function checkReferences({ text, line }: Section, report: Report): void;
