import { existsSync, lstatSync, statSync } from "node:fs";
import { join } from "node:path";
import { changeEvent, contains } from "./core.js";
import { UsageError, listFiles } from "./cli.js";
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
	const folders = targets.filter((target) => statSync(target).isDirectory());
	for (const target of new Set(targets)) {
		if (folders.some((folder) => folder !== target && contains(folder, target))) continue;
		const paths = folders.includes(target) ? await filesBelow(target, gitignore, reader) : statSync(target).isFile() ? [target] : [];
		for (const path of paths) {
			const [size, fromRoot] = [path === target ? void 0 : plainSizeOf(path), reader.pathsOf(path)];
			const text = size === null || reader.isRuleFile(path, fromRoot) ? void 0 : reader.textOnDisk(path, size);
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
	if (missing) throw new UsageError(`cannot scan ${missing}: no such file or directory`);
}
function wholeFiles(targets, gitignore, reader) {
	refuseMissing(targets);
	return subjectsIn(targets, gitignore, reader);
}
export { isPlainFile, refuseMissing, wholeFiles };
