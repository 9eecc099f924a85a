import { projectPath } from '../globs.js';
/** A larger file is not read, and a change to it is judged by the call's own words. */
export const MAX_FILE_BYTES = 5 * 1024 * 1024;
/**
 * The place in which calls are made. It remembers what the calls judged so far will leave behind, so that two
 * changes to one file in one reply are judged in order. Without `files`, as in the engine, it knows only paths.
 */
export class Workspace {
    files;
    root;
    cwd;
    located = new Map();
    /** By real path. */
    states = new Map();
    constructor(root, cwd = root, files) {
        this.root = root;
        this.cwd = cwd;
        this.files = files;
    }
    /** From the project root, without following links. */
    pathsAsSpelled(spelled) {
        return spelled === undefined ? [] : [projectPath(spelled, this.root, this.cwd)];
    }
    /** As spelled and, if a link leads elsewhere, the real one. */
    async pathsOf(spelled) {
        if (spelled === undefined)
            return [];
        let paths = this.located.get(spelled);
        if (!paths) {
            const real = await this.files?.realPath(spelled);
            paths = [...new Set([...this.pathsAsSpelled(spelled), ...(real === undefined ? [] : [real])])];
            this.located.set(spelled, paths);
        }
        return paths;
    }
    /** The file as the next call will find it. */
    async stateOf(spelled) {
        const real = (await this.pathsOf(spelled)).at(-1);
        const state = this.states.get(real) ?? (await this.files?.read(spelled));
        if (state)
            this.states.set(real, state);
        return state;
    }
    /** Notes what a call will leave. Nothing is written. */
    async expect(spelled, state) {
        this.states.set((await this.pathsOf(spelled)).at(-1), state);
    }
}
