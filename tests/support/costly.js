/** A pattern and a text on which every backtracking engine takes exponential time. */
export const COSTLY = { condition: '^(a*)*b\\1$' }
export const COSTLY_TEXT = `${'a'.repeat(100)}b${'a'.repeat(101)}`
