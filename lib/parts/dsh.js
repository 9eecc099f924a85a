import { asArguments, parseArguments, stringOf, toolNamed } from "./core.js";
// src/core/history/recorded.ts
const listOf = (value) => Array.isArray(value) ? value.map(asArguments) : [];
const textIn = (content, key = "text") => stringOf(content) ?? listOf(content).map((block) => stringOf(block[key]) ?? "").join("");
const labelOf = (value) => typeof value === "object" ? "" : String(value);
const timeIn = (value) => typeof value === "number" ? value : Date.parse(labelOf(value)) || void 0;
const runningAs = (job) => ({
	outcome: "running",
	job
});
const jobEnd = (job, hasPassed) => ({
	id: job,
	type: "job-end",
	job,
	outcome: hasPassed ? "passed" : "failed"
});
var OpenCalls = class {
	calls = new Map();
	open(key, call) {
		this.calls.set(key, {
			type: "call",
			outcome: "refused",
			...call
		});
		return [];
	}
	close(key, result) {
		const call = this.calls.get(key);
		this.calls.delete(key);
		return call ? [Object.assign(call, result(call))] : [];
	}
	flush() {
		return [...this.calls.keys()].flatMap((key) => this.close(key, () => ({})));
	}
};
// src/core/history/readers/dsh.ts
const WHOLE_FILE = /<content>\n(1: [^]*)\n\n\(End of file - total \d+ lines\)\n<\/content>$/;
const JOB_START = /^started background job (\S+)$|^\[still running after \w+; moved to background job (\S+)\]$/m;
const JOB_STATUS = /\[status: (completed|failed|killed)([^\]]*)\](?:\. Read its output with job_output\.)?$/;
const FAILURE = /\[(?:exit code: -?[1-9]\d*|killed by signal: \w+|timed out after \w+)\]\s*$/;
const FAILED_BY_RULE = "Turn failed, as a rule is not met";
function resultOf(tool, result) {
	const text = textIn(result.content);
	if (result.isError === true) return { outcome: "refused" };
	const [, started, job = started] = toolNamed(tool).runsCommands && JOB_START.exec(text) || [];
	if (job) return runningAs(job);
	const lines = tool === "read" ? WHOLE_FILE.exec(text)?.[1] : void 0;
	const before = lines === void 0 ? tool === "write" && /\bCreated file\b/.test(text) ? null : void 0 : `${lines.replace(/^\d+: ?/gm, "")}\n`;
	return {
		outcome: FAILURE.test(text.slice(-100)) ? "failed" : "passed",
		before
	};
}
function jobEndIn(text, job) {
	const [, status, detail = ""] = JOB_STATUS.exec(text.slice(-200)) ?? [];
	return status ? [jobEnd(labelOf(job), status === "completed" && !/exit code: -?[1-9]/.test(detail))] : [];
}
const withJobEnd = (step, { content }) => step.type === "call" && step.tool === "job_output" ? [step, ...jobEndIn(textIn(content), asArguments(step.args).job_id)] : [step];
const isFinish = ({ kind, error }) => kind === "completed" || labelOf(asArguments(error).message).startsWith(FAILED_BY_RULE);
function dshReader() {
	const [calls, questions] = [new OpenCalls(), new Map()];
	function read(record) {
		const [type, data] = [stringOf(record.type), asArguments(record.data)];
		const stamp = {
			id: `${labelOf(record.time)} ${labelOf(record.seq)}`,
			time: timeIn(record.time)
		};
		const message = asArguments(data.message);
		switch (type) {
			case "session": return [{
				...stamp,
				type: "start",
				session: stringOf(record.id),
				cwd: stringOf(record.cwd),
				isSubagent: record.origin === "subagent",
				preset: stringOf(record.agentPreset)
			}];
			case "assistant/message": {
				const prose = (kind) => textIn(listOf(message.content).filter((block) => block.type === kind));
				return [{
					...stamp,
					type: "reply",
					text: prose("text"),
					thinking: prose("reasoning")
				}];
			}
			case "tool/call": return calls.open(data.callId, {
				...stamp,
				tool: labelOf(data.name),
				args: parseArguments(stringOf(data.arguments) ?? "")
			});
			case "tool/result": {
				const result = message.role === "tool" ? message : listOf(message.content)[0] ?? {};
				return calls.close(result.toolCallId, ({ tool }) => resultOf(tool, result)).flatMap((step) => withJobEnd(step, result));
			}
			case "tool/code-dispatch":
			case "tool/ptc-dispatch": {
				const call = {
					...stamp,
					type: "call",
					tool: labelOf(data.name),
					args: data.arguments
				};
				return withJobEnd({
					...call,
					outcome: "passed",
					...resultOf(call.tool, data)
				}, data);
			}
			case "user/message": {
				const { kind, plugin } = asArguments(data.source);
				const [sender, text] = [labelOf(plugin ?? kind), textIn(data.content)];
				if (sender === "tool-jobs") return jobEndIn(text, /^background job (\S+)/.exec(text)?.[1]);
				return sender.endsWith("agents-rules") ? [{
					...stamp,
					type: "notice",
					text
				}] : [];
			}
			case "approval/asked":
				questions.set(data.id, stringOf(data.reason));
				return [];
			case "approval/decided": {
				const reason = labelOf(data.outcome).startsWith("allowed") && questions.get(data.id);
				return reason ? [{
					...stamp,
					type: "approval",
					reason
				}] : [];
			}
			case "turn/start":
			case "turn/end": return [...calls.flush(), {
				...stamp,
				type: "turn-end",
				isFinish: isFinish(asArguments(data.reason))
			}];
			default: return type !== void 0 && "data" in record ? [] : void 0;
		}
	}
	return {
		read,
		end: () => calls.flush()
	};
}
export { OpenCalls, dshReader, jobEnd, labelOf, listOf, runningAs, textIn, timeIn };
