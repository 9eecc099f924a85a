const { existsSync, lstatSync, statSync } = process.getBuiltinModule("node:fs");
const { join } = process.getBuiltinModule("node:path");
import { changeEvent } from "./core.js";
import { listFiles } from "./cli.js";
// src/cli/scan/files.ts
function plainSizeOf(path) {
	try {
		const stats = lstatSync(path);
		return stats.isFile() ? stats.size : null;
	} catch (error) {
		return ["ENOENT", "ENOTDIR"].includes(error.code ?? "") ? null : void 0;
	}
}
const isPlainFile = (path) => plainSizeOf(path) !== null;
async function filesBelow(folder, gitignore, reader) {
	return (await listFiles(folder, {
		gitignore,
		onUnreadable: (path, error) => reader.skipUnreadable(path, error)
	})).map((name) => join(folder, name));
}
async function* subjectsIn(targets, gitignore, reader) {
	const seen = new Set();
	for (const target of targets) {
		const stats = statSync(target);
		const paths = stats.isDirectory() ? await filesBelow(target, gitignore, reader) : stats.isFile() ? [target] : [];
		for (const path of paths) {
			if (seen.has(path)) continue;
			const [size, fromRoot] = [path === target ? void 0 : plainSizeOf(path), reader.pathsOf(path)];
			if (size === null) continue;
			seen.add(path);
			const text = reader.isRuleFile(path, fromRoot) ? void 0 : reader.textOnDisk(path, size);
			if (text !== void 0) yield {
				path,
				event: changeEvent({
					paths: fromRoot,
					text
				})
			};
		}
	}
}
function refuseMissing(targets) {
	const missing = targets.find((target) => !existsSync(target));
	if (missing) throw new Error(`cannot scan ${missing}: no such file or directory`);
}
function wholeFiles(targets, gitignore, reader) {
	refuseMissing(targets);
	return subjectsIn(targets, gitignore, reader);
}
export { isPlainFile, refuseMissing, wholeFiles };
