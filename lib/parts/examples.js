import { ANY_FILE_TOOL, LANGUAGES, Rulebook, Session, branch, clip, defaultConfig, describeViolation, isSetOffByAnyChange, kindOf, limitOf, message, problemAt, problemOf, projectPath, toolNamed } from "./core.js";
import { KnownHeads, MemoryWorld } from "./memory.js";
import { fixedRules } from "./cli.js";
// src/core/report/steps.ts
function callOf(step, index, world) {
	if ("run" in step) return {
		tool: "bash",
		args: { command: step.run }
	};
	const [file, text] = "read" in step ? [step.read, step.text] : [step.change, step.was];
	const path = projectPath(file, world.root);
	if (text !== void 0) world.set(path, {
		exists: true,
		text
	});
	if ("read" in step) return {
		tool: "read",
		args: { file_path: file }
	};
	world.takeAsNew(path);
	return {
		tool: ANY_FILE_TOOL,
		args: {
			file_path: file,
			content: step.text ?? "\n".repeat(index + 1)
		}
	};
}
async function judgeSteps(book, steps, branch) {
	const world = new MemoryWorld(book.root, { takesGlobsAsNames: true });
	world.heads.set({
		top: book.root,
		branch
	});
	const session = new Session(fixedRules({ book }, defaultConfig()), world);
	const violations = [];
	for (const [index, step] of steps.entries()) {
		if ("say" in step) {
			violations.push(...(await session.prose({ text: step.say })).violations);
			continue;
		}
		const ruling = await session.before({
			id: String(index),
			...callOf(step, index, world)
		});
		violations.push(...ruling.violations);
		const { fails, output } = "run" in step ? step : {
			fails: false,
			output: void 0
		};
		await world.run(session, ruling, fails ? "failed" : "passed", output);
	}
	const last = steps.at(-1);
	return [...violations, ...(await session.finish(last && "say" in last ? last.say : "")).violations];
}
// src/core/report/examples.ts
const isHit = ({ failure }) => failure === void 0;
function likelyFiles({ globs, stream }) {
	const positive = [...globs, ...stream.scopes.flatMap(({ glob }) => glob ?? [])].filter((glob) => !glob.startsWith("!"));
	const words = new Set(positive.flatMap((glob) => glob.match(/(?<=[.{,])\w+/g) ?? []));
	const named = LANGUAGES.filter(({ extensions }) => extensions.some((extension) => words.has(extension)));
	const pages = ["vue", "svelte"].filter((extension) => words.has(extension));
	const likely = named.length + pages.length > 0 ? named : LANGUAGES;
	const code = likely.filter(({ spellsOutPatterns }) => !spellsOutPatterns);
	return [
		...(stream.parts && code.length + pages.length > 0 ? code : likely).map(({ extensions }) => extensions[0]),
		...pages,
		...pages.length > 0 ? ["ts"] : []
	].map((extension) => `example.${extension}`);
}
const likelyBranch = (rule) => (limitOf(rule, branch)?.find((glob) => !glob.startsWith("!")) ?? "*").replace(/\{([^,}]*)[^}]*\}|\[(\w)[^\]]*\]/g, "$1$2").replace(/\*+|(?<=\/)$/g, "example").replaceAll("?", "x");
async function judgeExample(rule, example, context) {
	const { text, path, tool, source, steps, branch = likelyBranch(rule) } = example;
	if (steps) return judgeSteps(new Rulebook([{
		...rule,
		isChosen: true
	}], context.root, context), steps, branch);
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
	const namesFiles = path !== void 0 || toolNamed(tool ?? "").runsCommands;
	const globs = isProse || namesFiles || isAboutItsGlobs ? rule.globs : [];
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
	const files = isProse || namesFiles && path === void 0 ? [void 0] : path === void 0 ? [...textAsPath, ...isAboutItsGlobs ? [] : likelyFiles(rule)] : [path];
	const heads = new KnownHeads().set({
		top: context.root,
		branch
	});
	const memory = kinds.some(({ isAboutCommands }) => isAboutCommands) && !isAboutItsGlobs && globs.length === 0 ? new MemoryWorld(context.root) : void 0;
	const filesIn = memory?.filesIn.bind(memory);
	const session = new Session(fixedRules({ book }, defaultConfig()), {
		root: context.root,
		heads,
		filesIn
	});
	const found = [];
	for (const name of tools) for (const file of files) {
		const sample = {
			...example,
			source: source ?? "tool",
			tool: name,
			paths: file === void 0 ? [] : [file]
		};
		found.push(...(await session.preview(sample)).violations);
		if (found.some(isHit)) return found;
	}
	return found;
}
function identify(example, { stream }) {
	if (!stream.redact && !example.steps) return [JSON.stringify(clip(example.text, 60))];
	const list = stream.examples.filter(({ mustFire }) => mustFire === example.mustFire);
	return list.length > 1 ? [message("exampleNumber", list.indexOf(example) + 1, list.length)] : [];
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
		const found = await judgeExample(rule, example, context);
		if (found.some(({ condition }) => kindOf(condition).role === "asks")) continue;
		const [fired, { condition, failureWords } = {}] = [found.some(isHit), found[0]];
		if (!fired && condition && failureWords) problems.push(problemOf(rule, condition.line, failureWords));
		else if (fired !== example.mustFire) {
			const shown = identify(example, rule);
			const hit = example.steps && found.find(isHit);
			const words = fired ? message("firesOnValidExample", hit ? [...shown, message("exampleFiresOn", describeViolation(hit))] : shown) : message("missesInvalidExample", shown);
			problems.push(problemAt("error", rule.path, example.line, words));
		}
	}
	return problems;
}
export { exampleProblems };
