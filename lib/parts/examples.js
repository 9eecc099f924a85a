import { LANGUAGES, Rulebook, Workspace, clip, eventsOfSample, isMatch, isSetOffByAnyChange, judgeAll, kindOf, problemOf, projectPath } from "./core.js";
import { isOpenQuestion } from "./host.js";
import { judgeAsAllThereIs, judgeSteps } from "./cli.js";
// src/core/report/examples.ts
function likelyFiles({ globs, stream }) {
	const positive = [...globs, ...stream.scopes.flatMap(({ glob }) => glob ?? [])].filter((glob) => !glob.startsWith("!"));
	const words = new Set(positive.flatMap((glob) => glob.match(/(?<=[.{,])\w+/g) ?? []));
	const named = LANGUAGES.filter(({ extensions }) => extensions.some((extension) => words.has(extension)));
	const pages = ["vue", "svelte"].filter((extension) => words.has(extension));
	return [
		...(named.length + pages.length > 0 ? named : LANGUAGES).map(({ extensions }) => extensions[0]),
		...pages,
		...pages.length > 0 ? ["ts"] : []
	].map((extension) => `example.${extension}`);
}
async function judgeExample(rule, example, context) {
	const { text, path, tool, source, steps } = example;
	if (steps) return judgeSteps(new Rulebook([rule], context.root, context), steps);
	const anywhere = [{ source: "tool" }];
	const isProse = source === "text" || source === "thinking";
	const toolScopes = rule.stream.scopes.filter((scope) => scope.source === "tool");
	const scopes = isProse || path !== void 0 ? rule.stream.scopes : (tool ?? source) === void 0 ? anywhere : toolScopes.map((scope) => ({
		...scope,
		glob: void 0
	}));
	const kinds = rule.stream.conditions.map(kindOf);
	const obliges = kinds.some(({ role }) => role === "obliges");
	const isAboutItsGlobs = kinds.some(({ needsGlobs }) => needsGlobs) || obliges && isSetOffByAnyChange(rule);
	const globs = isProse || path !== void 0 || isAboutItsGlobs ? rule.globs : [];
	const book = new Rulebook([{
		...rule,
		globs,
		stream: {
			...rule.stream,
			scopes
		}
	}], context.root, context);
	const tools = tool === void 0 ? new Set([
		"edit",
		"write",
		...isAboutItsGlobs ? ["read"] : [],
		...kinds.some(({ isAboutCommands }) => isAboutCommands) ? ["bash"] : [],
		...toolScopes.flatMap((scope) => scope.tool ?? [])
	]) : [tool];
	const textAsPath = isAboutItsGlobs || kinds.some(({ isAboutPaths }) => isAboutPaths) ? [text] : [];
	const files = isProse ? [void 0] : path === void 0 ? [...textAsPath, ...isAboutItsGlobs ? [] : likelyFiles(rule)] : [path];
	const findings = [];
	for (const name of tools) for (const file of files) {
		const paths = file === void 0 ? [] : [projectPath(file, context.root)];
		const sample = {
			...example,
			source: source ?? "tool",
			tool: name,
			paths
		};
		const events = await eventsOfSample(sample, new Workspace(context.root));
		findings.push(...await (obliges ? judgeAsAllThereIs(book, events) : judgeAll(book, events)));
		if (findings.some(isMatch)) return findings;
	}
	return findings;
}
async function exampleProblems(rule, context) {
	const problems = [];
	const unasked = {
		...rule,
		stream: {
			...rule.stream,
			conditions: rule.stream.conditions.filter((one) => kindOf(one).role !== "asks")
		}
	};
	if (new Rulebook([unasked], context.root, context).obstaclesTo(unasked).length > 0) return problems;
	for (const example of rule.stream.examples) {
		const findings = await judgeExample(rule, example, context);
		if (findings.some(isOpenQuestion)) continue;
		const fired = findings.some(isMatch);
		const unjudged = findings.find((finding) => "failure" in finding);
		if (!fired && unjudged) problems.push(problemOf(rule, unjudged.condition.line, unjudged.failure));
		else if (fired !== example.mustFire) {
			const shown = rule.stream.redact || example.steps ? "" : `, ${JSON.stringify(clip(example.text, 60))}`;
			const message = fired ? `The rule fires on this valid example${shown}. Narrow the condition, or correct the example.` : `The rule does not fire on this invalid example${shown}. Widen the condition or scope, or correct the example.`;
			problems.push({
				severity: "error",
				path: rule.path,
				line: example.line,
				message
			});
		}
	}
	return problems;
}
export { exampleProblems };
