const { realpathSync } = process.getBuiltinModule("node:fs");
const { resolve } = process.getBuiltinModule("node:path");
import { contains, printable, projectPath } from "./core.js";
import { adoptionGuide } from "./guide.js";
import { openProject, print, readNamed } from "./cli.js";
// src/cli/guide.ts
async function guide(given, options) {
	const { cwd, root } = (await openProject(options)).place;
	const path = given === void 0 ? void 0 : resolve(cwd, given);
	if (path) readNamed(path);
	if (path && !contains(realpathSync(root), realpathSync(path))) throw new Error(`${given} is outside the project. Copy it in, and name the copy.`);
	const file = path && printable(projectPath(path, root));
	await print([adoptionGuide({ file })]);
}
export { guide };
