import { claude, commonReply } from "./messages.js";
import { asArguments, digestOf, isBlock, parseArguments, stringOf } from "./core.js";
import { callOf as callOf$1, callOf$1 as callOf, endOfCommand, isInScript, resultOf } from "./tools2.js";
import { labelOf, listOf, textIn } from "./host.js";
const { resolve } = process.getBuiltinModule("node:path");
// src/core/agents/codex/transcript.ts
const TAIL_BYTES = [
	16384,
	262144,
	2097152
];
const replyOf = ({ metadata, payload }) => labelOf(asArguments(metadata).sampled_through_sequence ?? asArguments(payload).call_id);
const isCall = ({ payload }) => /^(?:function|custom_tool)_call$/.test(labelOf(asArguments(payload).type));
var Transcript = class {
	tails = [];
	read;
	constructor(path, { tailOf }) {
		this.read = (maxBytes) => path ? tailOf(path, maxBytes) : void 0;
	}
	last(part, passes) {
		for (const [size, maxBytes] of TAIL_BYTES.entries()) {
			const lines = this.tails[size] ??= this.read(maxBytes)?.split("\n") ?? [];
			for (let at = lines.length - 1; at >= 0; at--) {
				const record = lines[at]?.includes(part) && asArguments(parseArguments(lines[at] ?? ""));
				if (record && passes(record)) return [record, lines.slice(at + 1)];
			}
		}
		return [];
	}
	latestReply() {
		const [record] = this.last("_call\"", isCall);
		return record && replyOf(record);
	}
	holds(text) {
		const [, since] = this.last(JSON.stringify(text).slice(1, -1), ({ type }) => type === "response_item");
		return since?.every((line) => !line.includes("\"type\":\"compacted\"")) ?? false;
	}
	commandEnd(id) {
		const itemOf = ({ payload }) => asArguments(asArguments(payload).item);
		const [record] = this.last(id, (one) => itemOf(one).id === id && itemOf(one).type === "CommandExecution");
		return record && endOfCommand(itemOf(record));
	}
	stateOf(id, reply) {
		if (!isInScript(id)) {
			const [record] = this.last(id, (one) => !isCall(one) && asArguments(one.payload).call_id === id);
			const header = textIn(asArguments(record?.payload).output).split("\nOutput:", 1)[0] ?? "";
			return record && { outcome: /^Process running with session ID/m.test(header) ? "running" : "refused" };
		}
		const [, since] = this.last("_call\"", (one) => isCall(one) && replyOf(one) === reply);
		if (!since || since.some((line) => line.includes("\"Script running with cell ID"))) return void 0;
		return { outcome: since.some((line) => /"<command_sessions>running|\\"session_id\\":\d/.test(line)) ? "running" : "refused" };
	}
};
// src/core/agents/codex/messages.ts
const MAX_REASON = 8e3;
function startOf(id, payload, transcript) {
	const [name = "", cwd = "", parent] = [
		payload.tool_name,
		payload.cwd,
		payload.parent_tool_use_id
	].map(stringOf);
	const reply = transcript.latestReply() ?? parent ?? id;
	const isScripted = isInScript(parent ?? id);
	return {
		moment: "before",
		id,
		...callOf(name, asArguments(payload.tool_input), cwd),
		cwd,
		reply,
		program: isScripted ? `script ${reply}` : void 0,
		mayHideReason: isScripted,
		runsAlone: name === "apply_patch" && !parent,
		mayOutlive: name === "Bash",
		replaces: parent
	};
}
function momentOf$1(payload, transcript) {
	const id = stringOf(payload.tool_use_id) ?? "";
	switch (payload.hook_event_name) {
		case "SessionStart":
		case "SubagentStart": return {
			moment: "start",
			context: /^(?:resume|fork)$/.test(stringOf(payload.source) ?? "") ? "resumed" : "fresh"
		};
		case "PostCompact": return payload.agent_id ? {
			moment: "start",
			context: "fresh"
		} : void 0;
		case "UserPromptSubmit": return {
			moment: "prompt",
			text: stringOf(payload.prompt) ?? "",
			turn: stringOf(payload.turn_id)
		};
		case "PreToolUse": return startOf(id, payload, transcript);
		case "PostToolUse": {
			if (payload.tool_name !== "Bash") return {
				moment: "after",
				id,
				outcome: "passed"
			};
			const { outcome = "ended", output = stringOf(payload.tool_response) } = transcript.commandEnd(id) ?? {};
			return {
				moment: "after",
				id,
				outcome,
				output
			};
		}
		case "Stop":
		case "SubagentStop": return {
			moment: "stop",
			lastReply: stringOf(payload.last_assistant_message) ?? ""
		};
		default: return;
	}
}
const codex = {
	name: "codex",
	title: "Codex",
	canAsk: false,
	cannotEndTurn: true,
	maxContext: 1e400,
	startHooks: 1,
	ownRuleFolders: [],
	read(payload, lookups) {
		const [session, cwd, agentId] = [
			payload.session_id,
			payload.cwd,
			payload.agent_id
		].map(stringOf);
		const path = "agent_transcript_path" in payload ? payload.agent_transcript_path : payload.transcript_path;
		const transcript = new Transcript(stringOf(path), lookups);
		const moment = momentOf$1(payload, transcript);
		if (!moment || !session || !cwd) return void 0;
		const { hook_event_name: name } = payload;
		const recordedEnd = (id, reply) => transcript.commandEnd(id) ?? (reply === void 0 ? void 0 : transcript.stateOf(id, reply));
		return {
			...moment,
			session,
			startFolder: stringOf(payload.workspace_cwd) ?? (payload.tool_name === "Bash" ? "." : cwd),
			subagent: agentId ? {
				id: agentId,
				preset: stringOf(payload.agent_type)
			} : void 0,
			isUnique: "tool_use_id" in payload || payload.source === "startup",
			takesContext: moment.moment === "stop" || name === "PostCompact" ? "no" : "yes",
			inherits: (text) => name === "SubagentStart" && transcript.holds(text),
			recordedEnd: moment.moment === "after" ? void 0 : recordedEnd
		};
	},
	write({ decision, context, forUser }, payload) {
		if (!decision || decision.verdict === "send-back") return commonReply({
			decision,
			context,
			forUser
		}, payload);
		const { reason } = decision;
		const isLong = reason.length > MAX_REASON;
		return commonReply({
			context: isLong ? [reason, context ?? []].flat().join("\n\n") : context,
			forUser
		}, payload, {
			permissionDecision: "deny",
			permissionDecisionReason: isLong ? "Denied by a rule. The message beside this one says why." : reason
		});
	}
};
// src/core/agents/gemini/messages.ts
const MAX_MESSAGE_BYTES = 1048576;
const ESCAPES = "Below, &lt; and &gt; stand for angle brackets, as Gemini CLI escapes those here.";
const TOO_OLD = "dsh-agents-rules: This Gemini CLI is too old to be given the rules that always apply. Update it.";
function lastMessage({ transcript_path }, { tailOf }) {
	const lines = tailOf(stringOf(transcript_path) ?? "", MAX_MESSAGE_BYTES)?.split("\n") ?? [];
	for (const line of lines.reverse()) {
		const record = asArguments(parseArguments(line));
		if (record.type === "user" || record.type === "gemini") return record;
	}
}
function idOf(name, input) {
	const { file_path, command, pattern, dir_path } = asArguments(input);
	return digestOf(JSON.stringify([
		name,
		file_path ?? command ?? pattern ?? input,
		dir_path
	]));
}
const messagesIn = ({ llm_request }) => listOf(asArguments(llm_request).messages);
function openingOf(payload) {
	const [first, second] = messagesIn(payload).map(({ content }) => textIn(content));
	return digestOf(first?.replace(/^<session_context>[^]*?<\/session_context>/, "") || (second ?? ""));
}
function actorOf(payload, lookups) {
	if (!/^(?:BeforeModel|BeforeTool|AfterTool)$/.test(labelOf(payload.hook_event_name))) return {};
	const first = textIn(messagesIn(payload)[0]?.content);
	if (first.startsWith("<session_context>")) return {};
	const waiting = listOf(lastMessage(payload, lookups)?.toolCalls).filter(({ status }) => status === "scheduled");
	const tasks = waiting.filter(({ name }) => name === "invoke_agent");
	const id = idOf(payload.tool_name, payload.tool_input);
	if (tasks.length === 0 || waiting.some(({ name, args }) => idOf(name, args) === id)) return {};
	const all = tasks.map(({ args }) => asArguments(args));
	const quoted = all.filter(({ prompt }) => first.includes(textIn(prompt)));
	const [preset, ...others] = new Set((quoted.length > 0 ? quoted : all).map((task) => stringOf(task.agent_name)));
	return {
		subagent: {
			id: labelOf(tasks[0]?.id),
			preset: others.length === 0 ? preset : void 0
		},
		isCrowd: tasks.length > 1
	};
}
function stopOf(payload, lookups) {
	const last = lastMessage(payload, lookups);
	if (!last) return {
		moment: "stop",
		lastReply: textIn(payload.prompt_response).split("\n").at(-1) ?? ""
	};
	return last.type === "gemini" && !last.toolCalls ? {
		moment: "stop",
		lastReply: textIn(last.content)
	} : void 0;
}
function momentOf(payload, { subagent, isCrowd }, lookups) {
	const [name, input, cwd] = [
		labelOf(payload.tool_name),
		asArguments(payload.tool_input),
		labelOf(payload.cwd)
	];
	const id = idOf(name, input);
	switch (payload.hook_event_name) {
		case "SessionStart": return {
			moment: "start",
			context: payload.source === "resume" ? "resumed" : "fresh"
		};
		case "BeforeAgent": return {
			moment: "prompt",
			text: textIn(payload.prompt)
		};
		case "BeforeModel":
			if (isBlock(textIn(messagesIn(payload)[0]?.content))) return void 0;
			return {
				moment: "reply",
				opening: isCrowd ? void 0 : openingOf(payload),
				endsSubagents: !subagent
			};
		case "BeforeTool": {
			const { server_name, tool_name } = asArguments(payload.mcp_context);
			const exists = (path) => lookups.tailOf(resolve(cwd, path), 0) !== void 0;
			const call = callOf$1(name, input, {
				cwd,
				mcp: [server_name, tool_name].map(stringOf),
				exists
			});
			const runsAlone = !isCrowd && (name === "write_file" || name === "replace");
			return {
				moment: "before",
				id,
				...call,
				cwd,
				runsAlone,
				mayOutlive: isCrowd
			};
		}
		case "AfterTool": {
			const { llmContent, returnDisplay, error } = asArguments(payload.tool_response);
			if (!error) return {
				moment: "after",
				id,
				...resultOf(name, textIn(llmContent), returnDisplay)
			};
			return asArguments(error).type === "sandbox_expansion_required" ? void 0 : {
				moment: "after",
				id,
				outcome: "refused"
			};
		}
		case "AfterAgent": return stopOf(payload, lookups);
		default: return;
	}
}
function editedRequest(context, forUser, payload) {
	if (labelOf(payload.transcript_path).endsWith(".json")) return { systemMessage: forUser ?? TOO_OLD };
	const [first] = messagesIn(payload);
	const messages = [{
		role: first?.role ?? "user",
		content: `${context}\n\n${textIn(first?.content)}`
	}];
	return commonReply({ forUser }, payload, { llm_request: { messages } });
}
// src/core/agents/index.ts
const HOOKED_AGENTS = {
	claude,
	codex,
	gemini: {
		name: "gemini",
		title: "Gemini CLI",
		canAsk: false,
		maxContext: 1e400,
		startHooks: 1,
		editsRequests: true,
		ownRuleFolders: [],
		read(payload, lookups) {
			const [session, cwd] = [stringOf(payload.session_id), stringOf(payload.cwd)];
			const actor = actorOf(payload, lookups);
			const moment = momentOf(payload, actor, lookups);
			if (!moment || !session || !cwd) return void 0;
			const isKept = moment.moment === "prompt" || moment.moment === "after" && moment.outcome !== "refused";
			return {
				...moment,
				session,
				startFolder: cwd,
				subagent: actor.subagent,
				isUnique: "timestamp" in payload,
				takesContext: isKept ? "yes" : "no"
			};
		},
		write({ context, endsTurn, ...rest }, payload) {
			if (context && payload.hook_event_name === "BeforeModel") return editedRequest(context, rest.forUser, payload);
			return {
				...commonReply({
					...rest,
					context: context && `${ESCAPES}\n${context}`
				}, payload),
				...endsTurn && {
					continue: false,
					stopReason: endsTurn
				}
			};
		}
	}
};
export { HOOKED_AGENTS };
