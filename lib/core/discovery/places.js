import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { isDialect, OTHER_TOOLS } from './sources.js';
/** Whether `path` is `folder` or lies below it. */
export function contains(folder, path) {
    const way = relative(folder, path);
    return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}
const withSlashes = (path) => path.split(sep).join('/');
const FROM_HOME = /^~(?:$|[/\\])/;
/** Whether a path means the same in every project. */
export const isUserPath = (path) => isAbsolute(path) || FROM_HOME.test(path);
export const expandHome = (path, home) => FROM_HOME.test(path) ? join(home, path.slice(2)) : resolve(path);
/** The nearest folder from `cwd` upwards that holds a marker, or else `cwd`. */
export async function findProjectRoot(port, cwd, markers) {
    const start = resolve(cwd);
    for (let folder = start;; folder = dirname(folder)) {
        // A folder that we may not look into is no root, but one above it may be.
        const found = await Promise.all(markers.map((marker) => port.exists(join(folder, marker)).catch(() => false)));
        if (found.includes(true))
            return folder;
        if (dirname(folder) === folder)
            return start;
    }
}
export const agentsHomeOf = ({ agentsHome }, { home, defaultAgentsHome }) => expandHome(agentsHome ?? (defaultAgentsHome || '~/.agents'), home);
/** The folders to read, in order: global before project, and within each the default before `sources`. */
export function rulesFolders({ root }, config, platform, projectSources = []) {
    const { home } = platform;
    function global(written, more) {
        const path = expandHome(written, home);
        return {
            origin: 'global',
            path,
            shownAs: withSlashes(contains(home, path) ? join('~', relative(home, path)) : path),
            ...more,
        };
    }
    function project(written, more) {
        const path = join(root, ...written.split(/[/\\]/));
        return { origin: 'project', path, shownAs: withSlashes(relative(root, path)) || '.', ...more };
    }
    const extras = config.sources.flatMap((source) => {
        if (!isDialect(source))
            return isUserPath(source)
                ? global(source, { isExtra: true, mustExist: true })
                : project(source, { isExtra: true });
        const more = { isExtra: true, dialect: source };
        return [
            ...OTHER_TOOLS[source].global.map(({ path, only }) => global(path, { ...more, only })),
            ...OTHER_TOOLS[source].project.map(({ path, only }) => project(path, { ...more, only })),
        ];
    });
    const own = { isExtra: true, isConfined: true };
    const named = projectSources.flatMap((source) => isDialect(source)
        ? OTHER_TOOLS[source].project.map(({ path, only }) => project(path, { ...own, dialect: source, only }))
        : project(source, { ...own, mustExist: true }));
    return [
        global(join(agentsHomeOf(config, platform), 'rules')),
        ...extras.filter(({ origin }) => origin === 'global'),
        project('.agents/rules'),
        ...extras.filter(({ origin }) => origin === 'project'),
        ...named,
    ];
}
export function packageFolder(root, inPackage) {
    const shownAs = `${inPackage.folder}/.agents/rules`;
    return { origin: 'project', path: join(root, shownAs), shownAs, isConfined: true, inPackage };
}
/** The folders that could be packages on the way from the root to this path, which is one of them. */
export function foldersOnTheWay(path) {
    const names = path.split('/');
    const end = names.findIndex((name) => /^(?:\.{0,2}|node_modules|\.git|\.agents)$/.test(name));
    return names.slice(0, end < 0 ? undefined : end).map((_, depth) => names.slice(0, depth + 1).join('/'));
}
/** The project's rules folder, which need not exist. Throws if a link would take a write out of the project. */
export async function writableRulesFolder(port, root) {
    const realRoot = (await port.inspect(root))?.realPath ?? root;
    const folder = join(root, '.agents', 'rules');
    for (const path of [dirname(folder), folder]) {
        const entry = await port.inspect(path);
        if (entry ? !contains(realRoot, entry.realPath) : await port.exists(path))
            throw new Error(`${path} is a link that leads out of the project`);
        if (entry && entry.type !== 'directory')
            throw new Error(`${path} is not a folder`);
    }
    return folder;
}
