import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import ignore from 'ignore';
import { contains } from '../../core/discovery/places.js';
import { sourceText } from '../read-file.js';
function layersIn(folder, names) {
    return names
        .map((name) => join(folder, name))
        .filter((file) => existsSync(file) && statSync(file).isFile())
        .map((file) => ({
        patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(sourceText(readFileSync(file))),
        base: join(folder, 'x').length - 1,
    }));
}
/** As in git, the deepest file that has an opinion decides. */
function isIgnored(layers, path, isFolder) {
    for (const { patterns, base } of layers.toReversed()) {
        const { ignored, unignored } = patterns.test(path.slice(base).replaceAll(sep, '/') + (isFolder ? '/' : ''));
        if (ignored || unignored)
            return ignored;
    }
    return false;
}
/** The regular files below a folder, in order, holding only the folders on the way in memory. Links are not followed. */
export function* filesBelow(start, { root, gitignore, onUnreadable }) {
    function* walk(folder, inherited) {
        try {
            const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
            const layers = gitignore && entries.some(({ name }) => name === '.gitignore')
                ? [...inherited, ...layersIn(folder, ['.gitignore'])]
                : inherited;
            for (const entry of entries) {
                const path = join(folder, entry.name);
                if (entry.name === '.git' || isIgnored(layers, path, entry.isDirectory()))
                    continue;
                if (entry.isDirectory())
                    yield* walk(path, layers);
                else if (entry.isFile())
                    yield path;
            }
        }
        catch (error) {
            onUnreadable(folder, error);
        }
    }
    const above = [];
    if (gitignore && contains(root, start)) {
        above.push(...layersIn(root, [join('.git', 'info', 'exclude')]));
        const names = relative(root, start).split(sep).filter(Boolean);
        for (const depth of names.keys())
            above.push(...layersIn(join(root, ...names.slice(0, depth)), ['.gitignore']));
    }
    // A folder that the user names is scanned, even if it is ignored.
    yield* walk(start, above.filter((layer) => start.length <= layer.base || !isIgnored([layer], start, true)));
}
