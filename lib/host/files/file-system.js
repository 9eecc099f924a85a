/** The host throws for a path that runs through a plain file. */
export function unlessMissing(error) {
    if (error instanceof Error && 'code' in error && error.code === 'FS_NOT_FOUND')
        return undefined;
    throw error;
}
/** The port on `ctx.fs`, which may be sandboxed or remote. */
export function hostFileSystem(fs, signal) {
    // Targets are opaque, and keeping them saves resolving each file a second time.
    const targets = new Map();
    function entryOf(target, { type, size }) {
        const realPath = fs.processPath(target);
        targets.set(realPath, target);
        return { type, size, realPath };
    }
    const targetOf = async ({ realPath }) => targets.get(realPath) ?? fs.resolve(realPath, { signal });
    return {
        async inspect(path) {
            const target = await fs.resolve(path, { signal }).catch(unlessMissing);
            const info = target && (await fs.stat(target, signal));
            return target && info && entryOf(target, info);
        },
        exists: async (path) => (await fs.lstat(path, undefined, signal)) !== undefined,
        async list(folder) {
            const children = await fs.listDir(await targetOf(folder), signal);
            return children.map((child) => ({ ...entryOf(child.target, child), name: child.name }));
        },
        // No signal: each read is short, and dozens of listeners on one signal make Node warn.
        read: async (file, maxBytes) => fs.readBytes(await targetOf(file), undefined, maxBytes),
    };
}
