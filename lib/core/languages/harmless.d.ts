/** Comments that a compiler, a bundler, a database tool or a test runner acts on. */
export declare const DIRECTIVE: RegExp;
/** The start of a call that logs. Rust's regexes must be able to read this one. */
export declare const LOG_CALL: string;
/** A log statement that also ends the program, or whose arguments do some work. */
export declare const HAS_EFFECT: RegExp;
/** An import of a logger, or a line that only makes one. */
export declare const LOG_SETUP: string;
export declare const isComponent: (tag: string) => boolean;
/** `value` is as written, with its quotes or braces. Any prop may steer a component, but few steer an element. */
export declare function isHarmlessAttribute(tag: string, name: string, value: string): boolean;
/** The text on each side of a string, or of an expression that holds the string. */
export interface Sides {
    before: string;
    after: string;
}
/** The start of a list of class names. */
export declare const CLASS_LIST: RegExp;
export declare const isClassList: (sides: Sides[]) => boolean;
/** The places in a message that a value fills. */
export declare const PLACEHOLDER: RegExp;
/** `literal` has its quotes but not its embedded code. `sidesOf` goes from the string outwards, and is slow. */
export declare function isWording(literal: string, sidesOf: () => Sides[], isInTest?: boolean): boolean;
