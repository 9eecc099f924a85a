let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.cjs");
const require_project = require("./project.cjs");
// src/cli/scan/files.ts
function plainSizeOf(path) {
	try {
		const stats = (0, node_fs.lstatSync)(path);
		return stats.isFile() ? stats.size : null;
	} catch (error) {
		return ["ENOENT", "ENOTDIR"].includes(error.code ?? "") ? null : void 0;
	}
}
const isPlainFile = (path) => plainSizeOf(path) !== null;
async function filesIn(target, gitignore, reader) {
	const [stats, [fromRoot = ""]] = [(0, node_fs.statSync)(target), reader.pathsOf(target)];
	if (!stats.isDirectory()) return stats.isFile() ? [[target, fromRoot]] : [];
	const names = await require_project.listFiles(target, {
		gitignore,
		onUnreadable: (path, error) => reader.skipUnreadable(path, error)
	});
	const folder = target.endsWith(node_path.sep) ? target : target + node_path.sep;
	return names.map((name) => {
		const path = folder + name.replaceAll("/", node_path.sep);
		return [path, fromRoot === "" ? name : reader.pathsOf(path)[0] ?? ""];
	});
}
function* subjectsAmong(files, named, reader) {
	for (const [path, fromRoot] of files) {
		const [size, paths] = [named.has(path) ? void 0 : plainSizeOf(path), [fromRoot]];
		const text = size === null || reader.isRuleFile(path, paths) ? void 0 : reader.textOnDisk(path, size);
		if (text !== void 0) yield {
			path,
			event: require_core.changeEvent({
				paths,
				text
			})
		};
	}
}
function refuseMissing(targets) {
	const missing = targets.find((target) => !(0, node_fs.existsSync)(target));
	if (missing) throw new Error(`cannot scan ${missing}: no such file or directory`);
}
async function wholeFiles(targets, gitignore, reader) {
	refuseMissing(targets);
	const files = new Map();
	for (const target of targets) for (const [path, fromRoot] of await filesIn(target, gitignore, reader)) files.set(path, fromRoot);
	return subjectsAmong(files, new Set(targets), reader);
}
Object.defineProperty(exports, "isPlainFile", {
	enumerable: true,
	get: function() {
		return isPlainFile;
	}
});
Object.defineProperty(exports, "refuseMissing", {
	enumerable: true,
	get: function() {
		return refuseMissing;
	}
});
Object.defineProperty(exports, "wholeFiles", {
	enumerable: true,
	get: function() {
		return wholeFiles;
	}
});
