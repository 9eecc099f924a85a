/** Whether this is the full suite, `npm test -- --all`. */
export const ALL = Boolean(process.env.TEST_ALL)
