const { resolve } = process.getBuiltinModule("node:path");
import { printable, projectPath } from "./core.js";
import { adoptionGuide } from "./guide.js";
import { openProject, print, readNamed } from "./cli.js";
// src/cli/guide.ts
async function guide(given, options) {
	const { cwd, root } = (await openProject(options)).place;
	const path = given === void 0 ? void 0 : resolve(cwd, given);
	if (path) readNamed(path);
	const file = path && printable(projectPath(path, root));
	await print([adoptionGuide({ file })]);
}
export { guide };
