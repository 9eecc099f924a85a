import { counted, wording } from "./core.js";
// src/messages/cards.ts
const CARDS = {};
// src/messages/common.ts
const COMMON = {
	list: wording((items) => items.join(", "), (items) => items.join("、")),
	clauses: wording((clauses) => clauses.join(", "), (clauses) => clauses.join("，")),
	sentence: wording((words) => `${words}.`, (words) => `${words}。`),
	sentences: wording((sentences) => sentences.join(" "), (sentences) => sentences.join("")),
	andMore: wording((count) => `and ${count} more`, (count) => `另有 ${count} 项`),
	didYouMean: wording((name) => `Did you mean ${name}?`, (name) => `是不是想写 ${name}？`),
	rules: wording("Rules", "规则"),
	ruleCount: wording((count) => counted(count, "rule"), (count) => `${count} 条规则`),
	builtInRuleCount: wording((count) => counted(count, "built-in rule"), (count) => `${count} 条内置规则`),
	problemCount: wording((count) => counted(count, "problem"), (count) => `${count} 个问题`),
	ruleColumn: wording("Rule", "规则")
};
// src/messages/host-rows.ts
const HOST_ROWS = {};
// src/messages/problems.ts
const PROBLEMS = {};
// src/messages/replies.ts
const REPLIES = {
	working: wording("Working…", "处理中…"),
	cancelCommand: wording("Cancel", "取消"),
	cancelling: wording("Cancelling…", "正在取消…"),
	noLongerRunning: wording("This command is no longer running.", "这条命令已不在运行。"),
	serverSilent: wording("dsh does not answer. Is it still running?", "dsh 没有响应，请确认它仍在运行。")
};
// src/messages/status.ts
const STATUS = {
	"group.broken": wording("Broken: not working as written", "损坏：没有按所写的方式工作"),
	"group.always": wording("Always: in the opening block of every request", "常驻：在每次请求的开场规则块里"),
	"group.stream": wording("Stream: enforced on what the model does, and sent only when they fire", "流式：对模型的行为强制执行，触发时才发送"),
	"group.path": wording("Path: given with a matching file", "路径：遇到匹配的文件时告知"),
	"group.on-demand": wording("On demand: the model asks for them", "按需：由模型主动索取"),
	"group.manual": wording("Manual: given by /rules use NAME", "手动：用 /rules use NAME 告知"),
	"group.disabled": wording("Disabled", "已禁用"),
	"group.builtin": wording("Built in: stream rules that come with the plugin", "内置：插件自带的流式规则"),
	"group.recommended": wording("Recommended: built in, and off until .agents/rules.yml gives them an action", "推荐：内置规则，在 .agents/rules.yml 里指定动作后才会启用"),
	"column.from": wording("From", "来源"),
	"column.cost": wording("Cost", "开销"),
	"column.action": wording("Action", "动作"),
	"column.state": wording("State", "状态"),
	"column.agents": wording("Agents", "代理"),
	"column.offBy": wording("Off by", "关闭原因"),
	"column.about": wording("About", "说明"),
	"column.place": wording("Place", "位置"),
	"column.severity": wording("Severity", "级别"),
	"column.problem": wording("Problem", "问题与修复方法"),
	"origin.project": wording("project", "项目"),
	"origin.global": wording("global", "全局"),
	"origin.plugin": wording("plugin", "插件"),
	"origin.builtin": wording("builtin", "内置"),
	"action.remind": wording("remind", "提醒"),
	"action.interrupt": wording("interrupt", "打断"),
	"action.ask": wording("ask", "询问"),
	"action.block": wording("block", "阻止"),
	"action.bySource": wording((inCalls, inProse) => `${inCalls} in calls, ${inProse} in prose`, (inCalls, inProse) => `调用中${inCalls}，正文中${inProse}`),
	"state.fired": wording((times) => `fired ${counted(times, "time")}`, (times) => `触发 ${times} 次`),
	"state.overBudget": wording("over the budget", "超出上限"),
	"state.given": wording("given", "已告知"),
	problemsHeading: wording("Problems", "问题"),
	"severity.error": wording("error", "错误"),
	"severity.warning": wording("warning", "警告"),
	blockBudget: wording((size, budget) => `The opening block takes ${size} of its ${budget} budget.`, (size, budget) => `开场规则块占用 ${size}，上限为 ${budget}。`)
};
// src/messages/index.ts
const MESSAGES = {
	...COMMON,
	...CARDS,
	...HOST_ROWS,
	...PROBLEMS,
	...REPLIES,
	...STATUS
};
function message(id, ...given) {
	return given.length > 0 ? {
		id,
		given
	} : { id };
}
function worded(given, language) {
	if (Array.isArray(given)) return given.map((one) => worded(one, language));
	if (typeof given !== "object" || given === null) return given ?? void 0;
	const { id, given: inner = [] } = given;
	return (0, MESSAGES[id][language])(...inner.map((one) => worded(one, language)));
}
const inLanguage = (language, text) => worded(text, language);
const inEnglish = (text) => inLanguage("en", text);
var WordedError = class extends Error {
	words;
	constructor(words, options) {
		super(inEnglish(words), options);
		this.words = words;
	}
};
const wordsOfError = (error) => error instanceof WordedError ? error.words : error instanceof Error ? error.message : String(error);
export { inEnglish, message, wordsOfError };
