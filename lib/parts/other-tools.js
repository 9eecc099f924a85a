import { readdirSync } from "node:fs";
import { OTHER_TOOLS, expandHome } from "./core.js";
// src/cli/other-tools.ts
function holdsRules(path, { only }) {
	try {
		const names = readdirSync(path);
		return !only || names.some((name) => only.test(name));
	} catch {
		return false;
	}
}
function unreadFolders({ place, config, platform }, { settings }) {
	const sources = [...config.sources, ...settings.sources.map(({ text }) => text)];
	return Object.entries(OTHER_TOOLS).flatMap(([tool, { project, global }]) => {
		const present = [...project.filter((folder) => holdsRules(`${place.root}/${folder.path}`, folder)), ...global.filter((folder) => holdsRules(expandHome(folder.path, platform.home), folder))].map(({ path }) => path);
		const paths = sources.includes(tool) ? [] : present.filter((path) => !sources.includes(path));
		return paths.length > 0 ? [{
			tool,
			paths
		}] : [];
	});
}
export { unreadFolders };
