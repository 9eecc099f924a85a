/**
 * A regular-expression engine for texts that are still growing. Patterns and pieces of text go in. Out comes
 * each pattern's verdict, the same as RegExp's, as soon as no further text could change it. Nothing outside
 * this folder imports any file of it but this one.
 */
export { escapesIn } from './dialect.ts';
export { MAX_MATCHES } from './meter.ts';
export { PatternSet, type Selection } from './pattern-set.ts';
export { type Outcome, Scanner } from './scanner.ts';
export { checkPattern } from './syntax.ts';
