const { join, posix } = process.getBuiltinModule("node:path");
import { GitRefusal, Repository, deadEnd, projectPath } from "./core.js";
import { fetchingGit, localFileSystem } from "./cli.js";
import { repositoryFor } from "./repository.js";
// src/cli/commit-files.ts
const MAX_LINKS = 40;
const LINK_MODE = "120000";
const SUBMODULE_MODE = "160000";
const isNeverInGit = (path) => /^\.\.(?:\/|$)|(?:^|\/)node_modules(?:\/|$)/.test(path);
async function filesOfCommit(root, realRoot, ref) {
	const repository = await repositoryFor("--rules-from", fetchingGit, root);
	const commit = await repository.commit(ref);
	if (!commit) throw new Error(`--rules-from: git knows no commit "${ref}". Fetch it first`);
	const files = new Map();
	const folders = new Map([["", new Set()]]);
	for (const record of await repository.list("ls-tree", "-r", "-l", "-z", commit)) {
		const [, mode = "", id = "", size, path = ""] = /^(\d+) \w+ (\w+) +(\S+)\t(.*)$/s.exec(record) ?? [];
		files.set(path, {
			mode,
			id,
			size: Number(size)
		});
		for (const names = path.split("/"); names.length > 0;) {
			const [name = "", folder] = [names.pop(), names.join("/")];
			folders.set(folder, (folders.get(folder) ?? new Set()).add(name));
		}
	}
	const submodules = [...files].filter(([, { mode }]) => mode === SUBMODULE_MODE);
	const submoduleOf = (path) => submodules.find(([folder]) => `${path}/`.startsWith(`${folder}/`));
	const isOnDisk = (path) => isNeverInGit(path) || submoduleOf(path) !== void 0;
	const used = new Map();
	async function checkSubmodules() {
		for (const [folder, id] of used) {
			if (await new Repository(fetchingGit, join(root, folder)).commit("HEAD").catch((error) => {
				if (error instanceof GitRefusal) throw new Error(`--rules-from: ${error.message}`);
			}) === id) continue;
			throw new Error(`--rules-from: the submodule ${folder} holds rules, and is not checked out at ${id.slice(0, 12)}, as ${ref} has it`);
		}
	}
	async function bytesOf(path) {
		for await (const blob of repository.blobs([files.get(path)?.id ?? ""], 1e400)) if (blob instanceof Uint8Array) return blob;
		throw new Error(`git lacks ${path}`);
	}
	async function resolved(path, links = 0) {
		const names = path.split("/");
		const at = names.findIndex((_, index) => files.get(names.slice(0, index + 1).join("/"))?.mode === LINK_MODE);
		if (at < 0 || links > MAX_LINKS) return at < 0 ? path : void 0;
		const target = Buffer.from(await bytesOf(names.slice(0, at + 1).join("/"))).toString();
		return resolved(projectPath(posix.join(target, ...names.slice(at + 1)), realRoot, join(realRoot, ...names.slice(0, at))), links + 1);
	}
	const inProject = (path) => [projectPath(path, root), projectPath(path, realRoot)].find((way) => !way.startsWith("..")) ?? projectPath(path, realRoot);
	async function follow(given) {
		const path = await resolved(inProject(given));
		if (path === void 0) return void 0;
		const realPath = join(realRoot, path);
		const [folder, submodule] = submoduleOf(path) ?? [];
		if (folder && submodule) used.set(folder, submodule.id);
		if (isOnDisk(path)) return localFileSystem.follow(realPath);
		const [file, read] = [files.get(path), () => bytesOf(path)];
		return folders.has(path) ? {
			type: "directory",
			realPath,
			read
		} : file && {
			type: file.mode.startsWith("100") ? "file" : "other",
			realPath,
			size: file.size,
			read
		};
	}
	return {
		port: {
			follow,
			async inspect(path) {
				const own = files.get(inProject(path));
				const entry = await follow(path) ?? (own && deadEnd(path));
				return entry && {
					type: entry.type,
					size: entry.size ?? 0,
					isLink: own?.mode === LINK_MODE,
					version: commit
				};
			},
			async list(folder) {
				if (isOnDisk(inProject(folder))) return localFileSystem.list(folder);
				const entryOf = async (name) => {
					const entry = await follow(join(folder, name)) ?? deadEnd(join(folder, name));
					return {
						...entry,
						name,
						isFolder: entry.type === "directory"
					};
				};
				return Promise.all([...folders.get(inProject(folder)) ?? []].map(entryOf));
			}
		},
		paths: [...files.keys()],
		checkSubmodules
	};
}
export { filesOfCommit };
