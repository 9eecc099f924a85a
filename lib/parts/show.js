import { printable, summarizeProblems } from "./core.js";
import { loadRules, note, openProject, print } from "./cli.js";
// src/cli/show.ts
async function show(options) {
	const { block, problems } = await loadRules(await openProject(options), {
		agentNames: options.agent,
		isAtStart: true
	});
	if (problems.length > 0) note(summarizeProblems(problems));
	if (block.text === void 0) return note("A new session would get no rules block.");
	await print([process.stdout.isTTY ? block.text.replace(/[^\n\t]+/g, printable) : block.text]);
}
export { show };
