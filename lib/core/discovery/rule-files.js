import { projectPath } from '../globs.js';
import { RULE_EXTENSION } from '../rules/rule.js';
import { SETTINGS_FILE } from '../settings/schema.js';
import { rulesFolders } from './places.js';
const IN_PACKAGE = /\/\.agents\/rules\//;
/** Tells whether a path from the project root is a rule file, loaded or not, or the project's settings for rules. */
export function ruleFileTest({ place, realRoot, rules, settings }, config, platform) {
    const folders = rulesFolders(place, config, platform, settings.sources.map(({ text }) => text)).map(({ path, only }) => ({
        start: `${projectPath(path, place.root)}/`.replace(/^\/$/, ''),
        only,
    }));
    const isInFolder = (path) => IN_PACKAGE.test(path) ||
        folders.some(({ start, only }) => path.startsWith(start) && only?.test(path.slice(start.length)) !== false);
    const loaded = new Set(rules.flatMap(({ file }) => (file === undefined ? [] : projectPath(file, realRoot))));
    return (path) => path === SETTINGS_FILE || loaded.has(path) || (RULE_EXTENSION.test(path) && isInFolder(path));
}
