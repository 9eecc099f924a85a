import { budgetPart, listParts, problemParts, ruleRows } from "./list.js";
import { linesOf, loadRules, note, openProject, print, printJson, style } from "./cli.js";
import { unreadFolders } from "./other-tools.js";
// src/cli/list.ts
async function list(options) {
	const project = await openProject(options);
	const rules = await loadRules(project);
	if (options.json) await printJson(ruleRows(rules));
	else await print(linesOf([
		...listParts(rules, rules.rules),
		...problemParts(rules.problems),
		budgetPart(rules)
	], style));
	const why = (options.profile ?? options.config) === void 0 ? "--profile NAME or --config FILE reads your own." : "No agents-rules row sets any.";
	note(project.configFile ? `Config: ${project.configFile}` : `Config: the defaults. ${why}`);
	for (const { tool, paths } of unreadFolders(project, rules.snapshot)) {
		const where = paths.some((path) => path.startsWith("~")) ? " in the profile's config" : "";
		note(`Not read: ${paths.join(", ")}. To load those rules, add "${tool}" to sources${where}.`);
	}
}
export { list };
