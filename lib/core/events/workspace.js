import { projectPath } from '../globs.js';
/** The place in which calls are made. Without `files`, as in the engine, only a call's own words are judged. */
export class Workspace {
    files;
    root;
    cwd;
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
        const real = spelled === undefined ? undefined : await this.files?.realPath(spelled);
        return [...new Set([...this.pathsAsSpelled(spelled), ...(real === undefined ? [] : [real])])];
    }
}
