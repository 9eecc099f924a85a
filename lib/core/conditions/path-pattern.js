import { isMatch } from './kind.js';
import { regex } from './regex.js';
/** A regular expression on a file's path. Only hookify's files have one, so it has no key of its own. */
export const pathPattern = {
    name: 'path pattern',
    key: '',
    role: 'narrows',
    read: () => [],
    judges: ({ type }) => type === 'change',
    compile(all, toolkit) {
        const patterns = regex.compile(all, toolkit);
        async function test(event, conditions) {
            const [path] = event.paths;
            // Such patterns are written for an absolute path.
            const [found] = path === undefined
                ? []
                : await patterns.test({ ...event, text: `/${path}`, json: undefined }, conditions);
            return !found ? [] : isMatch(found) ? [{ condition: found.condition, isNew: true }] : [found];
        }
        return { test };
    },
};
