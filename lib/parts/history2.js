const { createReadStream, existsSync, readFileSync, readdirSync, realpathSync, statSync } = process.getBuiltinModule("node:fs");
const { basename, dirname, join, resolve } = process.getBuiltinModule("node:path");
import { commitLines, replay as replay$1, replayLines, shortId, statsLines } from "./history.js";
import { statsOf } from "./stats.js";
import { asArguments, contains, counted, digestOf, expandHome, groupBy, nearMiss, parseArguments, readFrames, ruleFileTest, stringOf, summarizeProblems, toolNamed } from "./core.js";
import { Progress, causeOf, loadRules, localFiles, note, openProject, print, printJson, startGit, style, withOnlyFile } from "./cli.js";
import { hookSessionsOf, logIn } from "./hook-sessions.js";
import { recentCommits, replayCommits } from "./commits.js";
import { repositoryFor } from "./repository.js";
const { createInterface } = process.getBuiltinModule("node:readline");
const { Readable } = process.getBuiltinModule("node:stream");
import { Decompress } from "fzstd";
import { OpenCalls, dshReader, jobEnd, jobOutput, labelOf, listOf, runningAs, textIn, timeIn } from "./host.js";
import { callOf, jobEndIn } from "./tools.js";
const { unescape } = process.getBuiltinModule("node:querystring");
import { callOf as callOf$2, callOf$1, endOfCommand, isInScript, patchOf, resultOf as resultOf$2 } from "./tools2.js";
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
const BOOKKEEPING = /^(?:system|summary|progress|attachment|file-history-\w+|queue-operation|last-prompt|permission-mode|mode|pr-link|\w+-title|agent-\w+|worktree-state|bridge-session)$/;
const JOB_START = /^Command running in background with ID: (\w+)/;
function textBefore({ type, originalFile, file }, result) {
	if (type === "create" || result.startsWith("File created successfully")) return null;
	const { content, numLines, totalLines } = asArguments(file);
	return stringOf(originalFile) ?? (numLines === totalLines ? stringOf(content) : void 0);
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
	function stepsOf({ type, message, uuid, timestamp, cwd, toolUseResult, isMeta, isCompactSummary, isApiErrorMessage }) {
		const stamp = {
			id: labelOf(uuid),
			time: timeIn(timestamp)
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
			id: labelOf(id),
			time: stamp.time,
			...callOf(labelOf(name), asArguments(input)),
			cwd: stringOf(cwd)
		});
		return [{
			id: stamp.id,
			time: stamp.time,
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
	function read(record) {
		const jobEnds = hasBegun && record.type !== "assistant" ? jobEndsIn(record) : [];
		if (record.subtype === "stop_hook_summary" || record.subtype === "turn_duration") mayGoOn = false;
		if (record.type !== "user" && record.type !== "assistant") return BOOKKEEPING.test(labelOf(record.type)) ? jobEnds : void 0;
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
			...stepsOf(record),
			...jobEnds,
			...branchIn(record)
		];
	}
	return {
		read,
		end: () => endTurn(mayGoOn)
	};
}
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
function codexReader() {
	const calls = new OpenCalls();
	let turn;
	let hasBegun = false;
	let folder = "";
	function close(id, output) {
		const steps = calls.close(id, ({ tool }) => resultOf(tool, output));
		const [[call], exitCode] = [steps, exitCodeIn(headerOf(output))];
		if (call?.type !== "call" || call.tool !== "write_stdin") return steps;
		const job = labelOf(asArguments(call.args).session_id);
		return [
			call,
			jobOutput(job, printedIn(output)),
			...exitCode ? [jobEnd(job, exitCode === "0")] : []
		];
	}
	function open({ call_id, namespace, name, input, arguments: json }, time) {
		const args = input === void 0 ? asArguments(parseArguments(stringOf(json) ?? "")) : { input };
		const server = /^(mcp__.+?)(?:__)?$/.exec(labelOf(namespace))?.[1];
		const call = callOf$1(server ? `${server}__${labelOf(name)}` : labelOf(name), args, folder);
		return calls.open(call_id, {
			id: labelOf(call_id),
			time,
			...call
		});
	}
	function complete(item, time) {
		const [id, call] = [labelOf(item.id), scriptCallOf(item, folder)];
		if (call && isInScript(id)) return [{
			id,
			time,
			type: "call",
			...call
		}];
		if (call?.tool !== "apply_patch") return [];
		return calls.close(id, ({ tool }) => tool === call.tool ? { outcome: call.outcome } : call);
	}
	function read({ type, timestamp, payload }) {
		const [item, time] = [asArguments(payload), timeIn(timestamp)];
		turn = item.turn_id ?? turn;
		if (type === "session_meta" && !hasBegun) {
			hasBegun = true;
			folder = stringOf(item.cwd) ?? "";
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
			case "response_item custom_tool_call": return open(item, time);
			case "event_msg item_completed": return complete(asArguments(item.item), time);
			case "response_item function_call_output":
			case "response_item custom_tool_call_output": return close(item.call_id, textIn(item.output));
			case "response_item message": {
				const text = textIn(item.content);
				return item.role === "assistant" ? [{
					id: `${labelOf(turn ?? timestamp)} ${digestOf(text)}`,
					time,
					type: "reply",
					text,
					thinking: ""
				}] : [];
			}
			case "event_msg task_started":
			case "event_msg task_complete":
			case "event_msg turn_aborted": return [...calls.flush(), {
				id: `${labelOf(item.type)} ${labelOf(item.turn_id ?? timestamp)}`,
				time,
				type: "turn-end",
				isFinish: item.type === "task_complete"
			}];
			default: return [];
		}
	}
	return {
		read,
		end: () => calls.flush()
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
	function stepsOfCall(call, time) {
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
			id,
			time,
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
	function stepsOf({ id, timestamp, type, content, model, thoughts, toolCalls }) {
		const [stamp, text] = [{
			id: labelOf(id),
			time: timeIn(timestamp)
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
		return [...steps, ...listOf(toolCalls).flatMap((call) => stepsOfCall(call, stamp.time))];
	}
	function read(record) {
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
		if (hasBegun) return stepsOf(record);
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
		}, ...stepsOf(record)];
	}
	return {
		read,
		end: endTurn
	};
}
// src/core/agents/recordings.ts
function readerFor(record) {
	if (record.type === "session" && "version" in record) return dshReader();
	if (record.type === "session_meta") return codexReader();
	if ("projectHash" in record) return geminiReader();
	return "sessionId" in record || "messageId" in record || "leafUuid" in record ? claudeReader() : void 0;
}
// src/cli/history/recordings.ts
const MAX_OPENING_RECORDS = 20;
async function* unpacked(packed, onTorn) {
	const ready = [];
	const stream = new Decompress((bytes) => void ready.push(Buffer.from(bytes)));
	function push(chunk, isLast) {
		try {
			stream.push(chunk, isLast);
			return true;
		} catch {
			onTorn();
			return false;
		}
	}
	for await (const chunk of packed) {
		const isSound = push(chunk, false);
		yield* ready.splice(0);
		if (!isSound) return;
	}
	push(new Uint8Array(), true);
	yield* ready;
}
async function* stepsIn(file, { onSkipped, onUnreadable }) {
	const bytes = createReadStream(file, { highWaterMark: 1 << 18 });
	const input = file.endsWith(".zstd") ? Readable.from(unpacked(bytes, onSkipped)) : bytes;
	let reader;
	let unclaimed = 0;
	try {
		for await (const line of createInterface({
			input,
			crlfDelay: 1e400
		})) {
			if (line.trim() === "") continue;
			const record = asArguments(parseArguments(line.trim()));
			reader ??= readerFor(record);
			if (!reader && ++unclaimed > MAX_OPENING_RECORDS) break;
			for (; reader && unclaimed > 0; unclaimed--) onSkipped();
			const steps = reader?.read(record);
			if (steps) yield* steps;
			else if (reader) onSkipped();
		}
		if (reader) yield* reader.end();
		else onUnreadable(file, "it is no session of dsh, Claude Code, Codex or Gemini CLI");
	} catch (error) {
		onUnreadable(file, causeOf(error));
	} finally {
		input.destroy();
	}
}
async function folderOfSession(file) {
	for await (const step of stepsIn(file, {
		onSkipped() {},
		onUnreadable() {}
	})) return step.type === "start" ? step.cwd : void 0;
}
// src/cli/history/stores.ts
const SESSION_FILE = /\.jsonl(?:\.zstd)?$/;
const DSH_LOG = /^session(?:\.v(\d+))?\.jsonl/;
const STORES = {
	dsh: {
		variable: "DSH_HOME",
		home: "~/.dsh",
		folder: "sessions",
		isByProject: true
	},
	claude: {
		variable: "CLAUDE_CONFIG_DIR",
		home: "~/.claude",
		folder: "projects",
		isByProject: true
	},
	codex: {
		variable: "CODEX_HOME",
		home: "~/.codex",
		folder: "sessions",
		isByProject: false
	}
};
function sessionFilesIn(folder) {
	const files = readdirSync(folder, {
		recursive: true,
		encoding: "utf8"
	}).filter((name) => SESSION_FILE.test(name)).map((name) => join(folder, name));
	const versionOf = (file) => Number(DSH_LOG.exec(basename(file))?.[1] ?? 0);
	const keyOf = (file) => DSH_LOG.test(basename(file)) ? dirname(file) : file;
	return [...new Map(files.sort((a, b) => versionOf(a) - versionOf(b)).map((file) => [keyOf(file), file])).values()];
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
		const { variable, home, folder, isByProject } = STORES[agent];
		const store = join(expandHome(process.env[variable] || home, platform.home), folder);
		const mayBeOurs = (name) => roots.some((root) => lettersOf(name).startsWith(lettersOf(root))) && statSync(join(store, name)).isDirectory();
		const folders = !existsSync(store) ? [] : isByProject ? readdirSync(store).filter(mayBeOurs).map((name) => join(store, name)) : [store];
		for (const file of folders.flatMap(sessionFilesIn)) {
			const cwd = await folderOfSession(file);
			if (cwd !== void 0 && roots.some((root) => contains(root, cwd))) found.push(file);
		}
	}
	return found;
}
// src/cli/history/index.ts
function sessionsIn(all, since = -1e400) {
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
	const result = await replay$1(rules, sessions, {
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
		...sessions ? replayLines(sessions, style) : [],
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
	}) : print(statsLines(result, style)));
}
export { replay, stats };
