const { readdirSync } = process.getBuiltinModule("node:fs");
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
	return Object.entries(OTHER_TOOLS).flatMap(([tool, { project, global }]) => {
		const unnamed = (folders, sources) => sources.includes(tool) ? [] : folders.filter(({ path }) => !sources.includes(path));
		const paths = [...unnamed(project, [...config.sources, ...settings.sources]).filter((folder) => holdsRules(`${place.root}/${folder.path}`, folder)), ...unnamed(global, config.sources).filter((folder) => holdsRules(expandHome(folder.path, platform.home), folder))].map(({ path }) => path);
		return paths.length > 0 ? [{
			tool,
			paths
		}] : [];
	});
}
export { unreadFolders };
