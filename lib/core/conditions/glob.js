import { globBelow, globProblem } from '../globs.js';
import { isFileGlob, readPatterns } from './entries.js';
/** A `condition` that is plainly a glob, such as `*.sql`: any change to such a file. */
export const glob = {
    name: 'glob',
    key: 'condition',
    read: (values, { report }) => readPatterns(values, report, isFileGlob, globProblem),
    // It would nag at every change to such a file.
    defaults: { repeatMode: 'once' },
    isAboutPaths: true,
    inPackage: (value, { folder }) => globBelow(folder, value),
    judges: ({ type }) => type === 'change',
    checkReach: () => ({ canFire: true }),
    compile(_conditions, { globs }) {
        const test = ({ paths }, conditions) => conditions
            .filter(({ value }) => paths.some((path) => globs.cover([value], path)))
            .map((condition) => ({ condition, isNew: true }));
        return { test, glance: test };
    },
};
