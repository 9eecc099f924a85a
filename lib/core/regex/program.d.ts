import type { CaseFlags, CharSet } from './char-set.ts';
import { type Assertion, type Repeat, type Tree } from './tree.ts';
/** The registers of a repeat: how many rounds are done, and where this one began. */
export interface Loop {
    op: 'loop';
    repeat: Repeat;
    rounds: number;
    roundStart: number;
    round: Instruction;
    next: Instruction;
}
export type Instruction = {
    op: 'match';
} | {
    op: 'char';
    set: CharSet;
    backward: boolean;
    next: Instruction;
} | {
    op: 'choice';
    options: Instruction[];
} | {
    op: 'assert';
    assertion: Assertion;
    next: Instruction;
} | {
    op: 'look';
    negate: boolean;
    captures: boolean;
    body: Instruction;
    next: Instruction;
} | {
    op: 'open';
    group: number;
    next: Instruction;
} | {
    op: 'close';
    group: number;
    next: Instruction;
} | {
    op: 'backreference';
    groups: number[];
    flags: CaseFlags;
    backward: boolean;
    next: Instruction;
} | {
    op: 'enter';
    loop: Loop;
} | Loop | {
    op: 'round';
    loop: Loop;
    groups: number[];
    next: Instruction;
} | {
    op: 'again';
    loop: Loop;
};
/** A group has three registers from its own: where it was opened, and the start and end of its capture. */
export declare const CAPTURE_START = 1;
export declare const CAPTURE_END = 2;
export interface Program {
    entry: Instruction;
    registers: number;
}
/** Compiles a pattern for the backtracker. As in JavaScript, a lookbehind's body runs from right to left. */
export declare function compileProgram(tree: Tree): Program;
