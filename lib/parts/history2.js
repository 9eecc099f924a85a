const { closeSync, existsSync, openSync, readFileSync, readSync, readdirSync, realpathSync, statSync } = process.getBuiltinModule("node:fs");
const { basename, dirname, join, resolve } = process.getBuiltinModule("node:path");
const { setFlagsFromString } = process.getBuiltinModule("node:v8");
import { commitLines, replayParts, replaySessions, shortId, statsParts } from "./history.js";
import { statsOf } from "./stats.js";
import { LANGUAGES, asArguments, astParser, contains, counted, digestOf, expandHome, groupBy, nearMiss, parseArguments, readFrames, ruleFileTest, stringOf, summarizeProblems, toolNamed, yieldToEventLoop } from "./core.js";
import { Progress, causeOf, linesOf, loadRules, localFiles, note, openProject, print, printJson, startGit, style, withOnlyFile } from "./cli.js";
import { hookSessionsOf, logIn } from "./hook-sessions.js";
import { recentCommits, replayCommits } from "./commits.js";
import { repositoryFor } from "./repository.js";
import { OpenCalls, dshReader, jobEnd, jobOutput, labelOf, listOf, runningAs, textIn, timeIn } from "./host.js";
import { callOf, jobEndIn } from "./tools.js";
const { unescape } = process.getBuiltinModule("node:querystring");
import { callOf as callOf$2, callOf$1, endOfCommand, isInScript, patchOf, recordedCallOf, resultOf as resultOf$2 } from "./tools2.js";
const { StringDecoder } = process.getBuiltinModule("node:string_decoder");
const zlib = process.getBuiltinModule("node:zlib");
import { Decompress } from "fzstd";
// src/cli/history/commits.ts
const DEFAULT_COMMITS = 100;
async function replayGit(rules, { book, snapshot }, { place: { root }, config, platform }, { commits: count = DEFAULT_COMMITS, since, samples }) {
	const repository = await repositoryFor("--from git", startGit, root);
	const { commits, isCutShort } = await recentCommits(repository, count, since);
	if (isCutShort) note(`This clone is shallow, so what its oldest commit changed is unknown, and that commit is not judged. \`git fetch --deepen=${count - commits.length}\` fetches the rest.`);
	else if (commits.length === 0 && count > 0) note(since === void 0 ? "This branch has no commits yet." : "No commit on this branch is that recent.");
	const progress = new Progress("Judged", `of ${commits.length} commits`);
	const result = await replayCommits(rules, commits, {
		repository,
		book,
		config,
		parser: platform.parser,
		isRuleFile: ruleFileTest(snapshot, config, platform),
		maxSamples: samples,
		onProgress: (done) => progress.update(done)
	});
	progress.clear();
	for (const [reason, some] of groupBy(result.unread, (one) => one.reason)) note(`${counted(some.length, "commit")} could not be judged, starting at ${shortId(some[0]?.commit)}: ${reason}.`);
	if (commits.length > 0 && result.summary.commits === 0) throw new Error("none of the commits could be read");
	return result;
}
// src/core/agents/claude/recording.ts
const BOOKKEEPING = /^(?:system|summary|progress|attachment|file-history-\w+|queue-operation|last-prompt|permission-mode|mode|pr-link|\w+-title|agent-\w+|worktree-state|bridge-session|api-request(?:-\w+)?|atis-latch|tools-used|call-started|cost-state)$/;
const JOB_START = /^Command running in background with ID: (\w+)/;
function textBefore({ type, originalFile, original_file: notebook, file }, result) {
	if (type === "create" || result.startsWith("File created successfully")) return null;
	const { content, numLines, totalLines } = asArguments(file);
	return stringOf(originalFile ?? notebook) ?? (numLines === totalLines ? stringOf(content) : void 0);
}
function resultOf$1(block, details) {
	const text = textIn(block.content);
	const job = stringOf(details.backgroundTaskId) ?? JOB_START.exec(text)?.[1];
	if (job) return runningAs(job);
	return {
		outcome: block.is_error !== true ? "passed" : /^Exit code \d/.test(text) ? "failed" : "refused",
		output: text,
		before: textBefore(details, text)
	};
}
function jobEndsIn({ content, attachment, message }) {
	const said = asArguments(message).content;
	return [
		content,
		asArguments(attachment).prompt,
		said,
		...listOf(said).map((block) => block.content)
	].flatMap((text) => {
		const { job, hasPassed = false, output } = jobEndIn(textIn(text)) ?? {};
		if (!job) return [];
		return output ? [jobOutput(job, output), jobEnd(job, hasPassed)] : jobEnd(job, hasPassed);
	});
}
function sendBackIn({ attachment, uuid, timestamp }, line) {
	const { hookEvent, blockingError } = asArguments(attachment);
	const text = hookEvent === "Stop" && stringOf(asArguments(blockingError).blockingError);
	return text ? [{
		id: labelOf(uuid),
		time: timeIn(timestamp),
		line,
		type: "notice",
		text
	}] : [];
}
function claudeReader() {
	const calls = new OpenCalls();
	let hasBegun = false;
	let branch;
	let lastWord;
	let mayGoOn = false;
	function endTurn(isCutOff) {
		const finish = isCutOff ? void 0 : lastWord;
		lastWord = void 0;
		return [...calls.flush(), {
			id: "",
			...finish,
			type: "turn-end",
			isFinish: finish !== void 0
		}];
	}
	function stepsOf({ type, message, uuid, timestamp, cwd, toolUseResult, isMeta, isCompactSummary, isApiErrorMessage }, line) {
		const stamp = {
			id: labelOf(uuid),
			time: timeIn(timestamp),
			line
		};
		const { content, model, stop_reason: stopReason } = asArguments(message);
		const of = (kind) => listOf(content).filter((block) => block.type === kind);
		if (type === "user") {
			if (isCompactSummary === true) return [{
				...stamp,
				type: "compaction"
			}];
			if (isMeta === true) return [];
			if (of("tool_result").length === 0) return endTurn(textIn(content).startsWith("[Request interrupted"));
			lastWord = void 0;
			return of("tool_result").flatMap((block) => calls.close(block.tool_use_id, () => resultOf$1(block, asArguments(toolUseResult))));
		}
		lastWord = of("tool_use").length > 0 || stopReason === "tool_use" || textIn(content) === "" || isApiErrorMessage === true || model === "<synthetic>" ? void 0 : stamp;
		mayGoOn = stopReason === null;
		for (const { id, name, input } of of("tool_use")) calls.open(id, {
			...stamp,
			id: labelOf(id),
			...callOf(labelOf(name), asArguments(input)),
			cwd: stringOf(cwd)
		});
		return [{
			...stamp,
			type: "reply",
			text: stringOf(content) ?? textIn(of("text")),
			thinking: textIn(of("thinking"), "thinking")
		}];
	}
	function branchIn({ gitBranch: name }) {
		if (typeof name !== "string" || name === "" || name === branch) return [];
		branch = name;
		return [{
			id: "",
			type: "branch",
			name
		}];
	}
	function read(record, line) {
		const jobEnds = hasBegun && record.type !== "assistant" ? jobEndsIn(record) : [];
		if (record.subtype === "stop_hook_summary" || record.subtype === "turn_duration") mayGoOn = false;
		if (record.type !== "user" && record.type !== "assistant") return BOOKKEEPING.test(labelOf(record.type)) ? [...jobEnds, ...sendBackIn(record, line)] : void 0;
		const start = hasBegun ? [] : [{
			id: "",
			type: "start",
			session: stringOf(record.sessionId),
			cwd: stringOf(record.cwd),
			isSubagent: record.isSidechain === true
		}];
		hasBegun = true;
		return [
			...start,
			...stepsOf(record, line),
			...jobEnds,
			...branchIn(record)
		];
	}
	return {
		read,
		end: () => endTurn(mayGoOn)
	};
}
// src/core/agents/codex/script-text.ts
const BRANCHING = /function|method|^(?:if|for|while|do|switch|try|ternary|binary)_/;
const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{([\da-f]{1,5})\}|(\r\n|[^]))/gi;
const ESCAPED = {
	b: "\b",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v",
	0: "\0",
	"\n": "",
	"\r\n": ""
};
const unescaped = (text) => text.replace(ESCAPE, (_, byte, unit, point, plain) => plain === void 0 ? String.fromCodePoint(parseInt(byte ?? unit ?? point ?? "", 16)) : ESCAPED[plain] ?? plain);
const partsOf = (node) => node?.children().filter((child) => child.isNamed() && child.kind() !== "comment") ?? [];
const joined = (parts, between = "") => typeof between === "string" && parts.every((part) => typeof part === "string") ? parts.join(between) : void 0;
function valueOf(node, constants, isRaw = false) {
	const [of, parts] = [(one) => valueOf(one, constants), partsOf(node)];
	const pieceOf = (part) => part.kind() === "template_substitution" ? of(partsOf(part)[0]) : isRaw ? part.text() : unescaped(part.text());
	switch (node?.kind()) {
		case "string":
		case "template_string": return joined(parts.map(pieceOf));
		case "number": return Number(node.text());
		case "identifier":
		case "shorthand_property_identifier": return constants.get(node.text());
		case "array": return parts.map(of);
		case "object": return Object.fromEntries(parts.map((part) => {
			const [key = part, value = part] = partsOf(part);
			return [key.kind() === "string" ? of(key) : key.text(), of(value)];
		}));
		case "binary_expression": return node.field("operator")?.text() === "+" ? joined(parts.map(of)) : void 0;
		case "call_expression": {
			const [callee, given] = parts;
			if (callee?.text() === "String.raw") return valueOf(given, constants, true);
			const [owner, method] = partsOf(callee);
			const list = method?.text() === "join" ? of(owner) : void 0;
			return Array.isArray(list) ? joined(list, of(partsOf(given)[0]) ?? null) : void 0;
		}
		default: return;
	}
}
const BINDING = /^(?:arrow_function|formal_parameters|\w+_pattern|for_in_statement|variable_declarator)$/;
const isBoundOnce = (name, root) => root.findAll({ rule: { any: [{ kind: "identifier" }, { kind: "shorthand_property_identifier_pattern" }] } }).filter((one) => one.text() === name && BINDING.test(String(one.parent()?.kind()))).length === 1;
function callsWrittenIn(script, parser) {
	const language = LANGUAGES.find(({ extensions }) => extensions.includes("js"));
	if (!language) return [];
	const root = parser.parse(language, script);
	const constants = new Map();
	const declarations = partsOf(root).filter((statement) => statement.child(0)?.text() === "const");
	for (const [name, value] of declarations.flatMap(partsOf).map(partsOf)) if (name && isBoundOnce(name.text(), root)) constants.set(name.text(), valueOf(value, constants));
	const exit = root.find("exit()")?.range().start.index ?? 1e400;
	return root.findAll({ rule: {
		kind: "identifier",
		regex: "^tools$"
	} }).map((use) => {
		const around = use.ancestors();
		const [member, call] = around;
		const [, key] = partsOf(member);
		return {
			name: key?.kind() === "property_identifier" ? key.text() : String(valueOf(key, constants)),
			input: call?.kind() === "call_expression" ? valueOf(partsOf(partsOf(call)[1])[0], constants) : void 0,
			statement: around.at(-2)?.range().start.index ?? 0,
			isCertain: use.range().start.index < exit && !around.some((one) => BRANCHING.test(String(one.kind())))
		};
	});
}
// src/core/agents/codex/script.ts
const DENIALS = [
	"deny",
	"interrupt",
	"nobody-to-ask",
	"hold",
	"hold-staged"
];
const REFUSED = /Script error:\n(?:(?:Command|Tool call) blocked by|(apply_patch) verification|exec_command failed|approval policy)/;
const isRefusal = (one) => "clues" in one;
const textOf = ({ args }) => {
	const { command, input, file_path } = asArguments(args);
	return stringOf(command ?? input ?? file_path);
};
const nameOf = (path) => path.replace(/.*[/\\]/, "");
function isSame(written, ran) {
	const [asked = "", done = ""] = [textOf(written), textOf(ran)];
	if (written.tool !== ran.tool) return false;
	if (ran.tool !== "apply_patch") return toolNamed(ran.tool).runsCommands ? asked === done : nameOf(asked) === nameOf(done);
	const lines = new Set(asked.split("\n").map((line) => line.slice(1)));
	return done.split("\n").every((line) => line.startsWith("+") ? lines.has(line.slice(1)) : !/^\*\*\* \w+ File/.test(line) || asked.includes(nameOf(line)));
}
function writtenOf({ name, input, ...place }, stamp, folder) {
	const call = recordedCallOf(name, typeof input === "string" ? { input } : asArguments(input), folder);
	const { runsCommands, changesFiles } = toolNamed(call.tool);
	return {
		...stamp,
		...place,
		call,
		isRead: runsCommands || changesFiles ? !!textOf(call) : input !== void 0
	};
}
var Script = class {
	stamp;
	written;
	recordsCommands;
	happened = [];
	output = "";
	constructor(stamp, calls, folder, recordsCommands) {
		this.stamp = stamp;
		this.written = calls.map((one, at) => writtenOf(one, {
			...stamp,
			id: `${stamp.id} ${at}`
		}, folder));
		this.recordsCommands = recordsCommands;
	}
	ran(call) {
		this.happened.push(call);
	}
	told(frames) {
		const denials = frames.filter(({ outcome }) => DENIALS.includes(outcome));
		const clues = denials.flatMap(({ caught = [] }) => caught.filter(({ lack }) => !lack)).flatMap(({ quote, file }) => [quote, file && nameOf(file)].flatMap((text) => stringOf(text) || []));
		if (denials.length > 0) this.happened.push({ clues });
	}
	printed(output) {
		this.output += `\n${output}`;
		return !output.startsWith("Script running");
	}
	steps() {
		const { happened, written, output } = this;
		const [error, tool] = REFUSED.exec(output) ?? [];
		if (error && !(error.includes("blocked") && happened.some(isRefusal))) happened.push({
			clues: [],
			tool
		});
		const left = new Set(written);
		const take = (one) => one && left.delete(one) ? one : void 0;
		const ran = happened.map((one) => isRefusal(one) ? void 0 : take([...left].find(({ call }) => isSame(call, one))));
		const sources = happened.map((one, at) => isRefusal(one) ? take(this.refusedAmong([...left], one)) : ran[at]);
		const reach = output.includes("\nScript completed") ? 1e400 : Math.max(...sources.map((one) => one?.statement ?? -1));
		const others = this.unrecorded([...left], (one) => one.isCertain && one.isRead && one.statement <= reach);
		const takeBefore = (end) => written.slice(0, end).flatMap((one) => {
			const step = others.get(one);
			others.delete(one);
			return step ?? [];
		});
		return [...happened.flatMap((one, at) => {
			const source = sources[at];
			const earlier = takeBefore(source ? written.indexOf(source) : 0);
			if (!isRefusal(one)) return [...earlier, one];
			if (source) return [...earlier, stepOf(source, { outcome: "refused" })];
			return this.recordsCommands ? [{
				...this.stamp,
				id: `${this.stamp.id} refused ${at}`,
				type: "unread-call"
			}] : [];
		}), ...takeBefore(written.length)];
	}
	refusedAmong(left, { clues, tool }) {
		const possible = left.filter(({ call }) => call.tool === (tool ?? call.tool));
		const countIn = ({ call }) => clues.filter((clue) => textOf(call)?.includes(clue)).length;
		const [best] = possible.toSorted((a, b) => countIn(b) - countIn(a));
		return best && (countIn(best) > 0 || possible.length === 1 || this.recordsCommands) && best.isRead ? best : void 0;
	}
	unrecorded(left, wasMade) {
		const { output } = this;
		const isCommand = ({ call }) => toolNamed(call.tool).runsCommands;
		const isPatch = ({ call }) => call.tool === "apply_patch";
		const mayBeDenied = this.happened.some(isRefusal);
		const codes = Array.from(output.matchAll(/"exit_code":(-?\d+)/g), ([, code]) => code);
		const commands = left.filter((one) => isCommand(one) && wasMade(one));
		const stepFor = (one) => {
			if (isPatch(one) && wasMade(one)) return stepOf(one, { outcome: "refused" });
			if (this.recordsCommands) return mayBeDenied && commands.includes(one) && !/"session_id":\d/.test(output) ? stepOf(one, { outcome: "refused" }) : void 0;
			if (one.call.tool.startsWith("mcp__") || isPatch(one) && !mayBeDenied) return void 0;
			if (!wasMade(one)) return {
				id: one.id,
				time: one.time,
				type: "unread-call"
			};
			const hasFailed = codes.length === commands.length && Number(codes[commands.indexOf(one)] ?? 0) !== 0;
			return stepOf(one, {
				outcome: hasFailed ? "failed" : "passed",
				output: commands.length === 1 ? output : void 0
			});
		};
		const steps = new Map();
		for (const one of left) {
			const step = stepFor(one);
			if (step) steps.set(one, step);
		}
		return steps;
	}
};
const stepOf = ({ id, time, line, call }, end) => ({
	id,
	time,
	line,
	type: "call",
	...call,
	...end
});
// src/core/agents/codex/recording.ts
const pathIn = (url) => stringOf(url)?.replace(/^file:\/\/(?:\/(?=\w:))?(.*)/, (_, path) => unescape(path));
const headerOf = (output) => output.split("\nOutput:", 1)[0] ?? "";
const printedIn = (output) => output.slice(headerOf(output).length).replace(/^\nOutput:\n?/, "");
const exitCodeIn = (header) => /(?:^Process exited with code |^Exit code: |"exit_code": ?)(-?\d+)/m.exec(header)?.[1];
function resultOf(tool, output) {
	if (/^(?:Command|Tool call) blocked by PreToolUse hook/.test(output)) return { outcome: "refused" };
	if (tool === "apply_patch") return { outcome: output.includes("Success") ? "passed" : "refused" };
	const header = toolNamed(tool).runsCommands ? headerOf(output) : "";
	if (/^(?:exec_command failed|approval policy is)/.test(header)) return { outcome: "refused" };
	const job = /^Process running with session ID (\d+)/m.exec(header)?.[1];
	return {
		outcome: (exitCodeIn(header) ?? "0") !== "0" || /^aborted by user/m.test(header) ? "failed" : "passed",
		output: printedIn(output),
		...job && runningAs(job)
	};
}
function scriptCallOf(item, folder) {
	const outcome = item.status === "completed" ? "passed" : "refused";
	switch (item.type) {
		case "CommandExecution": return {
			...callOf$1("Bash", {
				command: item.command,
				workdir: pathIn(item.cwd)
			}, folder),
			...endOfCommand(item)
		};
		case "FileChange": return {
			...patchOf(item.changes),
			outcome
		};
		case "McpToolCall": return {
			tool: `mcp__${labelOf(item.server)}__${labelOf(item.tool)}`,
			args: item.arguments,
			outcome
		};
		case "ImageView": return {
			...callOf$1("view_image", { path: pathIn(item.path) }, folder),
			outcome: "passed"
		};
		default: return;
	}
}
function itemOf({ type, call_id: id, invocation, success, result, ...rest }) {
	const status = success === true || "Ok" in asArguments(result) ? "completed" : "failed";
	return {
		...rest,
		...asArguments(invocation),
		id,
		status,
		type: type === "patch_apply_end" ? "FileChange" : "McpToolCall"
	};
}
const sentBackIn = (text) => /^<hook_prompt[^>]*>([^]*)<\/hook_prompt>$/.exec(text)?.[1]?.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
const HOSTED_CALL = /^(?:web_search|tool_search|image_generation)_call$/;
const HARMLESS_ITEM = /^(?:WebSearch|Extension|Plan|Sleep)$/;
function codexReader(parser) {
	const calls = new OpenCalls();
	let turn;
	let hasBegun = false;
	let folder = "";
	let recordsCommands = false;
	let script;
	function endScript() {
		const steps = script?.steps() ?? [];
		script = void 0;
		return steps;
	}
	function close(id, output) {
		const steps = calls.close(id, ({ tool }) => resultOf(tool, output));
		const [[call], exitCode] = [steps, exitCodeIn(headerOf(output))];
		if (call?.type !== "call") return steps;
		if (/^(?:run_code|wait)$/.test(call.tool) && script?.printed(output)) return [call, ...endScript()];
		if (call.tool !== "write_stdin") return steps;
		const job = labelOf(asArguments(call.args).session_id);
		return [
			call,
			jobOutput(job, printedIn(output)),
			...exitCode ? [jobEnd(job, exitCode === "0")] : []
		];
	}
	function open({ call_id, namespace, name, input, arguments: json }, stamp) {
		const args = input === void 0 ? asArguments(parseArguments(stringOf(json) ?? "")) : { input };
		const server = /^(mcp__.+?)(?:__)?$/.exec(labelOf(namespace))?.[1];
		const call = recordedCallOf(server ? `${server}__${labelOf(name)}` : labelOf(name), args, folder);
		const own = {
			...stamp,
			id: labelOf(call_id)
		};
		calls.open(call_id, {
			...own,
			...call
		});
		if (call.tool !== "run_code") return [];
		const earlier = endScript();
		script = new Script(own, callsWrittenIn(labelOf(input), parser), folder, recordsCommands);
		return earlier;
	}
	function complete(item, stamp) {
		const [id, call] = [labelOf(item.id), scriptCallOf(item, folder)];
		if (!isInScript(id)) return call?.tool === "apply_patch" ? calls.close(id, () => ({ outcome: call.outcome })) : [];
		if (!call) return HARMLESS_ITEM.test(labelOf(item.type)) ? [] : [{
			...stamp,
			id,
			type: "unread-call"
		}];
		const step = {
			...stamp,
			id,
			type: "call",
			...call
		};
		if (!script) return [step];
		script.ran(step);
		return [];
	}
	function message({ role, content }, stamp, timestamp) {
		const text = textIn(content);
		if (role === "developer") script?.told(readFrames(text));
		const [said, sentBack] = [role === "assistant", sentBackIn(text)];
		if (!said && !sentBack) return [];
		const own = {
			...stamp,
			id: `${labelOf(turn ?? timestamp)} ${digestOf(text)}`
		};
		return said ? [{
			...own,
			type: "reply",
			text,
			thinking: ""
		}] : [...endScript(), {
			...own,
			type: "notice",
			text: sentBack ?? ""
		}];
	}
	function read({ type, timestamp, payload }, line) {
		const [item, stamp] = [asArguments(payload), {
			id: labelOf(timestamp),
			time: timeIn(timestamp),
			line
		}];
		turn = item.turn_id ?? turn;
		if (type === "session_meta" && !hasBegun) {
			hasBegun = true;
			folder = stringOf(item.cwd) ?? "";
			recordsCommands = item.history_mode === "paginated";
			const name = stringOf(asArguments(item.git).branch);
			return [{
				id: "",
				type: "start",
				session: stringOf(item.id),
				cwd: stringOf(item.cwd),
				isSubagent: "subagent" in asArguments(item.source)
			}, ...name ? [{
				id: "",
				type: "branch",
				name
			}] : []];
		}
		if (payload === void 0) return void 0;
		if (type === "compacted") return [{
			id: "",
			type: "compaction"
		}];
		switch (`${labelOf(type)} ${labelOf(item.type)}`) {
			case "response_item function_call":
			case "response_item custom_tool_call": return open(item, stamp);
			case "response_item local_shell_call": {
				const { command, working_directory: workdir } = asArguments(item.action);
				return open({
					call_id: item.call_id,
					name: "shell",
					arguments: JSON.stringify({
						command,
						workdir
					})
				}, stamp);
			}
			case "event_msg item_completed": return complete(asArguments(item.item), stamp);
			case "event_msg patch_apply_end":
			case "event_msg mcp_tool_call_end": return complete(itemOf(item), stamp);
			case "response_item function_call_output":
			case "response_item custom_tool_call_output": return close(item.call_id, textIn(item.output));
			case "response_item message": return message(item, stamp, timestamp);
			case "event_msg task_started":
			case "event_msg task_complete":
			case "event_msg turn_aborted": return [
				...endScript(),
				...calls.flush(),
				{
					...stamp,
					id: `${labelOf(item.type)} ${labelOf(item.turn_id ?? timestamp)}`,
					type: "turn-end",
					isFinish: item.type === "task_complete"
				}
			];
			default: return type === "response_item" && labelOf(item.type).endsWith("_call") && !HOSTED_CALL.test(labelOf(item.type)) ? [{
				...stamp,
				type: "unread-call"
			}] : [];
		}
	}
	return {
		read,
		end: () => [...endScript(), ...calls.flush()]
	};
}
// src/core/agents/gemini/recording.ts
const FOLDER = /^<session_context>[^]*?\*\*Workspace Directories:\*\*\n {2}- (.+)/;
const UNFINISHED = /^(?:scheduled|validating|awaiting_approval|executing)$/;
function geminiReader() {
	const [calls, seen, ended] = [
		new OpenCalls(),
		new Set(),
		new Set()
	];
	let header;
	let cwd;
	let hasBegun = false;
	let lastWord;
	let isInterrupted = false;
	function endTurn() {
		const finish = lastWord;
		[lastWord, isInterrupted] = [void 0, false];
		return [...calls.flush(), {
			id: "",
			...finish,
			type: "turn-end",
			isFinish: finish !== void 0
		}];
	}
	function stepsOfCall(call, stamp) {
		const [id, name, status] = [
			labelOf(call.id),
			labelOf(call.name),
			labelOf(call.status)
		];
		if (ended.has(id)) return [];
		const { filePath, originalContent, isNewFile } = asArguments(call.resultDisplay);
		const input = {
			...asArguments(call.args),
			...stringOf(filePath) && { file_path: filePath }
		};
		const [, serverTool, server] = /^(.+) \((.+) MCP Server\)$/.exec(labelOf(call.displayName)) ?? [];
		const { tool, args } = callOf$2(name, input, {
			cwd,
			mcp: [server, serverTool],
			exists: () => false
		});
		calls.open(id, {
			...stamp,
			id,
			tool,
			args
		});
		if (UNFINISHED.test(status)) return [];
		ended.add(id);
		if (status !== "success") return calls.close(id, () => ({}));
		const { response } = asArguments(listOf(call.result)[0]?.functionResponse);
		const { endedJobs = [], ...result } = resultOf$2(name, textIn(asArguments(response).output), call.resultDisplay);
		return [...calls.close(id, () => ({
			...result,
			before: isNewFile === true ? null : stringOf(originalContent)
		})), ...endedJobs.map(({ job, outcome }) => jobEnd(job, outcome === "passed"))];
	}
	function stepsOf({ id, timestamp, type, content, model, thoughts, toolCalls }, line) {
		const [stamp, text] = [{
			id: labelOf(id),
			time: timeIn(timestamp),
			line
		}, textIn(content)];
		const isNew = seen.size < seen.add(id).size;
		if (type === "user") {
			if (!isNew || text === "" || listOf(content).some((part) => part.functionResponse)) return [];
			if (readFrames(text).some(({ outcome }) => outcome === "send-back")) return [{
				...stamp,
				type: "notice",
				text
			}];
			isInterrupted = true;
			return lastWord ? endTurn() : [];
		}
		const isEmpty = listOf(content).every((part) => !part.functionCall) && text === "";
		if (type !== "gemini" || model === void 0 && !isEmpty) return [];
		const steps = isNew && isInterrupted ? endTurn() : [];
		if (isNew) steps.push({
			...stamp,
			type: "reply",
			text,
			thinking: textIn(thoughts, "description")
		});
		if (isNew || toolCalls) lastWord = toolCalls ? void 0 : stamp;
		return [...steps, ...listOf(toolCalls).flatMap((call) => stepsOfCall(call, stamp))];
	}
	function read(record, line) {
		header ??= record;
		if (asArguments(record.$patch).removeIds) {
			isInterrupted = false;
			return [{
				id: "",
				type: "compaction"
			}];
		}
		if (!("id" in record && "type" in record)) return [
			"projectHash",
			"$set",
			"$patch",
			"$rewindTo"
		].some((key) => key in record) ? [] : void 0;
		if (hasBegun) return stepsOf(record, line);
		hasBegun = true;
		const { sessionId, kind, directories } = header;
		cwd = stringOf([directories].flat()[0]) ?? FOLDER.exec(textIn(record.content))?.[1];
		const isSubagent = kind === "subagent";
		return [{
			id: "",
			type: "start",
			session: stringOf(sessionId),
			cwd,
			isSubagent
		}, ...stepsOf(record, line)];
	}
	return {
		read,
		end: endTurn
	};
}
// src/core/agents/recordings.ts
function readerFor(record, parser) {
	if (record.type === "session" && "version" in record) return dshReader();
	if (record.type === "session_meta") return codexReader(parser);
	if ("projectHash" in record) return geminiReader();
	return "sessionId" in record || "messageId" in record || "leafUuid" in record ? claudeReader() : void 0;
}
// src/cli/history/lines.ts
const CHUNK_BYTES = 32768;
const MAGIC = 0xfd2fb528;
const [SINGLE_SEGMENT, HAS_CHECKSUM] = [32, 4];
const [LAST_BLOCK, BLOCK_TYPE, ONE_BYTE_REPEATED] = [
	1,
	6,
	2
];
const WINDOW_OF_ONE_BLOCK = 56;
const { zstdDecompressSync } = zlib;
function restOfHeader(descriptor) {
	const isSingle = (descriptor & SINGLE_SEGMENT) !== 0;
	const [dictionary, size] = [1 << (descriptor & 3) >> 1, 1 << (descriptor >> 6)];
	return Number(!isSingle) + dictionary + (size > 1 || isSingle ? size : 0);
}
function* unpackFrame(start, read) {
	const descriptor = start.readUInt8(4);
	const ready = [];
	const stream = new Decompress((bytes) => void ready.push(bytes));
	let header = Buffer.concat([start, read(restOfHeader(descriptor))]);
	for (let isLast = false; !isLast; header = Buffer.alloc(0)) {
		const head = read(3);
		const bits = head.readUIntLE(0, 3);
		isLast = (bits & LAST_BLOCK) !== 0;
		const length = ((bits & BLOCK_TYPE) === ONE_BYTE_REPEATED ? 1 : bits >> 3) + (isLast && descriptor & HAS_CHECKSUM ? 4 : 0);
		const body = read(length);
		if (body.length < length) throw new RangeError("the frame is cut off");
		const [part, isWhole] = [Buffer.concat([
			header,
			head,
			body
		]), isLast && header.length > 0];
		if (isWhole && !(descriptor & SINGLE_SEGMENT)) part[5] = Math.min(part.readUInt8(5), WINDOW_OF_ONE_BLOCK);
		if (isWhole && zstdDecompressSync) yield zstdDecompressSync(part);
		else stream.push(part, isLast);
		yield* ready.splice(0);
	}
}
function* chunksOf(read, onTorn) {
	let chunk = read(5);
	if (chunk.length < 5 || chunk.readUInt32LE() !== MAGIC) {
		for (; chunk.length > 0; chunk = read(CHUNK_BYTES)) yield chunk;
		return;
	}
	try {
		for (; chunk.length > 0; chunk = read(5)) yield* unpackFrame(chunk, read);
	} catch {
		onTorn();
	}
}
function* linesIn(file, onTorn) {
	const [handle, decoder] = [openSync(file, "r"), new StringDecoder()];
	function read(length) {
		const bytes = Buffer.allocUnsafe(length);
		return bytes.subarray(0, readSync(handle, bytes));
	}
	try {
		let open = "";
		for (const chunk of chunksOf(read, onTorn)) {
			const [first, ...others] = decoder.write(chunk).split("\n");
			open += first;
			for (const next of others) {
				yield open;
				open = next;
			}
		}
		yield open;
	} finally {
		closeSync(handle);
	}
}
// src/cli/history/recordings.ts
const MAX_OPENING_RECORDS = 20;
const LINES_BETWEEN_PAUSES = 32;
async function* stepsIn(file, { onSkipped, onUnreadable }) {
	let reader;
	let [line, unclaimed] = [0, 0];
	try {
		for (const text of linesIn(file, onSkipped)) {
			if (++line % LINES_BETWEEN_PAUSES === 0) await yieldToEventLoop();
			if (text.trim() === "") continue;
			const record = asArguments(parseArguments(text.trim()));
			reader ??= readerFor(record, astParser);
			if (!reader && ++unclaimed > MAX_OPENING_RECORDS) break;
			for (; reader && unclaimed > 0; unclaimed--) onSkipped();
			const steps = reader?.read(record, line);
			if (steps) yield* steps;
			else if (reader) onSkipped();
		}
		if (reader) yield* reader.end();
		else onUnreadable(file, "it is no session of dsh, Claude Code, Codex or Gemini CLI");
	} catch (error) {
		onUnreadable(file, causeOf(error));
	}
}
async function folderOfSession(file) {
	for await (const step of stepsIn(file, {
		onSkipped() {},
		onUnreadable() {}
	})) return step.type === "start" ? step.cwd : void 0;
}
// src/cli/history/stores.ts
const SESSION_FILE = /\.jsonl(?:\.zstd?)?$/;
const DSH_LOG = /^session(?:\.v(\d+))?\.jsonl/;
const STORES = {
	dsh: {
		variable: "DSH_HOME",
		home: "~/.dsh",
		folders: ["sessions"],
		isByProject: true
	},
	claude: {
		variable: "CLAUDE_CONFIG_DIR",
		home: "~/.claude",
		folders: ["projects"],
		isByProject: true
	},
	codex: {
		variable: "CODEX_HOME",
		home: "~/.codex",
		folders: ["sessions", "archived_sessions"],
		isByProject: false
	}
};
function sessionFilesIn(folder) {
	const files = readdirSync(folder, {
		recursive: true,
		encoding: "utf8"
	}).filter((name) => SESSION_FILE.test(name)).map((name) => join(folder, name));
	const logVersionOf = (file) => Number(DSH_LOG.exec(basename(file))?.[1] ?? 0);
	const keyOf = (file) => DSH_LOG.test(basename(file)) ? dirname(file) : file;
	return [...new Map(files.sort((a, b) => logVersionOf(a) - logVersionOf(b)).map((file) => [keyOf(file), file])).values()];
}
function namedSessions(paths, cwd) {
	return paths.flatMap((given) => {
		const path = resolve(cwd, given);
		if (!existsSync(path)) throw new Error(`cannot replay ${path}: no such file or directory`);
		return statSync(path).isDirectory() ? sessionFilesIn(path) : [path];
	});
}
const lettersOf = (name) => name.replace(/~[\dA-F]{4}|[^A-Za-z\d]/g, "").slice(0, 100);
function geminiSessions(roots, home) {
	const store = join(process.env.GEMINI_CLI_HOME || home, ".gemini", "tmp");
	return (existsSync(store) ? readdirSync(store) : []).flatMap((name) => {
		const [marker, chats] = [join(store, name, ".project_root"), join(store, name, "chats")];
		if (!existsSync(marker) || !existsSync(chats)) return [];
		const cwd = readFileSync(marker, "utf8").trim();
		return roots.some((root) => contains(root, cwd)) ? sessionFilesIn(chats) : [];
	});
}
async function storedSessions(agents, { place, platform }) {
	const roots = [place.root, realpathSync.native(place.root)];
	const found = agents.includes("gemini") ? geminiSessions(roots, platform.home) : [];
	for (const agent of agents.filter((name) => name !== "gemini")) {
		const { variable, home, folders: names, isByProject } = STORES[agent];
		const stores = names.map((name) => join(expandHome(process.env[variable] || home, platform.home), name)).filter((store) => existsSync(store));
		const mayBeOurs = (folder) => roots.some((root) => lettersOf(basename(folder)).startsWith(lettersOf(root))) && statSync(folder).isDirectory();
		const folders = isByProject ? stores.flatMap((store) => readdirSync(store).map((name) => join(store, name))).filter(mayBeOurs) : stores;
		for (const file of folders.flatMap(sessionFilesIn)) {
			const cwd = await folderOfSession(file);
			if (cwd !== void 0 && roots.some((root) => contains(root, cwd))) found.push(file);
		}
	}
	return found;
}
// src/cli/history/index.ts
const SMALL_HEAP = "--semi-space-growth-factor=1 --heap-growing-percent=50";
function sessionsIn(all, since = -1e400) {
	setFlagsFromString(SMALL_HEAP);
	const files = [...new Set(all)].map((file) => ({
		file,
		time: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 1e400
	})).filter(({ time }) => time >= since);
	const [progress, troubles] = [new Progress("Read", "sessions"), {
		skipped: 0,
		unreadable: 0
	}];
	function onUnreadable(file, cause) {
		troubles.unreadable++;
		progress.clear();
		note(`${file} was not read: ${cause}.`);
	}
	function* sessions() {
		for (const [done, { file }] of files.sort((a, b) => b.time - a.time).entries()) {
			progress.update(done);
			yield {
				name: file,
				steps: stepsIn(file, {
					onSkipped: () => void troubles.skipped++,
					onUnreadable
				})
			};
		}
		progress.clear();
		if (files.length > 0 && troubles.unreadable === files.length) throw new Error("none of the files could be read");
		if (troubles.skipped > 0) note(`Skipped ${counted(troubles.skipped, "torn or unknown record")}.`);
	}
	return {
		sessions: sessions(),
		troubles
	};
}
function rulesToTry(project, all, rule) {
	if (rule === void 0) return {
		rules: all.book.rules,
		problems: all.problems
	};
	const withConditions = all.rules.filter(({ stream }) => stream);
	const named = withConditions.filter(({ name }) => name === rule);
	if (!statSync(resolve(project.place.cwd, rule), { throwIfNoEntry: false })?.isFile()) {
		if (named.length > 0) return {
			rules: named,
			problems: []
		};
		const meant = nearMiss(rule, withConditions.map(({ name }) => name));
		if (meant) throw new Error(`there is no file or rule ${rule}. Did you mean ${meant}?`);
	}
	return withOnlyFile(project, all, rule);
}
async function replayRecordings(rules, all, project, paths, options) {
	const agents = options.from.filter((name) => name !== "git");
	const stored = await storedSessions([...new Set([...paths.length > 0 ? [] : ["dsh"], ...agents])], project);
	const { sessions, troubles } = sessionsIn([...namedSessions(paths, project.place.cwd), ...stored], options.since);
	const result = await replaySessions(rules, sessions, {
		book: all.book,
		config: project.config,
		parser: project.platform.parser,
		today: localFiles(all.book.root, all.book.root),
		since: options.since,
		maxSamples: options.samples
	});
	if (result.summary.sessions === 0 && paths.length === 0) note(stored.length > 0 ? "No stored session of this project is that recent." : `No stored session of this project was found.${options.from.length > 0 ? "" : " --from claude,codex,gemini looks at theirs too, and --from git at its commits."}`);
	return {
		...result,
		summary: {
			...result.summary,
			...troubles
		}
	};
}
async function replay(paths, options) {
	const readsGit = options.from.includes("git");
	if (options.commits !== void 0 && !readsGit) throw new Error("--commits needs --from git");
	const project = await openProject(options);
	const all = await loadRules(project);
	const { rules, problems } = rulesToTry(project, all, options.rule);
	if (problems.length > 0) note(summarizeProblems(problems));
	const sessions = !readsGit || paths.length > 0 || options.from.some((name) => name !== "git") ? await replayRecordings(rules, all, project, paths, options) : void 0;
	const forCommits = rules.filter(({ origin }) => origin !== "global" || options.rule !== void 0);
	const git = readsGit ? await replayGit(forCommits, all, project, options) : void 0;
	if (options.json) return printJson(sessions ? {
		...sessions,
		summary: {
			...sessions.summary,
			...git?.summary
		},
		git
	} : git);
	await print([
		...sessions ? linesOf(replayParts(sessions), style) : [],
		...sessions && git ? [""] : [],
		...git ? commitLines(git, style) : []
	]);
}
async function stats(options) {
	const project = await openProject(options);
	const { book } = await loadRules(project);
	const { sessions, troubles } = sessionsIn(await storedSessions(["dsh"], project), options.since);
	function* withHookSessions() {
		yield* sessions;
		for (const { folder } of hookSessionsOf(realpathSync.native(project.place.root))) yield {
			name: folder,
			steps: logIn(folder)
		};
	}
	const result = await statsOf(book.rules, withHookSessions(), options.since);
	await (options.json ? printJson({
		...result,
		summary: {
			...result.summary,
			...troubles
		}
	}) : print(linesOf(statsParts(result), style)));
}
export { replay, stats };
