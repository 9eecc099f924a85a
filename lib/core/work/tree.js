/**
 * Finds what a call changed, by a picture of the work tree before it and a look after it. A picture holds only
 * the files that git cannot give back: those that are uncommitted, and those that the call names.
 */
import { posix } from 'node:path';
import pLimit from 'p-limit';
import { isSameState, MAX_FILE_BYTES, NO_FILE, readState, stateOfBytes, } from '../events/files.js';
import { headMove } from '../git/head-move.js';
import { isIgnored, statusOf } from '../git/status.js';
import { reasonOf } from '../problem.js';
const MAX_FILES = 2000;
const MAX_BYTES = 64 * 1024 * 1024;
export const MAX_COMPARISON_MS = 5000;
const MAX_COMMITS_BROUGHT = 6;
const CONCURRENT_READS = 16;
export class WorkTree {
    setting;
    cache = new Map();
    opened;
    hasGitFailed = false;
    constructor(setting) {
        this.setting = setting;
    }
    async picture(named, asksGit) {
        const status = asksGit ? await this.withGit(() => this.status()) : undefined;
        return { status, files: await this.statesOf([...named, ...(status?.dirty.keys() ?? [])]) };
    }
    /** A stash is gone once it has been popped, so its name is looked up before the call. */
    async pinStashes(use) {
        const pin = async (name) => name.startsWith('stash')
            ? ((await this.withGit(() => this.setting.repository.commit(name))) ?? [])
            : name;
        return { ...use, bringsIn: use.bringsIn && (await Promise.all(use.bringsIn.map(pin))).flat() };
    }
    /** Nothing if git cannot say, or is not in use here. */
    async stagedStateOf(path) {
        return this.opened && (await this.withGit(() => this.storedStates([`:./${path}`], NO_FILE)))?.[0];
    }
    async changesSince(picture, use) {
        const { status } = picture;
        const withGit = status && (await this.withGit(() => this.changesInRepository(picture.files, status, use)));
        // Without git, what it brought in would look like the model's work.
        if (withGit || use.bringsIn)
            return withGit ?? [];
        return changesBetween(picture.files, await this.statesOf([...picture.files.keys()]));
    }
    async changesInRepository(pictured, earlier, use) {
        const now = await this.status();
        if (!now)
            return [];
        const move = await headMove(this.setting.repository, earlier.head, now.head, use.commits);
        const isAsCommitted = (path) => !now.dirty.has(path) &&
            !move.committed.has(path) &&
            (move.differences.has(path) || earlier.dirty.get(path) !== undefined);
        // A file that was there but is not in the picture, as one that was ignored, has nothing to be compared with.
        const wasClean = (path) => !pictured.has(path) && !earlier.dirty.has(path) && !isIgnored(earlier, path);
        // Commits that are only squashed leave their files as they were.
        const committed = [...move.committed.keys()].filter((path) => move.differences.has(path));
        const fresh = [...committed, ...now.dirty.keys()].filter(wasClean);
        const after = await this.statesOf([...fresh, ...pictured.keys()].filter((path) => !isAsCommitted(path)));
        const before = new Map(pictured);
        const blobOf = (path) => move.differences.has(path) ? move.differences.get(path)?.before : now.dirty.get(path);
        const paths = fresh.filter((path) => after.has(path));
        for (const path of paths)
            before.set(path, NO_FILE);
        const stored = paths.filter(blobOf);
        const states = await this.storedStates(stored.map((path) => blobOf(path) ?? ''), { exists: true });
        for (const [at, path] of stored.entries())
            before.set(path, states[at] ?? NO_FILE);
        const changes = changesBetween(before, after);
        return use.bringsIn || earlier.head !== now.head ? this.withoutBroughtIn(changes, move, use) : changes;
    }
    /** A call can both bring files in and change them, so git's version of each is a second text before. */
    async withoutBroughtIn(changes, { committed, made }, { bringsIn = [] }) {
        if (changes.length === 0)
            return changes;
        const names = [...new Set(bringsIn)].filter((name) => name !== 'HEAD').slice(0, MAX_COMMITS_BROUGHT);
        const brought = (await Promise.all(names.map((name) => this.setting.repository.commit(name)))).flatMap((id) => id ?? []);
        const versions = changes
            .filter(({ path }) => !path.includes('\n'))
            .flatMap((change) => {
            // A commit that the call has made holds the model's own text.
            const commits = [committed.get(change.path) ?? 'HEAD', ...brought.filter((id) => !made.has(id))];
            return commits.map((commit) => ({ change, name: `${commit}:./${change.path}` }));
        });
        const states = await this.storedStates(versions.map(({ name }) => name), NO_FILE);
        for (const [at, { change }] of versions.entries())
            change.excused.push(states[at] ?? NO_FILE);
        return changes.filter(({ after, excused }) => !excused.some((state) => isSameState(state, after)));
    }
    async storedStates(names, ifMissing) {
        const states = [];
        for await (const blob of this.setting.repository.blobs(names, MAX_FILE_BYTES))
            states.push(blob === 'missing'
                ? ifMissing
                : blob === 'too large'
                    ? { exists: true, isTooLarge: true }
                    : stateOfBytes(blob));
        return states;
    }
    async statesOf(all) {
        const { files, matters, tell } = this.setting;
        const { cache } = this;
        // Only their folders are worth a look, and not without limit.
        await this.setting.prepare([...new Set(all.map((path) => posix.dirname(path)))].slice(0, MAX_FILES));
        const paths = [...new Set(all)].filter(matters);
        const states = new Map();
        const deadline = performance.now() + MAX_COMPARISON_MS;
        let [bytes, skipped] = [0, Math.max(0, paths.length - MAX_FILES)];
        async function look(path) {
            if (bytes > MAX_BYTES || performance.now() > deadline)
                return void skipped++;
            const info = await files.inspect(path).catch(() => 'unreadable');
            if (info === 'unreadable')
                return void skipped++;
            if (info?.type !== 'file' || info.isLink)
                return void states.set(path, NO_FILE);
            bytes += info.size > MAX_FILE_BYTES ? 0 : info.size;
            const known = cache.get(path);
            const state = known?.version === info.version ? known.state : await readState(files, path, info);
            cache.set(path, { version: info.version, state });
            states.set(path, state);
        }
        const limit = pLimit(CONCURRENT_READS);
        await Promise.all(paths.slice(0, MAX_FILES).map((path) => limit(look, path)));
        if (skipped > 0)
            tell('limit', `${skipped} uncommitted files were not compared: the limits are ${MAX_FILES} readable files, 64 MiB and 5 s`);
        return new Map(paths.flatMap((path) => (states.has(path) ? [[path, states.get(path) ?? NO_FILE]] : [])));
    }
    /** Nothing outside a repository. */
    async status() {
        const { repository, files } = this.setting;
        try {
            this.opened ??= {
                prefix: await repository.prefix(),
                configPath: (await repository.ask('rev-parse', '--git-path', 'config'))?.trim() ?? '',
            };
            const version = (await files.inspect(this.opened.configPath))?.version;
            if (version === undefined || version !== this.opened.configVersion)
                await repository.turnOffFilters();
            this.opened.configVersion = version;
            return await statusOf(repository, this.opened.prefix);
        }
        catch (error) {
            this.opened = undefined;
            if (/not a git repository/i.test(reasonOf(error)))
                return undefined;
            throw error;
        }
    }
    /** After one failure git is left alone, since each further try could hold up a call for as long. */
    async withGit(ask) {
        try {
            return this.hasGitFailed ? undefined : await ask();
        }
        catch (error) {
            this.hasGitFailed = true;
            this.setting.tell('git', `Only files that a command names are compared, as git cannot be used: ${reasonOf(error)}`);
            return undefined;
        }
    }
}
function changesBetween(before, after) {
    return [...after].flatMap(([path, state]) => {
        const old = before.get(path);
        return old && !isSameState(old, state) ? [{ path, before: old, after: state, excused: [] }] : [];
    });
}
