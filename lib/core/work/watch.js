import { isSameState } from '../events/files.js';
import { withRenames } from './file-change.js';
/**
 * The time from before a call until after it. Calls overlap: a program makes calls of its own, and other agents
 * work in the same folder. So each watch hears what the others have judged or had git bring in, and nothing is blamed twice.
 */
export class Watch {
    tree;
    open;
    notes = new Map();
    picture = { files: new Map() };
    use = { commits: false };
    /** `open` holds the watches that are under way in this project, whichever session they belong to. */
    constructor(tree, open) {
        this.tree = tree;
        this.open = open;
    }
    /** `events` are those that the call has been judged by. */
    async begin(events, named, use, asksGit) {
        this.open.add(this);
        for (const { type, paths, text, isFragment, effect } of events) {
            const isKnown = effect === 'delete' || (text !== undefined && !isFragment);
            if (type === 'change')
                this.announce(paths.at(-1) ?? '', isKnown ? { exists: effect !== 'delete', text } : undefined);
        }
        this.picture = await this.tree.picture(named, asksGit);
        this.use = { ...this.use, commits: use.commits };
        if (!use.bringsIn)
            return;
        const { bringsIn = [] } = [...this.open].some(({ picture }) => picture.status)
            ? await this.tree.pinStashes(use)
            : use;
        for (const watch of this.open)
            watch.use = { ...watch.use, bringsIn: [...bringsIn, ...(watch.use.bringsIn ?? [])] };
    }
    async end() {
        const changes = await this.tree.changesSince(this.picture, this.use).finally(() => this.abandon());
        const own = withRenames(changes).flatMap((change) => {
            const notes = this.notes.get(change.path) ?? [];
            const same = notes.filter(({ state }) => state && isSameState(state, change.after));
            if (same.some(({ by }) => by !== this))
                return [];
            const excused = [...change.excused, ...notes.flatMap(({ state }) => state ?? [])];
            return [
                {
                    ...change,
                    excused,
                    broughtIn: [
                        ...change.excused,
                        ...notes.filter(({ by }) => by !== this).flatMap(({ state }) => state ?? []),
                    ],
                    judged: same.length > 0 ? 'all' : notes.length > 0 ? 'path' : undefined,
                },
            ];
        });
        for (const { path, after } of own)
            this.announce(path, after);
        return own;
    }
    abandon() {
        this.open.delete(this);
    }
    announce(path, state) {
        for (const { notes } of this.open)
            if (!notes.get(path)?.push({ by: this, state }))
                notes.set(path, [{ by: this, state }]);
    }
}
