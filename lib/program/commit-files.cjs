let node_path = require("node:path");
const require_core = require("./core.cjs");
const require_repository = require("./repository.cjs");
// src/cli/commit-files.ts
const MAX_LINKS = 40;
const LINK_MODE = "120000";
const SUBMODULE_MODE = "160000";
const isNeverInGit = (path) => /^\.\.(?:\/|$)|(?:^|\/)node_modules(?:\/|$)/.test(path);
async function filesOfCommit(root, realRoot, ref) {
	const repository = await require_repository.repositoryFor("--rules-from", require_core.fetchingGit, root);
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
			if (await new require_core.Repository(require_core.fetchingGit, (0, node_path.join)(root, folder)).commit("HEAD").catch((error) => {
				if (error instanceof require_core.GitRefusal) throw new Error(`--rules-from: ${error.message}`);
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
		return resolved(require_core.projectPath(node_path.posix.join(target, ...names.slice(at + 1)), realRoot, (0, node_path.join)(realRoot, ...names.slice(0, at))), links + 1);
	}
	const inProject = (path) => [require_core.projectPath(path, root), require_core.projectPath(path, realRoot)].find((way) => !way.startsWith("..")) ?? require_core.projectPath(path, realRoot);
	async function follow(given) {
		const path = await resolved(inProject(given));
		if (path === void 0) return void 0;
		const realPath = (0, node_path.join)(realRoot, path);
		const [folder, submodule] = submoduleOf(path) ?? [];
		if (folder && submodule) used.set(folder, submodule.id);
		if (isOnDisk(path)) return require_core.localFileSystem.follow(realPath);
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
				const entry = await follow(path) ?? (own && require_core.deadEnd(path));
				return entry && {
					type: entry.type,
					size: entry.size ?? 0,
					isLink: own?.mode === LINK_MODE,
					version: commit
				};
			},
			async list(folder) {
				if (isOnDisk(inProject(folder))) return require_core.localFileSystem.list(folder);
				const entryOf = async (name) => {
					const entry = await follow((0, node_path.join)(folder, name)) ?? require_core.deadEnd((0, node_path.join)(folder, name));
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
exports.filesOfCommit = filesOfCommit;
