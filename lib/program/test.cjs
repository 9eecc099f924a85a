let node_fs = require("node:fs");
let node_path = require("node:path");
let node_stream_consumers = require("node:stream/consumers");
const require_core = require("./core.cjs");
const require_parts = require("./parts.cjs");
const require_project = require("./project.cjs");
// src/core/report/trial.ts
const MAX_CONDITION_LENGTH = 120;
function whyNot(rule, book, event, file) {
	if (!require_core.isEnforcedRule(rule)) return rule.disabledBy?.startsWith("agents:") ? require_core.message("whyNot.agent", rule.disabledBy) : require_core.message("whyNot.disabled", require_core.wordsOfDisabledBy(rule) ?? "ttsr.enabled: false");
	const { scopes } = rule.stream;
	const triggers = require_core.triggersOf(rule.stream);
	if (triggers.length === 0 || scopes.length === 0) return require_core.message("whyNot.broken");
	const kinds = triggers.map(require_core.kindOf);
	const globConditions = triggers.filter(({ kind }) => kind === "glob").map(({ text }) => text);
	const globs = new Set([
		...rule.globs,
		...scopes.flatMap(({ glob }) => glob ?? []),
		...globConditions
	]);
	const missByPath = globConditions.length === 0 && event.paths.some((path) => book.globs.cover(rule.globs, path)) || event.type === "command" && globConditions.length === 0 ? void 0 : "glob";
	const miss = kinds.some(({ isAboutCommands }) => isAboutCommands) ? void 0 : kinds.every(({ isAboutPaths, role }) => isAboutPaths || role === "obliges") ? missByPath : book.missOf(rule, event);
	if (miss === "scope") return require_core.message("whyNot.scope", scopes.map(require_core.scopeText));
	if (miss === "glob") return require_core.message("whyNot.glob", [...globs], file);
	if (miss) return require_core.message("whyNot.ownFile");
	const hint = kinds.map((kind) => kind.whyNot?.(event)).find(Boolean);
	const limits = rule.stream.limits?.map(({ key }) => key) ?? [];
	return hint || limits.length === 0 ? require_core.message("whyNot.noMatch", hint) : require_core.message("whyNot.limits", require_core.message("alternatives", limits));
}
async function runTrial(session, sample, cwd) {
	const { events: [event], violations, excused } = await session.preview(sample, cwd);
	const { rules, book } = session.rules;
	const [path] = event.paths;
	const file = path && require_core.fileName(await require_core.pathToShow(book, path));
	const trial = {
		judgedAs: event.source === "tool" ? require_core.message("test.asCall", event.tool ?? "edit", file) : require_core.message(`test.as.${event.source}`),
		fired: [],
		missed: []
	};
	for (const rule of rules.filter(({ stream }) => stream)) {
		const own = violations.filter((violation) => violation.rule === rule);
		const hits = own.filter(({ failure }) => failure === void 0).sort(require_core.byPlace);
		const failure = own[0] && require_core.wordsOfFailure(own[0]);
		if (hits[0]) trial.fired.push({
			rule: hits[0].rule,
			hits
		});
		else if (failure !== void 0) trial.missed.push({
			rule,
			reason: require_core.message("whyNot.unjudged", failure)
		});
		else trial.missed.push({
			rule,
			reason: excused.has(rule) ? require_core.message("whyNot.excused") : whyNot(rule, book, event, file)
		});
	}
	return trial;
}
function trialJson({ fired, missed }) {
	const conditions = (hits, ...kinds) => [...new Set(hits.filter(({ condition }) => kinds.includes(condition.kind)).map(({ condition }) => condition.text))];
	return {
		triggered: fired.map(({ rule: { name, path }, hits }) => ({
			name,
			path,
			matched: {
				regex: conditions(hits, "regex", "glob"),
				ast: conditions(hits, "ast")
			},
			conditions: [...new Set(hits.map(({ condition }) => condition.text))]
		})),
		notTriggered: missed.map(({ rule: { name, path }, reason }) => ({
			name,
			path,
			reason: require_core.inEnglish(reason)
		}))
	};
}
function hitLines({ place, file, condition, excerpt, owing }, verbose) {
	const verb = owing ? "setsOff" : require_core.kindOf(condition).role ? "fails" : "matches";
	const where = place ? `${place.line}:${place.column}` : file ? require_core.fileName(file) : require_core.message("test.theCall");
	const shown = verbose ? condition.text : require_core.clip(condition.text, MAX_CONDITION_LENGTH);
	return [require_parts.line(1, require_core.message(`test.${verb}`, where, shown)), {
		depth: 2,
		code: excerpt()
	}];
}
function trialParts({ judgedAs, fired, missed }, { ttsr }, verbose, summary) {
	const parts = [...summary ? [require_parts.paragraph(summary)] : [], require_parts.outline(require_parts.line(0, require_parts.span("dim", judgedAs)))];
	for (const { rule, hits } of fired) {
		const action = require_core.actionOf(rule, hits[0]?.source ?? "tool", ttsr);
		const does = require_parts.span(require_core.stops(action) ? "red" : "yellow", require_core.message(`test.${action}`));
		parts.push(require_parts.outline(require_parts.line(0, require_parts.span("bold", rule.name), " ", does, " ", require_parts.span("dim", require_core.message("inBrackets", rule.path))), ...(verbose ? hits : hits.slice(0, 1)).flatMap((hit) => hitLines(hit, verbose))));
	}
	if (fired.length === 0 && !summary) parts.push(require_parts.paragraph(require_core.message("test.noRuleFires")));
	const rows = missed.filter(({ rule }) => verbose || rule.origin !== "builtin").map(({ rule, reason }) => [rule.name, reason]);
	if (missed.length > 0) parts.push(require_parts.heading(require_core.message("test.didNotFire")));
	if (rows.length > 0) parts.push({
		type: "table",
		columns: [{}, { isWide: true }],
		rows
	});
	if (rows.length < missed.length) parts.push(require_parts.outline(require_parts.line(1, require_parts.span("dim", require_core.message("test.builtIn", missed.length - rows.length)))));
	return parts;
}
// src/cli/test.ts
async function readText(text, file, cwd) {
	if (text !== void 0 && file !== void 0) throw new Error("give either TEXT or --file, not both");
	if (text !== void 0) {
		if (/^[\w./\\-]+\.\w+$/.test(text) && (0, node_fs.existsSync)((0, node_path.resolve)(cwd, text))) require_project.note(`Judging the words "${text}". To judge that file, use --file.`);
		return text;
	}
	if (file === void 0 && process.stdin.isTTY) throw new Error("give the text to judge, or --file FILE");
	return require_project.sourceText(file === void 0 || file === "-" ? await (0, node_stream_consumers.buffer)(process.stdin) : require_project.readNamed((0, node_path.resolve)(cwd, file)));
}
async function test(given, options) {
	const project = await require_project.openProject(options);
	const { cwd, root } = project.place;
	const path = options.path ?? (options.file === "-" ? void 0 : options.file);
	const source = options.source ?? ((path ?? options.tool ?? options.was) === void 0 ? "text" : "tool");
	const paths = source === "tool" && path !== void 0 ? [path] : [];
	const rules = await require_project.loadRules(project, {
		agentNames: options.agent,
		onlyRule: options.rule,
		paths: paths.map((one) => require_core.projectPath(one, root, cwd))
	});
	const text = await readText(given, options.file, cwd);
	if (rules.problems.length > 0) require_project.note(require_core.summarizeProblems(rules.problems));
	const world = {
		root,
		filesIn: (folder) => require_core.localFiles(folder, rules.snapshot.realRoot),
		git: require_core.startGit
	};
	const session = new require_core.Session(require_core.fixedRules(rules, project.config), world);
	const trial = await runTrial(session, {
		source,
		tool: options.tool,
		paths,
		text,
		was: options.was
	}, cwd);
	const isProtected = trial.fired.some(({ hits }) => hits.some(({ condition }) => condition.kind === require_core.protect.name));
	const mayBeNew = options.was === void 0 && /^(?:edit|write)$/.test(options.tool ?? "edit");
	if (isProtected && mayBeNew && path !== void 0 && !(0, node_fs.existsSync)((0, node_path.resolve)(cwd, path))) require_project.note(`${path} is not there, but is judged as if it might be. To try creating it, use --tool bash 'touch ${path}'.`);
	if (options.rule !== void 0 && trial.fired.length === 0) process.exitCode = 1;
	await (options.json ? require_project.printJson(trialJson(trial)) : require_project.print(require_parts.linesOf(trialParts(trial, project.config, options.verbose ?? false), require_project.style)));
}
exports.test = test;
