let node_fs = require("node:fs");
const require_core = require("./core.cjs");
// src/cli/other-tools.ts
function holdsRules(path, { only }) {
	try {
		const names = (0, node_fs.readdirSync)(path);
		return !only || names.some((name) => only.test(name));
	} catch {
		return false;
	}
}
function unreadFolders({ place, config, platform }, { settings }) {
	return Object.entries(require_core.OTHER_TOOLS).flatMap(([tool, { project, global }]) => {
		const unnamed = (folders, sources) => sources.includes(tool) ? [] : folders.filter(({ path }) => !sources.includes(path));
		const paths = [...unnamed(project, [...config.sources, ...settings.sources]).filter((folder) => holdsRules(`${place.root}/${folder.path}`, folder)), ...unnamed(global, config.sources).filter((folder) => holdsRules(require_core.expandHome(folder.path, platform.home), folder))].map(({ path }) => path);
		return paths.length > 0 ? [{
			tool,
			paths
		}] : [];
	});
}
Object.defineProperty(exports, "unreadFolders", {
	enumerable: true,
	get: function() {
		return unreadFolders;
	}
});
