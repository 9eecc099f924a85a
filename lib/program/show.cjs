const require_core = require("./core.cjs");
const require_project = require("./project.cjs");
// src/cli/show.ts
async function show(options) {
	const { block, problems } = await require_project.loadRules(await require_project.openProject(options), {
		agentNames: options.agent,
		isAtStart: true
	});
	if (problems.length > 0) require_project.note(require_core.summarizeProblems(problems));
	if (block.text === void 0) return require_project.note("A new session would get no rules block.");
	await require_project.print([process.stdout.isTTY ? block.text.replace(/[^\n\t]+/g, require_core.printable) : block.text]);
}
exports.show = show;
