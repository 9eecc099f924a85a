window.__ModuleLoader__.load({ id: 'dsh-agents-rules', factory(require) { const exports = {}; try {
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let react = require("react");
let react_jsx_runtime = require("react/jsx-runtime");
const FRAME_TAGS = "system-reminder|system-interrupt|agent_rules|available_rules|rule";
const isMarked = (cell) => typeof cell === "object" && "isBad" in cell;
const isEmphasized = (span) => typeof span === "object" && "emphasis" in span;
const CHANNEL = "/agents-rules";
const AS_SHOWN = "--as-shown";
// src/messages/wording.ts
const wording = (en, zh) => ({
	en: typeof en === "string" ? () => en : en,
	zh: typeof zh === "string" ? () => zh : zh
});
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const phrases = (chinese) => Object.fromEntries(Object.entries(chinese).map(([en, zh]) => [en, wording(en, zh)]));
const ended = (text) => `${text.replace(/[.。]$/, "")}。`;
const spaced = (text) => text.replace(/^(?=[!-~])/, " ");
// src/messages/cards.ts
const TITLES$1 = {
	"card.stopped": wording("Stopped", "已打断"),
	"card.denied": wording("Denied", "已拒绝"),
	"card.approved": wording("Approved", "已批准"),
	"card.notApproved": wording("Not approved", "未获批准"),
	"card.commitHeld": wording("Commit held back", "已拦下提交"),
	"card.pushHeld": wording("Push held back", "已拦下推送"),
	"card.reminded": wording("Reminded", "已提醒"),
	"card.foundOnDisk": wording("Found on disk", "事后发现"),
	"card.sentBack": wording("Sent back", "已退回"),
	"card.leftUndone": wording("Left undone", "未完成"),
	"card.turnFailed": wording("Turn failed", "本轮失败"),
	"card.letThrough": wording("Let through", "已放行"),
	"card.given": wording("Rule given", "已告知规则"),
	"card.notice": wording("Notice", "提示"),
	"card.putRight": wording("Put right", "已改正"),
	"card.forgiven": wording("Forgiven", "已豁免"),
	"card.ruleOff": wording("Rule turned off", "规则已关闭"),
	"card.released": wording("No longer owed", "不再追究")
};
const REMARKS = {
	"remark.removed": wording("removed", "移除"),
	"remark.withheld": wording("withheld", "匹配内容已隐藏"),
	"remark.create": wording("created", "已被创建"),
	"remark.modify": wording("changed", "已被修改"),
	"remark.delete": wording("deleted", "已被删除"),
	"remark.read": wording("read", "读取"),
	"remark.wouldDelete": wording("would delete that file", "会删除该文件"),
	"remark.unjudged": wording((why) => `could not be judged${why ? `: ${why}` : ""}`, (why) => `无法判定${why ? `：${why}` : ""}`),
	"remark.staged": wording("mended on disk, but not staged", "磁盘上已改正，但尚未暂存"),
	"remark.committed": wording("mended on disk, but not committed", "磁盘上已改正，但尚未提交"),
	"remark.keptIn": wording((place) => `in ${place}, and not on disk`, (place) => `在 ${place} 中，不在磁盘上`)
};
const CARDS = {
	...TITLES$1,
	...REMARKS,
	"card.wholeRule": wording("The whole rule", "完整规则")
};
// src/messages/common.ts
const COMMON = {
	list: wording((items) => items.join(", "), (items) => items.join("、")),
	clauses: wording((clauses) => clauses.join(", "), (clauses) => clauses.join("，")),
	sentence: wording((words) => `${words}.`, (words) => `${words}。`),
	sentences: wording((sentences) => sentences.join(" "), (sentences) => sentences.join("")),
	andMore: wording((count) => `and ${count} more`, (count) => `另有 ${count} 项`),
	didYouMean: wording((name) => `Did you mean ${name}?`, (name) => `是不是想写 ${name}？`),
	howToInstall: wording("Run npm install --global --install-links with its git URL or tarball. The name on npm is not ours.", "请用它的 git 地址或压缩包运行 npm install --global --install-links。npm 上的同名包不是我们的。"),
	rules: wording("Rules", "规则"),
	ruleCount: wording((count) => counted(count, "rule"), (count) => `${count} 条规则`),
	builtInRuleCount: wording((count) => counted(count, "built-in rule"), (count) => `${count} 条内置规则`),
	problemCount: wording((count) => counted(count, "problem"), (count) => `${count} 个问题`),
	ruleColumn: wording("Rule", "规则")
};
// src/messages/host-rows.ts
const HOST_ROWS = {
	approvalQuestion: wording((reasons) => ["This call needs your approval.", ...reasons].join("\n"), (reasons) => ["这次调用需要你的批准。", ...reasons].join("\n")),
	ruleAsks: wording((rule, about, advice) => `The rule ${rule} asks about ${about}: ${advice}`, (rule, about, advice) => `规则 ${rule} 请你确认：${about}。\n${advice}`),
	callDenied: wording((rules) => `Denied by the rule ${rules}`, (rules) => `已被规则 ${rules} 拒绝`),
	callNotApproved: wording((rules) => `Not approved under the rule ${rules}`, (rules) => `未获批准（规则 ${rules}）`),
	callUnasked: wording((rules) => `Denied, as the rule ${rules} needs approval and nobody can be asked`, (rules) => `已拒绝：规则 ${rules} 需要批准，但此处无法询问任何人`),
	callBeforeRule: wording((rules) => `Not run, as the model had yet to see the rule ${rules}`, (rules) => `未执行：模型尚未看过规则 ${rules}`),
	programEndedByDenial: wording((rules) => `Ended, as the rule ${rules} denied one of its calls`, (rules) => `已中止：其中一次调用被规则 ${rules} 拒绝`),
	"block.gives": wording("The model was given the rules", "已将规则告知模型"),
	"block.replaces": wording("The model was given the changed rules", "规则已更改，并已告知模型"),
	"block.withdraws": wording("The model was told that no rules apply now", "已告知模型：此前的规则不再适用"),
	inspectCall: wording("Inspect", "查看原始记录"),
	providerFailed: wording("This turn failed", "本轮运行失败"),
	keyRefused: wording("API key is invalid", "API 密钥无效")
};
// src/messages/notes.ts
const EFFECTS = {
	created: "创建",
	changed: "修改",
	deleted: "删除"
};
const NOTES$1 = {
	"note.package": wording((folder, count) => `The rules of ${folder} have ${counted(count, "problem")}, which /rules lists`, (folder, count) => `${folder} 的规则有 ${count} 个问题，/rules 会列出它们`),
	"note.leftOut": wording((count, maxBytes, names) => `${counted(count, "path rule")} not sent, as this turn's are over maxBytes (${maxBytes})${names ? `: ${names}` : ""}`, (count, maxBytes, names) => `本轮的路径规则超过了 maxBytes（${maxBytes}），有 ${count} 条未发送${names ? `：${names}` : ""}`),
	"note.denials": wording((count, rules) => `Turn ended: ${count} calls were denied by ${rules}`, (count, rules) => `本轮已结束：${rules} 拒绝了 ${count} 次调用`),
	"note.unjudged": wording((rule, where, place) => `A condition of ${rule} could not be judged on ${where} (${place})`, (rule, where, place) => `${rule} 的一个条件（${place}）无法判定：${where}`),
	"note.setAside": wording((rule, place) => `A condition of ${rule} is set aside for this session (${place})`, (rule, place) => `${rule} 的一个条件（${place}）在本会话中已停用`),
	"note.ruleFile": wording((effect, file) => `The agent ${effect} the rule file ${file}`, (effect, file) => `代理${EFFECTS[effect]}了规则文件 ${file}`),
	"note.ruleFiles": wording((effect, count) => `The agent ${effect} ${count} rule files`, (effect, count) => `代理${EFFECTS[effect]}了 ${count} 个规则文件`),
	"note.exception": wording((rule, file, counts, reason) => `The agent added an exception ${counts ? "" : "that does not count "}to ${rule} in ${file}: ${reason ?? "the reason is withheld"}`, (rule, file, counts, reason) => `代理在 ${file} 中为 ${rule} 添加了${counts ? "" : "无效的"}例外：${reason ?? "理由已隐藏"}`),
	"note.size": wording((file) => `A changed file is over 5 MiB, so its text was not judged: ${file}`, (file) => `改动的文件超过 5 MiB，未判定其内容：${file}`),
	"note.noBaseline": wording((file) => `A changed file's earlier text is not known, so its text was not judged: ${file}`, (file) => `改动的文件此前的内容未知，未判定其内容：${file}`),
	"note.limit": wording((count, maxFiles) => `${count} uncommitted files were not compared: the limits are ${maxFiles} readable files, 64 MiB and 5 s`, (count, maxFiles) => `有 ${count} 个未提交的文件没有比较：上限为 ${maxFiles} 个可读文件、64 MiB 和 5 秒`),
	"note.filter": wording((count) => `Files that were not judged, as only their git filter could tell whether they have changed: ${count}`, (count) => `有 ${count} 个文件未判定，因为只有它们的 git 过滤器才能判断是否有改动`),
	"note.git": wording((reason) => `Only files that a command names are compared, as git cannot be used: ${reason}`, (reason) => `git 不可用，只比较命令点名的文件：${reason}`),
	"note.state.missing": wording("Nothing from earlier turns is owed, as this session's stored state is missing", "本会话保存的状态已丢失，此前各轮的待办事项不再追究"),
	"note.state.torn": wording("Nothing from earlier turns is owed, as this session's stored state is damaged", "本会话保存的状态已损坏，此前各轮的待办事项不再追究"),
	"note.state.newer": wording("Nothing from earlier turns is owed, as a newer release stored this session's state", "本会话的状态由更新的版本保存，此前各轮的待办事项不再追究"),
	"note.state.unwritable": wording("What is owed will not outlast a restart, as this session's state cannot be stored", "无法保存本会话的状态，重启后待办事项会丢失"),
	"note.forgiven": wording("What was owed is released.", "此前的待办事项已豁免。")
};
// src/messages/problems/claims.ts
const aside = (notes) => notes.length > 0 ? `（${notes.join("，")}）` : "";
const CLAIM_PROBLEMS = {
	claimedFileUnreadable: wording((path, why) => `enforces names ${path}, which cannot be read: ${why}.`, (path, why) => `enforces 指定的 ${path} 无法读取：${ended(why)}`),
	claimedFileMissing: wording((path) => `enforces names ${path}, which does not exist. Give its path from the project root.`, (path) => `enforces 指定的 ${path} 不存在。请写出它从项目根目录算起的路径。`),
	claimNamesNoRule: wording((name) => `No rule is named ${name}. Under enforces, each key is a name that \`list\` shows.`, (name) => `没有名为 ${name} 的规则。enforces 下的每个字段都应是 \`list\` 列出的名称。`),
	noLongerSays: wording((path, words) => `${path} no longer says "${words}".`, (path, words) => `${path} 中已经没有“${words}”。`),
	nearestInstruction: wording((line, text) => `The nearest is line ${line}: "${text}".`, (line, text) => `最接近的是第 ${line} 行：“${text}”。`),
	quoteAnew: wording("Quote what it says now, or remove the rule.", "请引用它现在的说法，或删除这条规则。"),
	quotationIsAmbiguous: wording((words, count, path) => `"${words}" is in ${count} instructions of ${path}, so it counts for none. Quote more of the one that is meant.`, (words, count, path) => `“${words}”出现在 ${path} 的 ${count} 条要求中，所以哪一条都不算。请把所指的那一条引用得更完整些。`),
	documentLeadsOut: wording("it leads outside the project", "它指向项目之外"),
	documentIsNoFile: wording("it is not a file", "它不是文件"),
	documentTooLarge: wording((limit) => `it is over the limit of ${limit}. Split it`, (limit) => `它超过了 ${limit} 的上限。请拆分它`),
	documentHoldsNul: wording("it holds NUL characters. Save it as UTF-8 text", "它含有 NUL 字符。请保存为 UTF-8 文本"),
	documentTooDeep: wording((seconds) => `its Markdown is nested too deeply, or takes over ${seconds} s to read. Split it`, (seconds) => `其中的 Markdown 嵌套过深，或读取耗时超过 ${seconds} 秒。请拆分它`),
	exampleNumber: wording((at, count) => `number ${at} of ${count}`, (at, count) => `第 ${at} 个，共 ${count} 个`),
	exampleFiresOn: wording((place) => `on ${place}`, (place) => `位置：${place}`),
	firesOnValidExample: wording((which) => `${["The rule fires on this valid example", ...which].join(", ")}. Narrow the condition, or correct the example.`, (which) => `规则在这个 valid 示例上触发了${aside(which)}。请收紧条件，或改正示例。`),
	missesInvalidExample: wording((which) => `${["The rule does not fire on this invalid example", ...which].join(", ")}. Widen the condition or scope, or correct the example.`, (which) => `规则没有在这个 invalid 示例上触发${aside(which)}。请放宽条件或作用范围，或改正示例。`)
};
// src/messages/problems/conditions.ts
const CONDITION_PROBLEMS = {
	unknownObligation: wording((key) => `${key} is ignored. There are require, requireCommand, requireChange, requireRead and requireFirst.`, (key) => `${key} 已被忽略。可用的有 require、requireCommand、requireChange、requireRead 和 requireFirst。`),
	foreignKey: wording((key) => `${key} is ignored. Leave files out with a !glob, excuse a line with unless, and set the strength with action.`, (key) => `${key} 已被忽略。排除文件请用 !glob，跳过某一行请用 unless，设置力度请用 action。`),
	globAmongPatterns: wording((glob) => `Here ${glob} fires the rule on any change to such a file. To limit the patterns to those files, move it to globs.`, (glob) => `${glob} 写在这里，这类文件的任何改动都会触发规则。要把模式限定在这些文件，请把它移到 globs。`),
	caretIsFileStart: wording("^ is the start of the whole file. To mean any line, start the pattern with (?m).", "^ 表示整个文件的开头。要表示任意一行的开头，请在模式最前面加上 (?m)。"),
	takenForOneCommand: wording((text) => `"${text}" is one command. For several, put [brackets] around them.`, (text) => `“${text}”被当作一条命令。要写多条，请用方括号 [] 括起来。`),
	toolMatchesNoCall: wording((tool) => `${tool} matches no call. Use dsh's name for the tool, such as tool:subagent or tool:web_fetch, or name the command itself.`, (tool) => `${tool} 匹配不到任何调用。请用 dsh 对该工具的称呼，例如 tool:subagent 或 tool:web_fetch，或直接写出命令本身。`),
	scopeBesideObligation: wording("scope does not narrow an obligation. Name the files under globs.", "scope 不会缩小义务的范围。请在 globs 下写明文件。"),
	proseBesideObligation: wording("Prose sets off no obligation. To hold a reply to one, write before: { saying: PATTERN }.", "回复正文不会引发义务。要让回复受义务约束，请写 before: { saying: 模式 }。"),
	questionBesideObligation: wording("Beside an obligation, a question is never asked. Give it a rule of its own.", "与义务写在一起时，question 永远不会被问到。请为它单独写一条规则。"),
	takenForProgram: wording((word) => `"${word}" is taken for a program. before takes finish, or a command such as git commit.`, (word) => `“${word}”被当作程序名。before 的值应为 finish，或 git commit 这样的命令。`),
	unknownPlaceholder: wording((found, key) => `${found} stands for nothing in ${key}. requireChange and requireRead take {name} and {dir}, and requireCommand takes {path}.`, (found, key) => `${found} 在 ${key} 中没有任何含义。requireChange 和 requireRead 可用 {name} 和 {dir}，requireCommand 可用 {path}。`),
	pathInsideWord: wording("{path} works only as a word of its own, as in ruff check {path}.", "{path} 只有单独成词才有效，例如 ruff check {path}。"),
	placeholdersLackFile: wording("{name} and {dir} are those of a changed file, but only a command sets this rule off.", "{name} 和 {dir} 取自被改动的文件，但这条规则只由命令触发。"),
	commandNeverFires: wording((limit, key) => `${limit} is about a changed file, so ${key} never fires beside it. To spare a command by its arguments, use "without".`, (limit, key) => `${limit} 针对的是被改动的文件，与它写在一起的 ${key} 永远不会触发。要按参数排除命令，请用 without。`),
	scopeLacksChanges: wording((key) => `${key} is about a changed file. Add tool:write and tool:edit to the scope.`, (key) => `${key} 针对的是被改动的文件。请在 scope 中加上 tool:write 和 tool:edit。`),
	canNeverFire: wording((why) => `This rule can never fire. ${why}`, (why) => `这条规则永远不会触发。${why}`),
	scopesHaveNoFile: wording("Prose and shell commands have no file, so with globs those scopes match nothing. Drop the globs, or move them into the scope: tool(*.ts).", "回复正文和 shell 命令不对应任何文件，所以有 globs 时，这些作用范围什么也匹配不到。请去掉 globs，或把它移进 scope：tool(*.ts)。"),
	keyOutOfScope: wording((key) => `${key} does nothing here, as the scope takes in no changed file.`, (key) => `${key} 在这里不起作用，因为作用范围不包括任何被改动的文件。`),
	patternTooLong: wording("This pattern is over 16 KiB, so it is ignored. Split it.", "这个模式超过 16 KiB，已被忽略。请把它拆开。"),
	globIgnored: wording((glob, advice) => `The glob "${glob}" is ignored. ${advice}`, (glob, advice) => `glob“${glob}”已被忽略。${advice}`),
	brokenCondition: wording((why) => `This condition is broken, so it is ignored: ${why}. Fix the pattern; a backslash makes a sign plain text.`, (why) => `这个条件有误，已被忽略：${ended(why)}请修正模式；在符号前加反斜杠，它就是普通字符。`),
	patternIsEmpty: wording("it is empty", "它是空的"),
	foreignEscape: wording((letter) => `In JavaScript \\${letter} is just the letter ${letter}. Use ^ and $ for the text's ends, and [ \\t] for blanks.`, (letter) => `在 JavaScript 中，\\${letter} 只是字母 ${letter}。文本的首尾请用 ^ 和 $，空白请用 [ \\t]。`),
	quoteAfterCommand: wording("Arguments are matched decoded, so no quote follows the end of a command. Write (?=\\s|$) there.", "参数是解码后再匹配的，命令末尾不会跟着引号。请在那里写 (?=\\s|$)。"),
	slashesAroundPattern: wording("The slashes around this pattern are matched as text. Remove them, and write flags as (?i).", "这个模式两端的斜杠会被当作普通字符来匹配。请去掉它们，标志请写成 (?i)。"),
	curlyQuotesAroundPattern: wording("The curly quotes around this pattern are matched as text. To quote it, use 'straight' ones.", "这个模式两端的弯引号会被当作普通字符来匹配。要加引号，请用半角的直引号。"),
	unknownPosixClass: wording((name) => `there is no POSIX class ${name}`, (name) => `没有 ${name} 这个 POSIX 字符类`),
	posixClassOutsideBrackets: wording((name) => `a POSIX class goes inside brackets: [${name}]`, (name) => `POSIX 字符类要写在方括号里：[${name}]`),
	groupsTooDeep: wording((limit) => `groups are nested more than ${limit} deep`, (limit) => `分组嵌套超过 ${limit} 层`),
	regexAsPlainText: wording((text) => `"${text}" is read as plain text, in which only * is special. To match an option's text with a regular expression, write { --option: 'PATTERN' }.`, (text) => `“${text}”被当作普通文本，其中只有 * 有特殊含义。要用正则表达式匹配某个选项的内容，请写 { --选项: '模式' }。`),
	takesCommands: wording("a command such as \"git push\", { run, with, without, pipedTo }, or a list of those", "一条命令（如“git push”）、{ run, with, without, pipedTo }，或由它们组成的列表"),
	takesMoments: wording((commands) => `finish, { saying: PATTERN }, { unlessSaying: PATTERN }, ${commands}`, (commands) => `finish、{ saying: 模式 }、{ unlessSaying: 模式 }、${commands}`),
	takesContents: wording("a pattern, an ast-grep rule object, or a list of those", "一个模式、一个 ast-grep 规则对象，或由它们组成的列表"),
	takesNoRemark: wording((takes) => `${takes}. A date or plain words are taken for a remark unless \\b comes before them`, (takes) => `${takes}。日期或普通的词句会被当作备注，除非在前面加上 \\b`),
	beforeBesideRemoval: wording((key) => `Beside ${key}, before stops only git commit and git push, and only with action: block.`, (key) => `与 ${key} 写在一起时，before 只能拦下 git commit 和 git push，而且需要 action: block。`),
	takesGlobs: wording("a glob or a list of globs", "一个 glob 或 glob 列表"),
	partnersTakeGlobs: wording((key) => `${key} takes globs. Beside those, requireChange also takes { adds: PATTERN }.`, (key) => `${key} 的值应为 glob。除此之外，requireChange 还可以写 { adds: 模式 }。`),
	takesEffects: wording("true or a list of create, modify, delete and read, and needs globs beside it", "true，或由 create、modify、delete、read 组成的列表，并且要同时写上 globs"),
	takesQuestion: wording("one question that can be answered with yes or no", "一个能用“是”或“否”回答的问题"),
	needsTextCondition: wording("condition, astCondition, removed, changed, require or an obligation", "condition、astCondition、removed、changed、require 或一项义务"),
	unknownPart: wording((parts, word) => `in takes ${parts}, so with "${word}" it narrows nothing.`, (parts, word) => `in 的值应为 ${parts}，写了“${word}”就不会缩小任何范围。`),
	partsNotToldApart: wording((extensions) => `The parts of ${extensions} files cannot be told apart, so in narrows nothing there.`, (extensions) => `无法区分 ${extensions} 文件的各个部分，所以 in 在这些文件中不会缩小范围。`),
	astNeedsChanges: wording("An astCondition is judged only on written or edited source. Add tool:write and tool:edit to the scope.", "astCondition 只判定写入或编辑的源码。请在 scope 中加上 tool:write 和 tool:edit。"),
	astLacksGrammar: wording((extensions) => `There is no grammar for ${extensions} files, so an astCondition skips them. Use a condition there.`, (extensions) => `没有适用于 ${extensions} 文件的语法包，astCondition 会跳过它们。对这些文件请用 condition。`),
	astIgnored: wording((why) => `This astCondition is ignored: ${why}`, (why) => `这个 astCondition 已被忽略：${why}`),
	astIgnoredIn: wording((extensions, why) => `This astCondition is ignored, as it means nothing in ${extensions} files: ${why}`, (extensions, why) => `这个 astCondition 在 ${extensions} 文件中没有意义，已被忽略：${why}`),
	astNeedsMissingGrammar: wording((why) => `This astCondition means nothing to the grammars at hand, and ${why}`, (why) => `已安装的语法包都无法解析这个 astCondition，而且${why}`),
	astIsNoCode: wording("it is not valid code in any language that the rule covers. Write one whole expression or statement.", "它在规则涵盖的任何语言中都不是有效的代码。请写一个完整的表达式或语句。"),
	limitNarrowsNothing: wording((key, takes) => `${key} takes ${takes}, so this narrows nothing.`, (key, takes) => `此项不会缩小任何范围：${key} 的值应为${spaced(takes)}。`),
	needsFileCondition: wording("a condition on files. To spare a command by its arguments, use \"without\"", "一个针对文件的条件。要按参数排除命令，请用 without"),
	takesBranches: wording("a list of globs for local branches' names", "匹配本地分支名的 glob 列表"),
	takesFolders: wording("globs for folders from the project root, which is .", "匹配目录的 glob，从项目根目录（写作“.”）算起"),
	needsMatches: wording("condition, astCondition, removed or command", "condition、astCondition、removed 或 command"),
	unlessExcusesNothing: wording("unless takes a pattern or a list of patterns, so this excuses nothing.", "此项不会排除任何内容：unless 的值应为一个模式或模式列表。")
};
// src/messages/problems/disablers.ts
const DISABLERS = phrases({
	default: "默认设置",
	"its empty body": "正文为空",
	"a hookify key that cannot be honoured": "无法支持的 hookify 字段",
	"a problem in reading it": "读取时出错",
	"the profile's rules": "profile 的 rules 配置",
	"the agent, which sends it": "代理会自行发送"
});
// src/messages/problems/failures.ts
const FAILURES = {
	conditionUnjudged: wording((why) => `This condition could not be judged: ${why}`, (why) => `这个条件无法判定：${why}`),
	ruleUnjudgeable: wording((why) => `This rule cannot be judged: ${why}`, (why) => `这条规则无法判定：${why}`),
	ruleSkipsFiles: wording((why) => `This rule skips some files: ${why}`, (why) => `这条规则会跳过一些文件：${why}`),
	ruleCannotJudgeFiles: wording((why) => `This rule cannot judge some files: ${why}`, (why) => `这条规则无法判定一些文件：${why}`),
	failureWithheld: wording("the reason is withheld, as it may quote a secret.", "原因可能引用了机密内容，不予显示。"),
	tookOver: wording((seconds) => `it took over ${seconds} s`, (seconds) => `耗时超过 ${seconds} 秒`),
	patternTooCostly: wording("the pattern backtracks too much on this text. Avoid nested repeats around a backreference, and huge counts.", "模式在这段文本上回溯过多。请避免在反向引用外面嵌套重复，也不要用过大的重复次数。"),
	patternMatchesTooOften: wording((limit) => `the pattern has ${limit} matches in this text, and the rest of it was not searched. Narrow it.`, (limit) => `模式在这段文本中已匹配 ${limit} 处，其余部分没有搜索。请把它写得更精确。`),
	conditionNotRegistered: wording((name) => `no plugin has registered the condition ${name}. Add that plugin, or correct the name.`, (name) => `没有插件注册过条件 ${name}。请添加相应的插件，或改正名称。`),
	whenNeedsSession: wording("it has a when condition, which only a plugin in a session can judge.", "它有 when 条件，只有会话中的插件才能判定。"),
	conditionGaveNoFlag: wording((name) => `${name} must return true or false.`, (name) => `${name} 必须返回 true 或 false。`),
	questionNeedsSession: wording("it has a question, which only a model in a session can answer.", "它有 question，只有会话中的模型才能回答。"),
	textTooLargeForAst: wording("the text is over the limit of 10 MiB for AST conditions", "文本超过了 AST 条件 10 MiB 的上限"),
	commitTooLarge: wording((megabytes) => `judging would take over ${megabytes} MB of text at once`, (megabytes) => `判定时需要一次读入超过 ${megabytes} MB 的文本`),
	markdownTooDeep: wording("its lists or quotes are nested too deeply for the Markdown parser", "其中的列表或引用嵌套过深，Markdown 解析器无法处理"),
	tooManyWrappers: wording((limit) => `the command has more than ${limit} levels of wrappers`, (limit) => `命令被包装了 ${limit} 层以上`),
	grammarLacksParser: wording((extension, machine, folder) => `the grammar for .${extension} files comes with no parser for ${machine}. Use a condition there, or run \`cc -shared -fPIC -O2 -Isrc -o parser.so src/*.c\` in ${folder} and restart.`, (extension, machine, folder) => `用于 .${extension} 文件的语法包没有附带 ${machine} 的解析器。对这些文件请用 condition，或者在 ${folder} 中运行 \`cc -shared -fPIC -O2 -Isrc -o parser.so src/*.c\` 后重启。`),
	grammarNotInstalled: wording((extension, name) => `the grammar for .${extension} files is not installed. Run \`dsh plugin --profile NAME add --ignore-scripts ${name}\`, or for the command line \`npm install --save-dev --ignore-scripts ${name}\`.`, (extension, name) => `用于 .${extension} 文件的语法包尚未安装。请运行 \`dsh plugin --profile 名称 add --ignore-scripts ${name}\`；供命令行使用则运行 \`npm install --save-dev --ignore-scripts ${name}\`。`),
	astGrepUnloadable: wording((reason) => `ast-grep cannot be loaded (${reason}). Reinstall the plugin with its optional dependencies.`, (reason) => `无法加载 ast-grep（${reason}）。请连同可选依赖一起重新安装插件。`),
	branchNeedsGit: wording("it is limited to some branches, and the branch is not known here.", "它只适用于某些分支，而这里无法得知当前分支。"),
	branchUnknown: wording("the branch is not known. Name the branch plainly in the command, or switch to it in a call of its own.", "无法得知是哪个分支。请在命令中直接写出分支名，或先用单独的一次调用切换过去。"),
	folderUnknown: wording("only running the line would show the folder that the command runs in. Name that folder plainly.", "只有运行这一行，才能知道命令在哪个目录中执行。请直接写出该目录。"),
	metBySubagent: wording("a subagent may have met it, and its work is in another record.", "子代理可能已经完成了它，而子代理的工作在另一份记录中。"),
	outputTooLongToAsk: wording((limit) => `the output has over ${limit} characters, which is too long to ask about`, (limit) => `输出超过 ${limit} 个字符，太长，无法交给模型判断`),
	answersMalformed: wording("the model did not reply with one true or false for each question", "模型没有对每个问题都回答 true 或 false"),
	outputMayHoldSecret: wording("the output may hold a secret, so it was not sent to the model", "输出可能含有机密内容，所以没有发给模型"),
	noModelYet: wording("This session has no model to ask yet.", "本会话还没有可询问的模型。"),
	modelFailed: wording((reason) => `The model failed: ${reason}`, (reason) => `模型出错了：${reason}`),
	modelOutOfTokens: wording("The model ran out of tokens in mid-reply.", "模型回复到一半就用完了 token。"),
	noModelToAsk: wording("there is no model to ask", "没有可询问的模型"),
	requestsUsedUp: wording((limit) => `this turn has had its ${limit} requests (judge.maxPerTurn)`, (limit) => `本轮的 ${limit} 次请求已用完（judge.maxPerTurn）`),
	stoppedBeforeAnswer: wording("the plugin stopped before there was an answer", "还没得到回答，插件就停止了"),
	gitLacksObject: wording("git lacks a version of a changed file. In a partial clone, fetch its blobs with `git fetch --refetch --no-filter`", "git 缺少某个已改动文件的一个版本。如果是部分克隆，请用 `git fetch --refetch --no-filter` 获取文件内容"),
	gitCommandFailed: wording((command, reason) => `git ${command} failed: ${reason}`, (command, reason) => `git ${command} 失败：${reason}`),
	gitHasNoWorkTree: wording("git has no work tree here", "git 在这里没有工作区"),
	gitFilterStaysOn: wording("a git filter with = in its name cannot be turned off", "名称中带 = 的 git 过滤器无法关闭"),
	cannotStartPrograms: wording("this profile cannot start programs", "当前 profile 不能启动程序"),
	asGiven: wording((text) => text, (text) => text),
	asSentence: wording((text) => `${text.replace(/\.$/, "")}.`, ended)
};
// src/messages/problems/files.ts
const FILE_PROBLEMS = {
	fileTooLarge: wording((size, limit) => `Skipped: ${size} bytes is over maxFileBytes (${limit}). Split the file, or raise the limit.`, (size, limit) => `已跳过：文件有 ${size} 字节，超过了 maxFileBytes（${limit}）。请拆分文件，或调高上限。`),
	skippedBecause: wording((why) => `Skipped: ${why}`, (why) => `已跳过：${why}`),
	fileUnreadable: wording((reason) => `Skipped: the file cannot be read. Check its permissions (${reason}).`, (reason) => `已跳过：无法读取该文件。请检查它的权限（${reason}）。`),
	unlinkedFile: wording("this file holds only a path, as a link does that git has checked out with core.symlinks=false. Run `git config core.symlinks true`, delete the file and check it out again, or put a copy in its place", "这个文件里只有一个路径，像是 git 在 core.symlinks=false 时检出的链接。请运行 `git config core.symlinks true`，删除该文件后重新检出，或者在原处放一份副本"),
	pastLimit: wording((limit) => `this and all after it are past the limit of ${limit}. Merge or remove some.`, (limit) => `从这里起的内容都超出了 ${limit}的上限。请合并或删除一些。`),
	limitOfFolders: wording((count) => `${count} folders`, (count) => `${count} 个目录`),
	limitOfFiles: wording((count) => `${count} files`, (count) => `${count} 个文件`),
	linkLeadsOut: wording("this link leads out of the project. Copy the rules, or name the folder in your own profile.", "这个链接指向项目之外。请把规则复制过来，或在你自己的 profile 中指定该目录。"),
	linkLeadsTooHigh: wording("this link leads to the project root, the home folder or above. Link to a folder of rules.", "这个链接指向项目根目录、主目录或更上层。请链接到存放规则的目录。"),
	folderTooDeep: wording((limit) => `this is more than ${limit} folders deep. Move it up.`, (limit) => `这里的目录深度超过 ${limit} 层。请把它移到上层。`),
	folderUnreadable: wording((reason) => `the folder cannot be read. Check its permissions and links (${reason}).`, (reason) => `无法读取该目录。请检查它的权限和链接（${reason}）。`),
	hookifyNameLacksLocal: wording((name) => `Not read, by hookify or here. To use it, name it ${name}.`, (name) => `hookify 和本插件都不会读取它。要使用它，请改名为 ${name}。`),
	linkNotInstalled: wording("this link leads nowhere. Install what it leads to, or remove it.", "这个链接的目标不存在。请安装它指向的内容，或删除它。"),
	notRegularFile: wording("this is a broken link, or not a regular file. Fix or remove it.", "这是失效的链接，或者不是普通文件。请修复或删除它。"),
	linkToNoRuleFile: wording("in a project, a link must lead to a .md or .mdc file. Copy the text instead.", "项目中的链接必须指向 .md 或 .mdc 文件。请改为复制其内容。"),
	notRulesFolder: wording("this is not a folder. Make it one, and put each rule in a .md file there.", "这不是目录。请把它改成目录，每条规则放在其中的一个 .md 文件里。"),
	folderLinkIsBroken: wording("this link leads nowhere. Fix or remove it.", "这个链接的目标不存在。请修复或删除它。"),
	sourceFolderMissing: wording("this folder does not exist. Create it, or take it out of sources.", "这个目录不存在。请创建它，或把它从 sources 中去掉。"),
	linkIsBroken: wording("it is a link that leads nowhere", "它是一个目标不存在的链接"),
	outerRulesUnread: wording((folder) => `This project is a submodule, so these rules of the outer project are not read. To have them hold, start in "${folder}".`, (folder) => `本项目是子模块，所以不会读取外层项目的这些规则。要让它们生效，请从“${folder}”启动。`),
	submoduleIsEmpty: wording("This submodule is not checked out, so any rules in it are not read. Run `git submodule update --init`.", "这个子模块尚未检出，所以不会读取其中的规则。请运行 `git submodule update --init`。"),
	rulesOutsideCone: wording("The sparse checkout leaves these rules out, so they are not read. Run `git sparse-checkout add .agents`.", "稀疏检出不包含这些规则，所以不会读取它们。请运行 `git sparse-checkout add .agents`。"),
	absoluteGlob: wording((glob, meant) => `The glob "${glob}" is taken from the project root, where it matches nothing. Write ${meant} instead.`, (glob, meant) => `glob“${glob}”从项目根目录算起，匹配不到任何文件。请改写成 ${meant}。`),
	globForFutureFolder: wording((glob) => `For a folder that the project will have, write .${glob}.`, (glob) => `如果指的是项目以后才会有的目录，请写 .${glob}。`),
	sourceGaveNoList: wording((limit) => `it must return a list of at most ${limit} { name, text }`, (limit) => `它必须返回由 { name, text } 组成的列表，最多 ${limit} 项`),
	sourceRuleTooLarge: wording((limit) => `Skipped: it is over maxFileBytes (${limit}). Split it, or raise the limit.`, (limit) => `已跳过：它超过了 maxFileBytes（${limit}）。请拆分它，或调高上限。`),
	sourceFailed: wording((reason) => `This rule source failed: ${reason}. /rules reload tries it again.`, (reason) => `这个规则来源出错了：${ended(reason)}可用 /rules reload 重试。`),
	noFileService: wording("this profile has no file system service (ctx.fs)", "当前 profile 没有文件系统服务（ctx.fs）"),
	noRuleFilesRead: wording((reason) => `No rule files were read: ${reason}.`, (reason) => `没有读取任何规则文件：${ended(reason)}`),
	budgetFitsNoRule: wording((limit) => `Not sent: maxBytes (${limit}) is too small for any rule. Raise it.`, (limit) => `未发送：maxBytes（${limit}）太小，放不下任何规则。请调高它。`),
	rulesOverBudget: wording((limit) => `Not sent: the rules are over maxBytes (${limit}). Shorten them, or raise it.`, (limit) => `未发送：规则总量超过了 maxBytes（${limit}）。请精简规则，或调高它。`),
	listingOverBudget: wording((limit) => `Not listed, so the model cannot know of it: the listing may take a quarter of maxBytes (${limit}). Raise it.`, (limit) => `未列出，模型无从得知这条规则：清单最多只能占 maxBytes（${limit}）的四分之一。请调高它。`),
	ruleOverBudget: wording((limit) => `Cut short: the rule is over maxBytes (${limit}). Shorten it, or raise the limit.`, (limit) => `已被截短：这条规则超过了 maxBytes（${limit}）。请精简它，或调高上限。`),
	builtInsUnreadable: wording((reason) => `The built-in rules cannot be read. Reinstall the plugin (${reason}).`, (reason) => `无法读取内置规则。请重新安装插件（${reason}）。`),
	settingsMisnamed: wording("This file is not read. Name it rules.yml.", "这个文件不会被读取。请改名为 rules.yml。"),
	settingsLinkLeadsOut: wording("it is a link, and not to a YAML file inside the project", "它是链接，而且指向的不是项目内的 YAML 文件"),
	settingsTooLarge: wording("it is no file of at most 256 KB", "它不是文件，或者超过了 256 KB"),
	settingsBelowRoot: wording("Only the project root has settings, so this file is not read.", "只有项目根目录才能有设置，所以不会读取这个文件。"),
	settingsNotYaml: wording((reason) => `This file is ignored, as it is not valid YAML: ${reason}.`, (reason) => `这个文件不是有效的 YAML，已被忽略：${ended(reason)}`),
	settingsNoMapping: wording("This file takes the keys sources, action, rules and enforces, so this is ignored.", "此项已被忽略：这个文件应由 sources、action、rules 和 enforces 这些字段组成。"),
	takesClaimsByRule: wording("a mapping from rules' names to { file, says }", "从规则名到 { file, says } 的映射"),
	unknownSetting: wording((key, advice) => `The key ${key} is ignored. ${advice}`, (key, advice) => `字段 ${key} 已被忽略。${advice}`),
	settingsKeys: wording("The keys are sources, action, rules and enforces.", "可用的字段有 sources、action、rules 和 enforces。"),
	takesSettingsByRule: wording("a mapping from rules' names to off or an action", "从规则名到 off 或某个动作的映射"),
	takesOffOr: wording((actions) => `off, or ${actions}`, (actions) => `off，或 ${actions}`),
	takesFolderOr: wording((tools) => `${tools}, or a folder inside the project`, (tools) => `${tools}，或项目内的目录`),
	settingMisnamesRule: wording((name, meant) => `No rule is named ${name}. Did you mean ${meant}?`, (name, meant) => `没有名为 ${name} 的规则。是不是想写 ${meant}？`),
	settingNamesNoRule: wording((name) => `No rule is named ${name}. Remove the line.`, (name) => `没有名为 ${name} 的规则。请删掉这一行。`),
	settingForOthersRule: wording((name) => `${name} is not this project's rule, so the project cannot change it.`, (name) => `${name} 不是本项目的规则，项目不能更改它。`),
	settingLacksCondition: wording((name) => `${name} has no condition, so an action does nothing. It can only be off.`, (name) => `${name} 没有条件，设置动作不起作用。它只能设为 off。`)
};
// src/messages/problems/header.ts
const HEADER_PROBLEMS = {
	unknownKey: wording((key, meant) => `The key ${key} is unknown, so it is ignored. Did you mean ${meant}?`, (key, meant) => `没有 ${key} 这个字段，已被忽略。是不是想写 ${meant}？`),
	keyGivenTwice: wording((key) => `The key ${key} is given twice, and the last one wins. Remove the other.`, (key) => `字段 ${key} 写了两次，以最后一次为准。请删掉另一处。`),
	keyLacksColon: wording((key) => `${key} is ignored without a colon. Write "${key}: value".`, (key) => `${key} 后面缺少冒号，已被忽略。请写成“${key}: 值”。`),
	wordIgnored: wording((key, takes, word) => `${key} takes ${takes}, so "${word}" is ignored.`, (key, takes, word) => `“${word}”已被忽略：${key} 的值应为${spaced(takes)}。`),
	takesFlag: wording("true or false", "true 或 false"),
	takesCount: wording("a whole number, 0 or more", "不小于 0 的整数"),
	takesOneOf: wording((choices) => `one of ${choices.join(", ")}`, (choices) => `${choices.join("、")} 之一`),
	strayInList: wording("This line is no key and no list item, so it is ignored. Start it with \"- \".", "这一行既不是字段也不是列表项，已被忽略。请以“- ”开头。"),
	strayInHeader: wording("This line is no key and no list item, so it is ignored. Write it as \"key: value\".", "这一行既不是字段也不是列表项，已被忽略。请写成“字段: 值”。"),
	valueNotYaml: wording("This value is not valid YAML, so it is read as written. To be sure, put it in 'single quotes'.", "这个值不是有效的 YAML，已按原样读取。为保险起见，请用单引号把它括起来。"),
	contradictsAction: wording((key, given, action) => `${key}: ${given} contradicts action: ${action}, so it is ignored. Remove it.`, (key, given, action) => `${key}: ${given} 与 action: ${action} 矛盾，已被忽略。请删掉它。`),
	takenForPreset: wording((name) => `"${name}" is taken as a preset's name. agents takes main, sub, * and names of presets.`, (name) => `“${name}”被当作预设的名称。agents 的值应为 main、sub、* 或预设的名称。`),
	headerNotOpened: wording("This header lacks its opening ---, so it is read as body. Add --- above it.", "头部缺少开头的 ---，已被当作正文。请在它上方加上 ---。"),
	headerNotClosed: wording("This header is never closed, so it is read as body. Add --- below it.", "头部没有结束，已被当作正文。请在它下方加上 ---。"),
	importNotFollowed: wording("@path imports are not followed. Put the text here, or link to the file.", "@path 导入不会被展开。请把内容写在这里，或链接到该文件。"),
	invisibleCharacter: wording((code) => `The invisible character U+${code} can hide instructions from a reader. Remove it.`, (code) => `不可见字符 U+${code} 可能藏有读者看不到的指令。请删掉它。`),
	referenceNotFollowed: wording("Kiro's #[[file:…]] is not followed. The model sees only the path, and may read it.", "Kiro 的 #[[file:…]] 不会被展开。模型只会看到路径，可以自行读取。"),
	holdsNul: wording("Skipped: the file holds NUL characters. Save it as UTF-8 text.", "已跳过：文件含有 NUL 字符。请保存为 UTF-8 文本。"),
	invalidBytes: wording("Some bytes are not valid text. Save the file as UTF-8.", "有些字节不是有效的文本。请把文件保存为 UTF-8。"),
	takesClaims: wording("{ file: AGENTS.md, says: 'Use pnpm, never npm' }, or a list of those", "{ file: AGENTS.md, says: '只用 pnpm，不用 npm' } 或由它组成的列表"),
	quoteClaim: wording("Put the words in 'single quotes', since YAML splits them at a comma or a colon.", "请用单引号把这段话括起来，否则 YAML 会在逗号或冒号处把它拆开。"),
	brokenSteps: wording("This example is ignored. steps takes a list of { change: PATH, text, was }, { run: COMMAND, fails, output }, { read: PATH, text } and { say: TEXT }.", "这个示例已被忽略。steps 应为列表，每项是 { change: 路径, text, was }、{ run: 命令, fails, output }、{ read: 路径, text } 或 { say: 文本 }。"),
	brokenExample: wording((sources) => `This example is ignored. It takes text, and may have was, path, by, branch, tool and source (${sources}).`, (sources) => `这个示例已被忽略。它必须有 text，还可以有 was、path、by、branch、tool 和 source（${sources}）。`),
	brokenExamples: wording("examples takes two lists, invalid and valid, so this is ignored.", "此项已被忽略：examples 应包含 invalid 和 valid 两个列表。"),
	unknownInclusion: wording((word) => `"${word}" is ignored. inclusion takes always, fileMatch, manual or auto.`, (word) => `“${word}”已被忽略：inclusion 的值应为 always、fileMatch、manual 或 auto。`),
	unknownType: wording((word) => `"${word}" is ignored. type takes always_apply, agent_requested or manual.`, (word) => `“${word}”已被忽略：type 的值应为 always_apply、agent_requested 或 manual。`),
	noFileMatchPattern: wording("fileMatch has no fileMatchPattern, so the rule is given only on request. Add one.", "fileMatch 缺少 fileMatchPattern，这条规则只会在要求时提供。请补上它。"),
	unknownTrigger: wording((word) => `The trigger "${word}" is ignored. Use always_on, glob, model_decision or manual.`, (word) => `trigger 的值“${word}”已被忽略。请用 always_on、glob、model_decision 或 manual。`),
	triggerLacksGlobs: wording("The trigger is glob, but no globs are given. Add a globs key.", "trigger 是 glob，但没有给出任何 glob。请加上 globs 字段。"),
	globMatchesNothing: wording((glob, advice) => `The glob "${glob}" matches nothing. ${advice}`, (glob, advice) => `glob“${glob}”匹配不到任何文件。${advice}`),
	globsRunTogether: wording((glob) => `"${glob}" is read as one glob. Put commas between globs.`, (glob) => `“${glob}”被当作一个 glob。请用逗号分隔多个 glob。`),
	globTooLong: wording((limit) => `Keep it under ${limit} characters.`, (limit) => `请不要超过 ${limit} 个字符。`),
	globIsEmpty: wording("Name the files that it means.", "请写明它指哪些文件。"),
	globNotClosed: wording((open, close) => `Close its ${open} with ${close}.`, (open, close) => `请用 ${close} 闭合其中的 ${open}。`),
	globHasManyStars: wording((stars, globstars) => `Use at most ${stars} * in a name and ${globstars} ** in all.`, (stars, globstars) => `每段名称里最多用 ${stars} 个 *，整个 glob 里最多用 ${globstars} 个 **。`),
	ruleHasNoBody: wording("The rule has no body, so it is disabled. Write one, or delete the file.", "这条规则没有正文，已被禁用。请写上正文，或删除该文件。"),
	hookifyUnused: wording((why) => `This hookify rule is not used: ${why}`, (why) => `这条 hookify 规则未被采用：${why}`),
	hookifyEvent: wording((event) => `there is no event ${event} here. For work that must be done before the end, use requireCommand.`, (event) => `这里没有 ${event} 事件。结束前必须完成的工作，请用 requireCommand。`),
	hookifyClause: wording((field, operator) => `its condition on "${field}", by ${operator}, cannot be judged here.`, (field, operator) => `它用 ${operator} 对“${field}”设的条件在这里无法判定。`),
	hookifyLacksPattern: wording("it has no pattern that could match a command or a change.", "它没有能匹配命令或改动的模式。"),
	hookifyAction: wording((action) => `hookify has no action ${action}, so the rule only reminds.`, (action) => `hookify 没有 ${action} 这个动作，这条规则只会提醒。`),
	scopeForms: wording("Use text, thinking, tool, tool:NAME, tool:NAME(glob) or tool(glob).", "请用 text、thinking、tool、tool:名称、tool:名称(glob) 或 tool(glob)。"),
	useHostsToolName: wording((tool) => `In every agent, use dsh's name: tool:${tool}.`, (tool) => `无论在哪个代理中，都请用 dsh 的名称：tool:${tool}。`),
	writeToolPrefix: wording((tool, forms) => `If there is one, write tool:${tool}. ${forms}`, (tool, forms) => `如果确有这个工具，请写成 tool:${tool}。${forms}`),
	scopeIgnored: wording((scope, advice) => `The scope "${scope}" is ignored. ${advice}`, (scope, advice) => `作用范围“${scope}”已被忽略。${advice}`),
	scopeMeansTool: wording((scope, tool, advice) => `The scope "${scope}" means a tool named ${tool}. ${advice}`, (scope, tool, advice) => `作用范围“${scope}”指的是名为 ${tool} 的工具。${advice}`),
	keyIsEmpty: wording((key, result) => `${key} is empty, so ${result}. Fill it in, or remove it.`, (key, result) => `${key} 是空的，${result}。请填写或删掉它。`),
	soNothingEnforced: wording("nothing is enforced", "因此不会强制执行任何要求"),
	soKeyIgnored: wording("it is ignored", "已被忽略"),
	valueIgnored: wording((key, takes) => `${key} takes ${takes}, so this is ignored.`, (key, takes) => `此项已被忽略：${key} 的值应为${spaced(takes)}。`),
	keyLacksCondition: wording("This key does nothing without a condition. Add one.", "没有条件时，这个字段不起作用。请加上一个条件。"),
	keyNeeds: wording((key, needs) => `${key} does nothing without ${needs}.`, (key, needs) => `${key} 不起作用：它需要${spaced(needs)}。`),
	needsObligation: wording("an obligation, such as requireCommand", "一项义务，例如 requireCommand"),
	needsCondition: wording("a condition", "一个条件")
};
const HEALTH = {
	...phrases({
		start: "启动",
		"load the rules": "加载规则",
		"send the rules": "发送规则",
		"send the rules again": "重新发送规则",
		"offer the rule tool": "提供 rule 工具",
		"take up the stored state": "恢复已保存的状态",
		"bring reminders into a branch": "把提醒带入分支会话",
		"keep a reminder": "保留提醒",
		"check a reply, so it passes unchecked": "检查回复，该回复已直接放行",
		"record an interrupt": "记录打断",
		"check a tool call": "检查工具调用",
		"ask for approval": "请求批准",
		"send a model's verdict": "发送模型的判定结果",
		"look at the files before a call": "在调用前查看文件",
		"compare the files after a call": "在调用后比较文件",
		"compare the files after a job": "在后台任务结束后比较文件",
		"read a job's output": "读取后台任务的输出",
		"see what has been put right": "查看哪些问题已改正",
		"see what the turn has left undone": "查看本轮还有什么没完成",
		"say why the turn ends": "说明本轮结束的原因",
		"transform the system prompt": "转换系统提示词",
		"store a reply": "保存命令的回复",
		"serve the web page": "为网页提供服务"
	}),
	couldNot: wording((task, reason) => `could not ${task}: ${reason}`, (task, reason) => `未能${task}：${reason}`),
	noSuchFeature: wording((name, names) => `${name ? `No feature is named "${name}".` : "Give a feature's name."} There are: ${names}.`, (name, names) => `${name ? `没有名为“${name}”的组件。` : "请给出组件名。"}现有的组件：${names}。`),
	featureNeeds: wording((needed) => `it needs ${needed}, which is not running`, (needed) => `它依赖的 ${needed} 没有运行`),
	featureNeedsService: wording((services) => `it needs the host's ${services} service, which is not running`, (services) => `它依赖的宿主服务 ${services} 没有运行`),
	seeParts: wording((names) => `see ${names}`, (names) => `见 ${names}`),
	handleEvent: wording((type) => `handle ${type}`, (type) => `处理 ${type} 事件`),
	checkCallOf: wording((tool) => `check a ${tool} call`, (tool) => `检查 ${tool} 调用`),
	hookFailed: wording((task, reason) => `${task} failed: ${reason}`, (task, reason) => `${task} 失败：${reason}`),
	hookNotLoaded: wording((reason) => `loading failed: ${reason}`, (reason) => `加载失败：${reason}`),
	hookIsOff: wording((why) => `${why}, so it is off until /rules restart hooks`, (why) => `${why}，因此已停用，执行 /rules restart hooks 后恢复`),
	agentsHomeIsRelative: wording("DSH_AGENTS_HOME is a relative path", "DSH_AGENTS_HOME 是相对路径"),
	hookIsNoObject: wording("its default export is not an object", "它的默认导出不是对象"),
	hookLacks: wording((methods) => `it has no ${methods.join(" or ")}`, (methods) => `它缺少 ${methods.join("、")}`),
	systemSpoilt: wording("system must stay a list of strings", "system 必须仍是字符串列表")
};
// src/messages/problems.ts
const PROBLEMS = {
	...FILE_PROBLEMS,
	...HEADER_PROBLEMS,
	...CONDITION_PROBLEMS,
	...CLAIM_PROBLEMS,
	...DISABLERS,
	...FAILURES,
	...HEALTH
};
// src/messages/history.ts
function localDay(instant) {
	const date = new Date(instant);
	return new Date(date.getTime() - date.getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
}
const HISTORY = {
	day: wording(localDay, localDay),
	"access.create": wording("create", "创建"),
	"access.modify": wording("modify", "修改"),
	"access.delete": wording("delete", "删除"),
	"access.read": wording("read", "读取"),
	noStoredSessions: wording("This profile cannot read its stored sessions.", "当前 profile 无法读取已保存的会话。"),
	undated: wording("undated", "日期不明"),
	"replay.noCondition": wording((name) => `${name} has no condition, so there is nothing to replay.`, (name) => `${name} 没有条件，所以没有可回放的内容。`),
	"replay.total": wording((hits, sessions, calls) => `${counted(hits, "hit")} in ${counted(sessions, "session")} with ${counted(calls, "call")}.`, (hits, sessions, calls) => `在 ${sessions} 个会话的 ${calls} 次调用中命中 ${hits} 次。`),
	"replay.unreadCalls": wording((calls) => `${counted(calls, "more call")} could not be read, so hits may be missing.`, (calls) => `另有 ${calls} 次调用无法读取，可能有遗漏。`),
	"replay.ruleTotal": wording((hits, sessions) => `: ${counted(hits, "hit")} in ${counted(sessions, "session")} `, (hits, sessions) => `：在 ${sessions} 个会话中命中 ${hits} 次`),
	"replay.unjudged": wording((outputs) => `${counted(outputs, "output")} could not be judged from the record alone.`, (outputs) => `${outputs} 处输出无法仅凭记录判定。`),
	"replay.cutOff": wording((outputs) => `It also cut off ${counted(outputs, "output")} at the time, whose text was not stored.`, (outputs) => `它当时还打断了 ${outputs} 处输出，其内容没有保存。`),
	"replay.noHits": wording("No hits:", "没有命中："),
	"replay.noHitsInRead": wording("No hits in what could be read:", "在能读取的部分中没有命中："),
	"stats.total": wording((rules, sessions, calls) => `${counted(rules, "rule")} fired in ${counted(sessions, "session")} with ${counted(calls, "call")}.`, (rules, sessions, calls) => `在 ${sessions} 个会话的 ${calls} 次调用中，有 ${rules} 条规则触发过。`),
	"stats.fired": wording("Fired", "触发"),
	"stats.letThrough": wording("Let through", "放行"),
	"stats.last": wording("Last", "最近一次"),
	"stats.neverFired": wording("Never fired:", "从未触发：")
};
// src/messages/omfg.ts
const OMFG = {
	"omfg.saved": wording((path) => `Saved ${path}. It is enforced from the next request.`, (path) => `已保存 ${path}，从下一次请求起强制执行。`),
	"undo.removed": wording((path) => `Removed ${path}.`, (path) => `已删除 ${path}。`),
	"undo.gone": wording((path) => `${path} was deleted already.`, (path) => `${path} 已经被删除了。`),
	"undo.edited": wording((path) => `${path} has been edited, so it was kept.\nDelete it yourself, then use /rules reload.`, (path) => `${path} 已被编辑过，所以保留了它。\n请自行删除，然后执行 /rules reload。`),
	"undo.unreachable": wording((path) => `${path} is out of reach, so it was kept.\nDelete it yourself, then use /rules reload.`, (path) => `无法访问 ${path}，所以保留了它。\n请自行删除，然后执行 /rules reload。`),
	"undo.offer": wording("/omfg undo removes it.", "如需删除这条规则，请执行 /omfg undo。"),
	"undo.nothing": wording((isGlobal, name) => `There is nothing to undo: this conversation has made no ${isGlobal ? "global " : ""}rule${name && ` named ${name}`}.`, (isGlobal, name) => `没有可撤销的内容：本对话没有创建过${name && `名为 ${name} 的`}${isGlobal ? "全局" : ""}规则。`),
	"undo.made": wording((names) => `It has made ${names.join(", ")}.`, (names) => `已创建的有：${names.join("、")}。`),
	"omfg.notSaved": wording("No rule was saved.", "没有保存任何规则。"),
	"omfg.cancelled": wording("You cancelled.", "你已取消。"),
	"omfg.sameComplaint": wording((path, name) => `This complaint has a rule already: ${path}. For another draft, say more, or use /omfg undo ${name} first.`, (path, name) => `这句抱怨已经有对应的规则：${path}。如需重新起草，请说得更具体些，或先执行 /omfg undo ${name}。`),
	"omfg.sameRule": wording((path) => `The draft would catch just what ${path} does. To change the advice, edit that file and use /rules reload.`, (path) => `草稿能抓到的内容与 ${path} 完全相同。如需修改建议，请编辑该文件，再执行 /rules reload。`),
	"omfg.notInForce": wording("That rule is not enforced in this session. /rules says why.", "那条规则在本会话中没有生效，/rules 会说明原因。"),
	"omfg.noFlag": wording((flag) => `There is no flag ${flag}.`, (flag) => `没有 ${flag} 这个选项。`),
	"omfg.enforcedRulesOff": wording("The config turns enforced rules off, so a new one would do nothing.\nSee ttsr.enabled, frontmatter and maxBytes in the profile.", "配置关闭了强制规则，新规则不会起作用。\n请查看 profile 中的 ttsr.enabled、frontmatter 和 maxBytes。"),
	"omfg.questionsOff": wording("The draft has a question for a model, and the config turns those off.", "草稿需要向模型提问，但配置关闭了提问式规则。"),
	nowhereToSave: wording("This profile has no file system to save a rule in.", "当前 profile 没有可用来保存规则的文件系统。"),
	"omfg.cannotWrite": wording((folder, reason) => `Cannot write to ${folder}: ${reason}`, (folder, reason) => `无法写入 ${folder}：${reason}`),
	"omfg.leadsOut": wording((path) => `${path} is a link that leads out of the project`, (path) => `${path} 是指向项目之外的链接`),
	"omfg.notAFolder": wording((path) => `${path} is not a folder`, (path) => `${path} 不是目录`),
	"omfg.namesTaken": wording((name) => `every name from ${name} on is taken`, (name) => `${name} 及其带编号的名称都已被占用`),
	"omfg.timedOut": wording((seconds) => `It timed out: the model sent nothing for ${seconds} s.`, (seconds) => `已超时：模型在 ${seconds} 秒内没有任何输出。`),
	"draft.noneAccepted": wording((tries, reason) => `None of ${tries} drafts was accepted. The last one: ${reason}`, (tries, reason) => `${tries} 份草稿都没有通过。最后一份：${reason}`),
	"draft.notText": wording("it is too long, or is not plain text.", "内容过长，或不是纯文本。"),
	"draft.noEnforcedRule": wording("it is no enforced rule. It needs a header between two --- lines, with one name and a condition, and then a body.", "它不是强制规则。两行 --- 之间要有头部，其中有一个 name 和一个条件，之后是正文。"),
	"draft.noGrammar": wording((extension) => `there is no grammar for .${extension} files here. Use a regular expression.`, (extension) => `这里没有 .${extension} 文件的语法包，应改用正则表达式。`),
	"draft.matchesNothing": wording("it matches nothing in the agent's output. Check the condition, the scope and the globs against the mistake.", "它没有匹配到代理的任何输出。应对照那次错误检查条件、作用范围和 glob。"),
	"draft.tooWide": wording((hits, outputs, sample) => `it is too wide. Besides its latest hit, it fires on ${hits} of the agent's ${outputs} other replies and calls, such as ${sample}. Narrow it.`, (hits, outputs, sample) => `它过于宽泛。除最近一次命中外，代理的另外 ${outputs} 条回复和调用中还有 ${hits} 条会触发它，例如：${sample}。应缩小范围。`),
	"tried.thisSession": wording("this session", "本会话"),
	"tried.otherSessions": wording((count) => `${counted(count, "other session")}`, (count) => `另外 ${count} 个会话`),
	"tried.caught": wording((outputs, where) => `It would have caught ${counted(outputs, "output")} in ${where}:`, (outputs, where) => `这条规则在${where}中本可以抓到 ${outputs} 处输出：`),
	"tried.unjudged": wording((outputs, where) => `It would have had to look at ${counted(outputs, "output")} in ${where}.`, (outputs, where) => `这条规则在${where}中需要检查 ${outputs} 处输出。`),
	"tried.nothing": wording((where) => `It has caught nothing yet in ${where}.`, (where) => `这条规则在${where}中还没有抓到任何内容。`),
	"tried.covers": wording((files) => `It covers ${counted(files, "file")} of the project.`, (files) => `它覆盖项目中的 ${files} 个文件。`),
	"tried.matches": wording((matching, read, covered) => `It matches in ${matching} of the ${read < covered ? `first ${read} of the ` : ""}${counted(covered, "file")} that it covers.`, (matching, read, covered) => `它覆盖 ${covered} 个文件，${read < covered ? `前 ${read} 个` : "其"}中有 ${matching} 个已经匹配。`),
	"tried.onlyNew": wording("Only a match that the agent makes, or has made in this session, can be blamed:", "只有代理写出的匹配才算违规，包括本会话中已经写出的："),
	"tried.noCommitHit": wording((commits) => `It has no hits in ${counted(commits, "recent commit")}.`, (commits) => `它在最近的 ${commits} 个提交中没有命中。`),
	"tried.commitsHit": wording((hit, commits) => `It would have hit ${hit} of ${counted(commits, "recent commit")}. If those were fine, it is too wide:`, (hit, commits) => `在最近的 ${commits} 个提交中，它会命中 ${hit} 个。如果这些提交没有问题，说明规则过宽：`),
	"untried.sessions": wording((reason) => `It was not tried on other sessions: ${reason}`, (reason) => `没有在其他会话上试用：${reason}`),
	"untried.files": wording((reason) => `It was not tried on the project's files: ${reason}`, (reason) => `没有在项目文件上试用：${reason}`),
	"untried.commits": wording((reason) => `It was not tried on recent commits: ${reason}`, (reason) => `没有在最近的提交上试用：${reason}`),
	"untried.noGit": wording("this is no git project.", "这不是 git 项目。")
};
// src/messages/trial.ts
const TRIAL = {
	"test.usage": wording((synopsis) => `Usage: ${synopsis}`, (synopsis) => `用法：${synopsis}`),
	"test.fires": wording((names) => `Fires: ${names.join(", ")}.`, (names) => `会触发：${names.join("、")}。`),
	"test.firesNothing": wording("Fires nothing.", "不会触发任何规则。"),
	"test.noRuleFires": wording("No rule fires.", "没有规则触发。"),
	"test.asCall": wording((tool, file) => `Judged as a call of ${tool}${file ? ` on ${file}` : ""}.`, (tool, file) => `按${file ? `对 ${file} 的` : ""} ${tool} 调用来判定。`),
	"test.as.text": wording("Judged as text.", "按回复正文来判定。"),
	"test.as.thinking": wording("Judged as thinking.", "按思考过程来判定。"),
	"test.remind": wording("reminds", "会提醒"),
	"test.interrupt": wording("interrupts", "会打断"),
	"test.ask": wording("asks", "会询问"),
	"test.block": wording("blocks", "会阻止"),
	"test.theCall": wording("the call", "该调用"),
	"test.setsOff": wording((place, condition) => `${place} sets off ${condition}`, (place, condition) => `${place} 引发 ${condition}`),
	"test.fails": wording((place, condition) => `${place} fails ${condition}`, (place, condition) => `${place} 未通过 ${condition}`),
	"test.matches": wording((place, condition) => `${place} matches ${condition}`, (place, condition) => `${place} 匹配 ${condition}`),
	"test.didNotFire": wording("Did not fire", "未触发"),
	"test.builtIn": wording((count) => `${counted(count, "built-in rule")} (-v lists them)`, (count) => `${count} 条内置规则（加 -v 可列出）`),
	"whyNot.agent": wording((key) => `agent: it has ${key}`, (key) => `代理不符：它设置了 ${key}`),
	"whyNot.disabled": wording((cause) => `disabled: by ${cause}`, (cause) => `已禁用，原因：${cause}`),
	"whyNot.broken": wording("broken: it has no usable condition or scope", "损坏：没有可用的条件或作用范围"),
	"whyNot.scope": wording((scopes) => `scope: it watches ${scopes.join(", ")}`, (scopes) => `作用范围不符：它只看 ${scopes.join("、")}`),
	"whyNot.glob": wording((globs, file) => `glob: it is for ${globs.join(", ")}, and ${file === void 0 ? "no file is given" : `the file is ${file}`}`, (globs, file) => `路径不符：它针对 ${globs.join("、")}，${file === void 0 ? "但没有给出文件" : `而文件是 ${file}`}`),
	"whyNot.ownFile": wording("own file: a rule does not fire on itself", "这是它自己的文件：规则不会对自身触发"),
	"whyNot.unjudged": wording((reason) => `not judged: ${reason}`, (reason) => `无法判定：${reason}`),
	"whyNot.excused": wording("excused: a comment makes an exception for the match", "已豁免：注释为该匹配声明了例外"),
	"whyNot.noMatch": wording((hint) => `no match${hint ? `: ${hint}` : ""}`, (hint) => `不匹配${hint ? `：${hint}` : ""}`),
	"whyNot.limits": wording((keys) => `no match, or none that ${keys} lets count`, (keys) => `不匹配，或匹配已被 ${keys} 排除`),
	"whyNot.noCommand": wording("it is about shell commands, which --tool bash gives", "它针对 shell 命令，请加上 --tool bash"),
	"whyNot.noLanguage": wording("without a file, its astCondition has no language", "没有给出文件，无法确定 astCondition 的语言"),
	"whyNot.noTextBefore": wording((key) => `${key} needs the text before a change`, (key) => `${key} 需要修改前的文本`)
};
// src/messages/replies.ts
const REPLIES = {
	...HISTORY,
	...OMFG,
	...TRIAL,
	working: wording("Working…", "处理中…"),
	cancelCommand: wording("Cancel", "取消"),
	cancelling: wording("Cancelling…", "正在取消…"),
	noLongerRunning: wording("This command is no longer running.", "这条命令已不在运行。"),
	serverSilent: wording("dsh does not answer. Is it still running?", "dsh 没有响应，请确认它仍在运行。"),
	"name.missing": wording("Give a rule's name.", "请给出规则名。"),
	"name.unknown": wording((name) => `No rule is named ${name}.`, (name) => `没有名为 ${name} 的规则。`),
	"name.listed": wording("/rules lists them.", "/rules 会列出所有规则。"),
	alternatives: wording((items) => items.join(" or "), (items) => items.join(" 或 ")),
	inBrackets: wording((words) => `(${words})`, (words) => `（${words}）`),
	explained: wording((what, why) => `${what}: ${why}`, (what, why) => `${what}：${why}`),
	"show.summary": wording((name, facts) => `${name}: ${facts.join(", ")}.`, (name, facts) => `${name}：${facts.join("，")}。`),
	"show.broken": wording("broken", "损坏"),
	"show.always": wording("always", "常驻"),
	"show.stream": wording("enforced", "强制"),
	"show.path": wording("path", "路径"),
	"show.on-demand": wording("on-demand", "按需"),
	"show.manual": wording("manual", "手动"),
	"show.disabled": wording("disabled", "已禁用"),
	"show.disabledBy": wording((cause) => `by ${cause}`, (cause) => `原因：${cause}`),
	"show.notFired": wording("has not fired", "尚未触发"),
	"show.key": wording("Key", "字段"),
	"show.value": wording("Value", "值"),
	"use.disabled": wording((name, cause) => `${name} is disabled by ${cause}.`, (name, cause) => `${name} 已禁用，原因：${cause}。`),
	"use.queued": wording((name) => `The model gets ${name} with your next message.`, (name) => `模型会随你的下一条消息收到 ${name}。`),
	"help.unknown": wording((word) => `There is no /rules ${word}.`, (word) => `没有 /rules ${word} 这个命令。`),
	"help.usage": wording("Usage", "用法"),
	"help.command": wording("Command", "命令"),
	"help.does": wording("Does", "作用"),
	"help.rules": wording("This session's rules, what they cost and what they caught", "本会话的规则、它们的开销和抓到的内容"),
	"help.adopt": wording("Has the agent turn AGENTS.md, or that file, into rules", "让代理把 AGENTS.md 或指定的文件转成规则"),
	"help.show": wording("One rule in full", "一条规则的全部内容"),
	"help.test": wording("What a text would fire. It takes -p PATH and --tool NAME", "一段文本会触发哪些规则；可加 -p PATH 和 --tool NAME"),
	"help.use": wording("Gives the model that rule with your next message", "随下一条消息把该规则告知模型"),
	"help.replay": wording("What that rule would have caught in recent sessions", "该规则在最近的会话里能抓到什么"),
	"help.stats": wording("How often each rule fired in recent sessions", "各条规则在最近的会话里触发了多少次"),
	"help.reload": wording("Reads the rule files again", "重新读取规则文件"),
	"help.forgive": wording("Releases what is owed, under that rule or under all", "豁免待办事项：只针对该规则，或针对全部规则"),
	"help.doctor": wording("The health of the plugin's parts", "插件各组件的状况"),
	"help.restart": wording("Restarts one of those", "重启其中一个组件"),
	"help.complain": wording("Say what the agent should do or stop doing, as in /omfg never touch the migrations.", "说出代理该做什么或不该做什么，例如 /omfg 不要改动迁移文件。"),
	"help.omfg": wording("Has the model draft a rule, which is tried, saved and enforced", "让模型起草一条规则，经过试用后保存并强制执行"),
	"help.global": wording("The same, for all your projects", "同上，但对你的所有项目生效"),
	"help.undo": wording("Removes a rule that this conversation made", "删除本对话创建的一条规则")
};
// src/messages/rule-changes.ts
const RULE_CHANGES = {
	"changes.count": wording((files) => `${counted(files, "file")} changed on disk`, (files) => `磁盘上有 ${files} 个文件已改动`),
	"changes.heading": wording("Changed on disk; /rules reload brings them in", "磁盘上有改动，执行 /rules reload 后生效"),
	"changes.waiting": wording("Rule changes that are not yet in force", "尚未生效的规则改动"),
	"changes.problems": wording("Problems on disk", "磁盘上的问题"),
	"changes.column": wording("Change", "改动"),
	"change.new": wording("new", "新增"),
	"change.changed": wording("changed", "修改"),
	"change.mended": wording("mended", "修复"),
	"change.deleted": wording("deleted", "删除"),
	"change.indirectly": wording("by another file", "受其他文件影响"),
	"effect.broken": wording("broken", "损坏"),
	"effect.always": wording("always given", "常驻"),
	"effect.path": wording("given by path", "按路径告知"),
	"effect.on-demand": wording("given on demand", "按需告知"),
	"effect.manual": wording("given by hand", "手动告知"),
	"effect.disabled": wording("off", "关闭"),
	"effect.was": wording((now, before) => `${now} (was ${before})`, (now, before) => `${now}（原为：${before}）`),
	"claim.enforced": wording((file, says) => `Enforces ${file}: "${says}"`, (file, says) => `强制执行 ${file}：“${says}”`),
	"claim.idle": wording((file, says) => `Does not enforce ${file}: "${says}"`, (file, says) => `未强制执行 ${file}：“${says}”`),
	"claim.untraced": wording((file, says) => `Cannot be traced to ${file}: "${says}"`, (file, says) => `无法对应到 ${file}：“${says}”`),
	"setting.column": wording("Setting", "设置"),
	"setting.now": wording("Now", "现为"),
	"setting.unset": wording("not set", "未设置")
};
// src/messages/rule-list.ts
const RULE_LIST = {
	"group.broken": wording("Broken: not working as written", "损坏：没有按所写的方式工作"),
	"group.always": wording("Always: in the opening block of every request", "常驻：在每次请求的开场规则块里"),
	"group.stream": wording("Enforced: checked against what the model does, and sent only when they fire", "强制：检查模型的行为，触发时才发送"),
	"group.path": wording("Path: given with a matching file", "路径：遇到匹配的文件时告知"),
	"group.on-demand": wording("On demand: the model asks for them", "按需：由模型主动索取"),
	"group.manual": wording("Manual: given by /rules use NAME", "手动：用 /rules use NAME 告知"),
	"group.disabled": wording("Disabled", "已禁用"),
	"group.builtin": wording("Built in: enforced rules that come with the plugin", "内置：插件自带的强制规则"),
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
// src/messages/upkeep.ts
const UPKEEP = {
	"reload.done": wording((files, loaded) => `Reloaded, ${counted(files, "file")} changed: ${loaded}.`, (files, loaded) => `已重新加载，${files} 个文件有改动：${loaded}。`),
	"reload.failed": wording((why) => `The rules stay as they were. ${why}`, (why) => `规则保持不变。${why}`),
	"reload.outdated": wording("The rules stay as they were, as the files have changed again since they were shown. Look at them again, then reload.", "文件在显示之后又有改动，所以规则保持不变。请重新查看，再加载。"),
	"reload.newBlock": wording("The model gets the new block with your next message.", "模型会随你的下一条消息收到新的规则块。"),
	"reload.newPrompt": wording("The system prompt changes, so the next request cannot use the provider's cached prefix.", "系统提示词变了，下一次请求无法使用服务商缓存的前缀。"),
	"block.loaded": wording((rules, size, troubled) => `${counted(rules, "rule")} loaded, ${size}, ${troubled === 0 ? "no problems" : `${troubled} with problems. /rules lists them`}`, (rules, size, troubled) => `共 ${rules} 条规则，${size}，${troubled === 0 ? "没有问题" : `${troubled} 个文件有问题，/rules 会列出它们`}`),
	"forgive.nothing": wording((name) => name ? `Nothing is owed under ${name}.` : "Nothing is owed.", (name) => name ? `${name} 没有待办事项。` : "没有待办事项。"),
	"forgive.done": wording((names) => `Forgiven: ${names}.`, (names) => `已豁免：${names}。`),
	"forgive.stillHold": wording("The rules still hold for what the agent does next.", "规则对代理之后的操作仍然有效。"),
	"doctor.well": wording("Everything is healthy.", "一切正常。"),
	"doctor.ailing": wording((count, names) => `${counted(count, "part")} not healthy: ${names}.`, (count, names) => `${count} 个组件不正常：${names}。`),
	"doctor.broken": wording((count) => `${counted(count, "rule")} broken.`, (count) => `${count} 条规则损坏。`),
	"doctor.problems": wording((count) => `${counted(count, "problem")} in the rule files.`, (count) => `规则文件里有 ${count} 个问题。`),
	"doctor.reload": wording((files, errors) => `${counted(files, "file")} changed on disk${errors > 0 ? `, with ${counted(errors, "error")}. Mend that, then use` : ". Use"} /rules reload.`, (files, errors) => `磁盘上有 ${files} 个文件已改动${errors > 0 ? `，其中有 ${errors} 个错误。请先修正，再` : "。请"}执行 /rules reload。`),
	"doctor.heading": wording("The plugin's parts", "插件的组件"),
	"doctor.part": wording("Part", "组件"),
	"doctor.health": wording("Health", "状况"),
	"doctor.why": wording("Why", "原因"),
	"doctor.healthy": wording("healthy", "正常"),
	"doctor.degraded": wording("degraded", "降级"),
	"doctor.unhealthy": wording("unhealthy", "故障"),
	"restart.done": wording((name) => `Restarted ${name}.`, (name) => `已重启 ${name}。`),
	"adopt.asked": wording((files) => `The agent has been asked to turn ${files} into rules.`, (files) => `已请代理把 ${files} 转成规则。`),
	"adopt.queued": wording((files) => `The agent will turn ${files} into rules when this turn has ended.`, (files) => `本轮结束后，代理会把 ${files} 转成规则。`),
	"adopt.whenInForce": wording("They take effect when you use /rules reload.", "执行 /rules reload 后，这些规则才会生效。"),
	"adopt.outside": wording("That file is outside the project. Copy it in, and name the copy.", "该文件在项目之外。请把它复制到项目里，再指明那份副本。"),
	"adopt.noFile": wording((named) => `${named ? `There is no file ${named}.` : "The project's root has no AGENTS.md or CLAUDE.md."} Name the file that holds your instructions: /rules adopt FILE`, (named) => `${named ? `没有 ${named} 这个文件。` : "项目根目录没有 AGENTS.md 或 CLAUDE.md。"}请指明你的要求写在哪个文件里：/rules adopt FILE`),
	"adopt.readOnly": wording("This session is read-only. Let it write to the workspace, and try again.", "本会话是只读的。请允许它写入工作区，然后重试。"),
	"adopt.belowRoot": wording((root) => `This session cannot write to the project's root. Start one in ${root}, and try again there.`, (root) => `本会话无法写入项目根目录。请在 ${root} 新建会话，再在那里重试。`),
	"adopt.noShellTool": wording("This agent has no shell to check its rules in. Choose one that has.", "这个代理没有可用来检查规则的 shell。请换一个有 shell 的代理。"),
	"adopt.noShell": wording("This profile has no shell.", "当前 profile 没有 shell。"),
	"adopt.deadShell": wording("The agent's shell cannot run anything. Mend that, and try again.", "代理的 shell 无法运行任何命令。请先修复，然后重试。"),
	"adopt.noProgram": wording("The agent's shell cannot start the command line that checks rules.", "代理的 shell 无法启动用来检查规则的命令行。"),
	"adopt.needsNode": wording("Put Node 22.12 or later on its PATH, and restart dsh.", "请把 Node 22.12 或更高版本加入它的 PATH，然后重启 dsh。"),
	"adopt.needsCopy": wording((command, how) => `If it cannot see the plugin's files, as on another machine, install ${command} for it. ${how}`, (command, how) => `如果它看不到插件的文件（例如在另一台机器上），请为它安装 ${command}。${how}`)
};
// src/messages/status.ts
const STATUS = {
	...RULE_CHANGES,
	...RULE_LIST,
	...UPKEEP,
	"status.active": wording((count) => `${counted(count, "rule")} active`, (count) => `${count} 条规则生效中`),
	"status.willLoad": wording((count) => `${counted(count, "rule")} will load with your first message`, (count) => `${count} 条规则将随第一条消息加载`),
	"status.broken": wording((count) => `${count} broken`, (count) => `${count} 条损坏`),
	"status.owed": wording((count) => `${count} owed`, (count) => `${count} 项待办`),
	"status.toReload": wording((count) => `${count} to reload`, (count) => `${count} 个待加载`),
	"status.errorsOnDisk": wording((count) => `${counted(count, "error")} on disk`, (count) => `磁盘上有 ${count} 个错误`),
	"status.unknown": wording("Status unknown", "状态未知"),
	"status.label": wording((clauses) => `Rules: ${clauses}`, (clauses) => `规则：${clauses}`),
	"status.unreadable": wording((why) => `The status cannot be read: ${why}`, (why) => `无法读取状态：${why}`),
	"status.howToAdd": wording("To add rules, use /rules adopt or /omfg, or save a Markdown file in .agents/rules.", "要添加规则，请使用 /rules adopt 或 /omfg，或在 .agents/rules 里保存一个 Markdown 文件。"),
	"status.watching": wording((count) => `${counted(count, "built-in rule")} ${count === 1 ? "is" : "are"} watching too.`, (count) => `另有 ${count} 条内置规则生效中。`),
	"status.questions": wording((requests, input, output) => `Questions have cost ${counted(requests, "request")}, with ${input} tokens in and ${output} out.`, (requests, input, output) => `提问式规则已发出 ${requests} 次请求，输入 ${input} 个 token，输出 ${output} 个。`),
	"status.owedHeading": wording("Owed", "待办"),
	"status.undone": wording("Left undone", "未完成"),
	"panel.close": wording("Close", "关闭"),
	"panel.forgive": wording("Forgive", "豁免"),
	"panel.forgiveRule": wording((name) => `Forgive ${name}`, (name) => `豁免 ${name}`),
	"panel.forgiveAll": wording("Forgive all", "全部豁免"),
	"panel.reload": wording("Reload the rules", "重新加载规则"),
	"panel.notNow": wording("Not now", "暂不加载"),
	"panel.notTaken": wording("dsh did not take the command. See that it is running, and try again.", "dsh 没有接收这条命令。请确认它仍在运行，然后重试。"),
	"panel.noCommand": wording("dsh has no /rules command at present. Its log may say why.", "dsh 目前没有 /rules 命令，原因可能记在它的日志里。")
};
// src/messages/violations.ts
const before = (text) => /[\p{Script=Han}）”]$/u.test(text) ? text : `${text} `;
const VIOLATIONS = {
	notRun: wording((command) => `${command} has not run`, (command) => `${before(command)}尚未运行`),
	stillRunning: wording((command) => `${command} is still running`, (command) => `${before(command)}仍在运行`),
	runFailed: wording((command) => `${command} failed`, (command) => `${before(command)}运行失败`),
	notPassed: wording((command) => `${command} has not passed`, (command) => `${before(command)}尚未通过`),
	ranNoTest: wording((command) => `${command} ran no test`, (command) => `${before(command)}没有运行任何测试`),
	resultUnseen: wording((command) => `${command} has not shown its result`, (command) => `${before(command)}的结果未能看到`),
	notChanged: wording((files) => `${files.join(" or ")} has not changed`, (files) => `${files.join(" 或 ")} 尚未修改`),
	notRead: wording((files) => `${files.join(" or ")} has not been read`, (files) => `${files.join(" 或 ")} 尚未阅读`),
	notMet: wording("the rule is not met", "规则尚未满足"),
	requiredCommand: wording("the required command", "要求的命令"),
	inReply: wording("the reply", "回复正文"),
	inThinking: wording("the thinking", "思考过程"),
	inCall: wording((tool) => `the ${tool} call`, (tool) => `${tool} 调用`),
	inCommandOn: wording((tool, file) => `the ${tool} call on ${file}`, (tool, file) => `涉及 ${file} 的 ${tool} 调用`),
	inCallOf: wording((tool, file) => `the ${tool} of ${file}`, (tool, file) => `对 ${file} 的 ${tool} 调用`),
	withheldFile: wording("a file whose name is withheld", "名称已隐藏的文件"),
	filesAndMore: wording((files, count) => `${files} and ${count} more`, (files, count) => `${before(files)}及另外 ${count} 个文件`),
	someCommand: wording("a command", "某条命令"),
	noMatchOf: wording((pattern, parts = []) => `The file has no match of \`${pattern}\`${parts.length > 0 ? ` in its ${parts.join(" or ")}` : ""}.`, (pattern, parts = []) => `文件${parts.length > 0 ? `的 ${parts.join(" 或 ")} 部分` : ""}缺少 \`${pattern}\` 的匹配。`),
	answeredYes: wording((question) => `A model that read it answered yes to this question: ${question}`, (question) => `模型读过之后，对这个问题回答了“是”：${question}`),
	causeLacks: wording((cause, lack) => `${cause}: ${lack}`, (cause, lack) => `${cause}：${lack}`),
	unjudgedPlace: wording((place) => `${place}, which could not be judged`, (place) => `${place}（无法判定）`),
	alterationIn: wording((file, quote) => `a change ${quote ? `to "${quote}" ` : ""}in ${file}`, (file, quote) => `${before(file)}中${quote ? `对“${quote}”` : ""}的修改`),
	removalFrom: wording((file, quote) => `${quote ? `the removal of "${quote}"` : "a removal"} from ${file}`, (file, quote) => `${before(file)}中被移除的${quote ? `“${quote}”` : "内容"}`),
	quoteIn: wording((quote, place) => `"${quote}" in ${place}`, (quote, place) => `${before(place)}中的“${quote}”`)
};
// src/messages/ways-out.ts
const WAYS_OUT = {
	"way.youCan": wording((way) => `You can ${way}.`, (way) => `你可以${way}。`),
	"way.reload": wording("run `/rules reload`", "运行 `/rules reload`"),
	"way.overrule": wording((reload) => `do it by hand, or turn the rule off or narrow it and ${reload}`, (reload) => `自己动手，也可以关闭这条规则或缩小其范围，再${reload}`),
	"way.forgive": wording((commands) => `release what is owed with ${commands.join(" and ")}`, (commands) => `用 ${commands.join(" 和 ")} 豁免待办事项`),
	"way.approve": wording("ask for the call again and approve it, or do it by hand", "要求再次调用并批准，也可以自己动手"),
	"way.beAsked": wording((otherwise) => `approve the call in a mode that asks, as nobody can be asked in Full access, a subagent or a headless run. Failing that, ${otherwise}`, (otherwise) => `换用会询问的权限模式后批准这次调用：在完全权限（Full access）、子代理或无界面运行中，无法询问任何人。或者${otherwise}`),
	"way.stage": wording("stage the mended file with `git add`, and commit it", "用 `git add` 暂存改正后的文件，再提交")
};
// src/messages/table.ts
const MESSAGES = {
	...COMMON,
	...CARDS,
	...NOTES$1,
	...HOST_ROWS,
	...PROBLEMS,
	...REPLIES,
	...STATUS,
	...VIOLATIONS,
	...WAYS_OUT
};
// src/messages/index.ts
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
// src/client/host.ts
function startedCallOf({ type, data }) {
	if (type === "tool/code-dispatch-start" || type === "tool/ptc-dispatch-start") return data.subCallId;
	return type === "tool/call" ? data.callId : void 0;
}
function failedCallOf({ type, surfaceOp, data }) {
	const isNested = type === "tool/code-dispatch" || type === "tool/ptc-dispatch";
	if (!isNested && (type !== "tool/result" || surfaceOp !== "append")) return void 0;
	const { message } = data;
	const result = isNested ? data : message?.role === "tool" ? message : message?.content?.[0];
	const callId = isNested ? data.subCallId : message?.source?.callId;
	if (!result?.isError || !callId) return void 0;
	return {
		callId,
		error: (result.content ?? []).map(({ text = "" }) => text).join("\n")
	};
}
const ROW_REGISTRIES = {
	conversationEvents: (page) => page.conversationEvents,
	uiConversation: (page) => page.uiConversation.events
};
const useChat = (props, select) => props.useChat ? props.useChat(select) : props.useSession(({ chat }) => select(chat));
// src/client/notifier.ts
var Notifier = class {
	listeners = new Set();
	subscribe = (listener) => {
		this.listeners.add(listener);
		return () => this.listeners.delete(listener);
	};
	announce() {
		for (const listener of this.listeners) listener();
	}
	use(read) {
		return (0, react.useSyncExternalStore)(this.subscribe, read);
	}
};
// src/client/language.ts
const notifier$1 = new Notifier();
let isChinese = false;
function followLocale(locale) {
	function update() {
		isChinese = locale.getLocale().active.startsWith("zh");
		notifier$1.announce();
	}
	update();
	return locale.subscribe(update);
}
const useLanguage = () => notifier$1.use(() => isChinese ? "zh" : "en");
function useWords() {
	const language = useLanguage();
	return (text) => inLanguage(language, text);
}
// src/shared-words.ts
const WITHHELD_FILE = inEnglish(message("withheldFile"));
const fileName = (file) => !file || file === WITHHELD_FILE ? message("withheldFile") : file;
const DSH_CONTROLS = {
	forgive: "/rules forgive",
	reload: message("way.reload"),
	hasRuleTool: true,
	cutsRepliesOff: true,
	hasModeThatAsks: true
};
const wayToOverrule = ({ reload } = DSH_CONTROLS) => message("way.overrule", reload);
function wayOutForUser(outcome, rules, isObligation, controls = DSH_CONTROLS) {
	const forgive = message("way.forgive", rules.map((name) => `\`${controls.forgive} ${name}\``));
	const pastDenial = isObligation ? forgive : wayToOverrule(controls);
	switch (outcome) {
		case "deny": return pastDenial;
		case "nobody-to-ask": return controls.hasModeThatAsks ? message("way.beAsked", pastDenial) : pastDenial;
		case "rejected": return message("way.approve");
		case "hold-staged": return message("way.stage");
		case "hold":
		case "fail": return forgive;
		default: return;
	}
}
const leavesDebt = (outcome, isObligation) => [
	"owe",
	"hold",
	"hold-staged",
	"send-back",
	"left-undone",
	"fail"
].includes(outcome) || isObligation && (outcome === "deny" || outcome === "interrupt");
// src/note-words.ts
const SETTLEMENTS = {
	"put-right": "card.putRight",
	released: "card.released",
	"rule-off": "card.ruleOff"
};
function wordsOfNote(note) {
	switch (note.topic) {
		case "package": return message("note.package", note.folder, note.count);
		case "left-out": return message("note.leftOut", note.count, note.maxBytes, note.names);
		case "denials": return message("note.denials", note.count, message("list", note.rules));
		case "unjudged": {
			const place = `${note.problem.path}:${note.problem.line}`;
			return note.isSetAside ? message("note.setAside", note.rule, place) : message("note.unjudged", note.rule, note.where, place);
		}
		case "rule-file": return message("note.ruleFile", note.effect, fileName(note.file));
		case "exception": return message("note.exception", note.rule, fileName(note.file), note.counts, note.reason);
		case "size": return message("note.size", fileName(note.file));
		case "no-baseline": return message("note.noBaseline", fileName(note.file));
		case "limit": return message("note.limit", note.count, note.maxFiles);
		case "git": return message("note.git", note.reason);
		case "filter": return message("note.filter", note.count);
		case "state": return message(`note.state.${note.trouble}`);
		case "forgiven": return message("note.forgiven");
		case "settled": return message(SETTLEMENTS[note.how]);
	}
}
const isBlock = (text) => text.startsWith("<system-reminder>\n") && text.includes("<agent_rules>");
function effectOfBlock(block) {
	const intro = block.split("\n", 2)[1] ?? "";
	return intro === "The rules in earlier messages no longer apply. None of them apply now." ? "withdraws" : intro.endsWith(" They replace all earlier rules.") ? "replaces" : "gives";
}
// src/read-old-frames.ts
const OPENINGS = [
	[/^The harness stopped/, "interrupt"],
	[/^The harness denied a call/, "deny"],
	[/^The harness denied this call: the file is mended/, "hold-staged"],
	[/^The harness denied this call/, "hold"],
	[/^One of the user's rules makes this call need their approval, and they/, "rejected"],
	[/^One of the user's rules makes this call need their approval/, "nobody-to-ask"],
	[/^The harness reminds/, "remind"],
	[/^The harness compared/, "owe"],
	[/^You are not finished/, "send-back"],
	[/^Your last turn ended/, "left-undone"]
];
const LET_THROUGH = /^The rule (.*), given above, matched again\./;
const END = String.raw`\.(?= (?:It (?:matched|applies|is already)|Make it|Nothing |The call|The file|Put that|There are|Stage |This |A model|A command|You changed|Since then)|$)`;
const LINE = String.raw`(?:, on line (\d+) of the file that it leaves)?`;
const SENTENCES = new RegExp([
	String.raw`It matched \x60([^]*?)\x60 in (your .+?|[^\x60]+?:\d+|a file whose name is withheld)${LINE}${END}`,
	String.raw`(?:It matched in|It applies to|could not be checked against|rule applies to) (.+?)${LINE}(?:; the text is (withheld)|, which (?:was|would) (create|change|delete)[^.]*| and files like it| and you had not seen it[^.]*)?${END}`,
	String.raw`(?:You changed (.+?)|A command of yours set it off)\. (?:Since then )?(.+?(?:has not run|failed|is still running|and has not))\.`
].join("|"), "g");
function placeIn(words, line) {
	const [, prose, tool, file] = /^(?:your|the) (?:(reply|thinking)|(\S+) (?:call on|of|call)(?: (.+))?)$/s.exec(words) ?? [];
	if (prose) return { source: prose === "reply" ? "text" : "thinking" };
	return tool ? {
		tool,
		file,
		line: Number(line) || void 0
	} : { file: words };
}
const LACKS = {
	"has not run": "notRun",
	failed: "runFailed",
	"is still running": "stillRunning"
};
function lackIn(words = "") {
	const [, partners] = /^(.+) has to change with that, and has not$/s.exec(words) ?? [];
	if (partners) return message("notChanged", partners.split(" or "));
	const [, command, state] = /^(.+) (has not run|failed|is still running)$/s.exec(words) ?? [];
	if (!command) return words;
	const name = command === "the required command" ? message("requiredCommand") : command;
	return message(LACKS[state], name);
}
function caughtIn(lead) {
	const [, pattern, parts] = /\. The file has no match of `(.+?)`(?: in its (.+?))?\.(?: |$)/.exec(lead) ?? [];
	const why = pattern && message("noMatchOf", pattern, parts?.split(" or "));
	return Array.from(lead.matchAll(SENTENCES), ([sentence, quote, at, line, place, placeLine, withheld, verb, files, lack]) => {
		if (at !== void 0) return {
			quote,
			...placeIn(at, line)
		};
		if (place === void 0) return {
			file: files,
			lack: lackIn(lack?.replaceAll("`", ""))
		};
		const remark = sentence.startsWith("could not") ? "unjudged" : withheld ?? verb;
		return {
			...placeIn(place, placeLine),
			remark: remark?.replace("change", "modify"),
			why
		};
	});
}
function wordsOfPlace(words) {
	const { source, tool, file = "" } = placeIn(words);
	if (source) return message(source === "text" ? "inReply" : "inThinking");
	if (!tool) return file;
	return file ? message(words.startsWith(`the ${tool} of `) ? "inCallOf" : "inCommandOn", tool, file) : message("inCall", tool);
}
const NOTES = [
	[/^You (created|changed|deleted) the rule file (.+), and the user has been told/, (effect, file) => ({
		topic: "rule-file",
		effect,
		file
	})],
	[/^You added an exception (that does not count )?to (.+?) in (.+), and the user has been told\.\n(?:agents-rules-ignore \2: (.+)\n)?/, (isVoid, rule, file, reason) => ({
		topic: "exception",
		rule,
		file,
		reason,
		counts: !isVoid
	})],
	[/^A condition of the rule (.+?) (?:could not be judged on (.+)|is set aside for this session)\.\n.* \((.+):(\d+)\)$/, (rule, where, path, line) => ({
		topic: "unjudged",
		rule,
		where: where ? wordsOfPlace(where) : "",
		problem: {
			path,
			line: Number(line)
		},
		isSetAside: !where
	})],
	[/\nTurn ended: (\d+) calls were denied by (.+)$/, (count, rules) => ({
		topic: "denials",
		count: Number(count),
		rules: rules.split(", ")
	})],
	[/^A changed file is over 5 MiB, so its text was not judged: (.+)\.\n/, (file) => ({
		topic: "size",
		file
	})],
	[/^Only files that a command names are compared, as git cannot be used: (.+)\.\n/, (reason) => ({
		topic: "git",
		reason
	})]
];
function noteIn(words) {
	for (const [pattern, factsOf] of NOTES) {
		const facts = pattern.test(words) && factsOf(...(pattern.exec(words) ?? []).slice(1));
		if (facts) return {
			topic: facts.topic,
			facts
		};
	}
	return {};
}
function readOldFrame({ reason, rule, text }, summary) {
	if (rule === void 0) {
		const name = reason === void 0 ? LET_THROUGH.exec(text)?.[1] : void 0;
		return name ? {
			outcome: "let-through",
			rule: name,
			caught: caughtIn(text)
		} : {
			outcome: "note",
			caught: [],
			...noteIn(`${text}\n${summary}`)
		};
	}
	return {
		outcome: summary.startsWith("Turn failed") ? "fail" : OPENINGS.find(([opening]) => opening.test(text))?.[1] ?? "given",
		rule,
		caught: caughtIn(text.split("\n\n", 1)[0] ?? "")
	};
}
// src/read-frames.ts
const FRAME = /\s*<(system-\w+)((?: \w+=(?:"[^"]*"|'[^']*'))*)>\n([^]*?)\n<\/\1>/gy;
const ATTRIBUTE = /(\w+)=(?:"([^"]*)"|'([^']*)')/g;
const ESCAPED_TAG = new RegExp(String.raw`&lt;(\s*/\s*(?:${FRAME_TAGS})(?![\w-])\s*)(&gt;)?`, "gi");
const ENTITIES = {
	amp: "&",
	quot: "\"",
	lt: "<",
	gt: ">"
};
const unescapeAttribute = (text) => text.replace(/&(?:#(\d+)|(amp|quot|lt|gt));/g, (_, code, name = "") => code ? String.fromCharCode(Number(code)) : ENTITIES[name] ?? "");
const unescapeText = (text) => text.replace(ESCAPED_TAG, (_, tag, end) => `<${tag}${end ? ">" : ""}`);
function parseJson(json = "") {
	try {
		return json && JSON.parse(json);
	} catch {
		return;
	}
}
const isObject = (value) => typeof value === "object" && value !== null;
function readFrames(message, summary = "") {
	return Array.from(message.matchAll(FRAME), ([, , attributes = "", escaped = ""]) => {
		const { reason, rule, path, outcome, version, caught, more, held, topic, facts } = Object.fromEntries(Array.from(attributes.matchAll(ATTRIBUTE), ([, name = "", plain, json]) => [name, json ?? unescapeAttribute(plain ?? "")]));
		const frame = {
			reason,
			rule,
			path,
			version,
			text: unescapeText(escaped)
		};
		if (outcome === void 0) return {
			...frame,
			...readOldFrame(frame, summary)
		};
		const [places, known] = [parseJson(caught), parseJson(facts)];
		return {
			...frame,
			outcome,
			caught: Array.isArray(places) ? places.filter(isObject) : [],
			more: Number(more) || void 0,
			isPush: held === "push" || void 0,
			topic,
			facts: isObject(known) ? known : void 0
		};
	});
}
const QUOTED_KEY = /\b(sk-|Bearer )[\w*.~+/-]{3,}[\w*=]/g;
const shownError = (error) => error.code === "AUTH" ? message("keyRefused") : error.message.replace(QUOTED_KEY, "$1…");
// src/client/stored-parts.ts
const isWorded = (text) => typeof inLanguage("en", text) === "string" && typeof inLanguage("zh", text) === "string";
const isDrawableLine = (line) => typeof line.depth === "number" && ("code" in line ? line.code.every((row) => typeof row === "string") : line.spans.every((span) => isWorded(isEmphasized(span) ? span.text : span)));
function isDrawable$1(part) {
	if (part.type === "outline") return part.lines.every(isDrawableLine);
	if (part.type === "verbatim") return typeof part.text === "string";
	if (part.type !== "table") return ["text", "heading"].includes(part.type) && isWorded(part.text);
	return part.columns.every(({ title = "" }) => isWorded(title)) && part.rows.every((row) => row.every((cell) => isWorded(isMarked(cell) ? cell.text : cell)));
}
function drawableParts(stored) {
	try {
		const parts = stored;
		return parts.length > 0 && parts.every(isDrawable$1) ? parts : void 0;
	} catch {
		return;
	}
}
// src/client/read-message.ts
const TITLES = {
	interrupt: "card.stopped",
	deny: "card.denied",
	"nobody-to-ask": "card.denied",
	rejected: "card.notApproved",
	approved: "card.approved",
	hold: "card.commitHeld",
	"hold-staged": "card.commitHeld",
	remind: "card.reminded",
	owe: "card.foundOnDisk",
	"send-back": "card.sentBack",
	"left-undone": "card.leftUndone",
	fail: "card.turnFailed",
	"let-through": "card.letThrough",
	given: "card.given",
	note: "card.notice"
};
function noteOn({ tool, remark, failure, lack, why, keptIn }) {
	if (remark === "unjudged") return message("remark.unjudged", failure);
	if (keptIn) return message("remark.keptIn", keptIn);
	if (tool && remark === "delete") return message("remark.wouldDelete");
	return why ?? (remark ? message(`remark.${remark}`) : lack);
}
function fileOf({ source, tool, file, line, moreFiles, lack }) {
	if (!file) return source || tool || lack ? void 0 : fileName();
	return moreFiles ? message("filesAndMore", file, moreFiles) : line ? `${file}:${line}` : fileName(file);
}
const catchOf = (caught) => ({
	quote: caught.quote,
	source: caught.source ? message(caught.source === "text" ? "inReply" : "inThinking") : caught.tool,
	file: fileOf(caught),
	note: noteOn(caught)
});
const catchInGit = ({ quote, file }, isPush) => ({
	quote,
	file: fileName(file?.replace(/:\d+$/, "")),
	note: message(isPush ? "remark.committed" : "remark.staged")
});
function cardOfNote(facts) {
	const note = wordsOfNote(facts);
	if (!note) return void 0;
	const card = {
		title: "card.notice",
		catches: [{ note }],
		facts
	};
	switch (facts.topic) {
		case "forgiven": return {
			...card,
			title: "card.forgiven",
			rule: facts.rules.join(", ")
		};
		case "settled": {
			const { how, rule, path, files } = facts;
			return {
				title: SETTLEMENTS[how],
				rule,
				path,
				catches: files ? [{ file: message("list", files) }] : [],
				facts
			};
		}
		case "state": return {
			...card,
			catches: [...card.catches, { file: facts.place }]
		};
		case "denials": return {
			...card,
			wayOut: message("way.youCan", wayToOverrule())
		};
		default: return card;
	}
}
function cardOfRule({ outcome, reason, path, caught, more, isPush, text }, rule) {
	const isObligation = caught.length > 0 && caught.every(({ lack }) => lack);
	const way = wayOutForUser(outcome, [rule], isObligation);
	const [, ...body] = (text.split(`\n\nYour reply, up to where it was stopped:`, 1)[0] ?? "").split("\n\n");
	const catches = caught.map((one) => outcome === "hold-staged" ? catchInGit(one, isPush) : catchOf(one));
	const files = isObligation || more ? void 0 : caught.map(({ file = "" }) => file);
	return {
		title: isPush ? "card.pushHeld" : TITLES[outcome],
		rule,
		path,
		catches: [...catches, ...more ? [{ note: message("andMore", more) }] : []],
		advice: reason && body.join("\n\n"),
		wayOut: way && message("way.youCan", way),
		debt: leavesDebt(outcome, isObligation) ? { files } : void 0
	};
}
const isDrawable = ({ title, rule = "", catches }) => typeof rule === "string" && isWorded({ id: title }) && catches.every(({ quote = "", source = "", file = "", note = "" }) => typeof quote === "string" && [
	source,
	file,
	note
].every(isWorded));
function cardOf(frame, summary) {
	const { outcome, rule, path, topic, facts, text } = frame;
	try {
		const card = rule === void 0 ? facts && cardOfNote({
			...facts,
			topic
		}) : cardOfRule(frame, rule);
		if (card && isDrawable(card)) return card;
	} catch {}
	return {
		title: Object.hasOwn(TITLES, outcome) ? TITLES[outcome] : "card.notice",
		rule,
		path,
		catches: [{ note: rule === void 0 ? summary : text.split("\n\n", 1)[0] }]
	};
}
function cardsIn(text, summary) {
	if (isBlock(text) || summary === "") return [];
	return readFrames(text, summary).filter((frame) => frame.reason !== "hook" && frame.text !== "That turn ended early, with an error.").map((frame) => cardOf(frame, summary));
}
// src/client/channel.ts
let server;
const connect = (connection) => void (server = connection);
const watchConnection = (listener) => (server?.generation ?? server?.hostDescription)?.subscribe(listener);
async function ask(endpoint, request) {
	const result = await server?.rpc.call(CHANNEL, endpoint, request).catch(() => void 0);
	if (!result) return { failure: message("serverSilent") };
	return result.ok ? result.value : { failure: result.error.message };
}
// src/client/status-store.ts
const SETTLE_MS = 150;
const NOTHING = {};
const known = new Map();
const timers = new Map();
const notifier = new Notifier();
function refreshStatus(sessionId) {
	clearTimeout(timers.get(sessionId));
	const timer = setTimeout(async () => {
		const latest = await ask("status", { sessionId });
		if (timers.get(sessionId) !== timer) return;
		known.set(sessionId, "answer" in latest ? { status: latest.answer } : {
			...known.get(sessionId),
			...latest
		});
		notifier.announce();
	}, SETTLE_MS);
	timers.set(sessionId, timer);
}
const useStatus = (sessionId) => notifier.use(() => known.get(sessionId) ?? NOTHING);
// src/client/story.ts
function settle(card, facts, title) {
	if (facts.topic === "forgiven" && facts.rules.includes(card.rule ?? "")) card.settled = title;
	if (facts.topic === "state" && facts.trouble !== "unwritable") card.settled = "card.released";
	if (facts.topic !== "settled" || facts.path !== card.path) return;
	const [files, gone] = [card.debt?.files, facts.files];
	const left = gone ? files?.filter((file) => !gone.includes(file)) : [];
	card.debt = { files: left };
	card.isPartlyReleased ||= facts.how === "released" && (!left || left.length !== files?.length);
	if (left?.length === 0) card.settled = facts.how === "put-right" && card.isPartlyReleased ? "card.released" : title;
}
const catchesOfFiles = (notes) => [...new Set(notes.map(({ effect }) => effect))].flatMap((effect) => {
	const files = notes.filter((note) => note.effect === effect).map(({ file }) => fileName(file));
	return files.length === 1 ? [{ note: message("note.ruleFile", effect, files[0] ?? "") }] : [{ note: message("note.ruleFiles", effect, files.length) }, { file: message("list", files) }];
});
function storyOf(rows) {
	const [story, advice] = [[], new Map()];
	let open = [];
	let ruleFiles;
	for (const { cards, turn } of rows) {
		const shown = cards.map((card) => ({ ...card }));
		story.push(shown);
		for (const card of shown) {
			const { facts, path } = card;
			if (card.advice) advice.set(path, card.advice);
			else if (!facts && path !== void 0) card.advice = advice.get(path);
			if (facts) for (const earlier of open) settle(earlier, facts, card.title);
			open = [...open.filter(({ settled }) => !settled), ...card.debt ? [card] : []];
			if (facts?.topic !== "rule-file" || shown.length > 1) continue;
			const last = ruleFiles?.turn === turn ? ruleFiles : void 0;
			last?.shown.pop();
			ruleFiles = {
				turn,
				notes: [...last?.notes ?? [], facts],
				shown
			};
			card.catches = catchesOfFiles(ruleFiles.notes);
		}
	}
	return story;
}
// src/client/card.tsx
const SHORT_ADVICE = 280;
const JUST_AFTER = .01;
const TONES = {
	"card.stopped": "stop",
	"card.denied": "stop",
	"card.notApproved": "stop",
	"card.commitHeld": "stop",
	"card.pushHeld": "stop",
	"card.turnFailed": "stop",
	"card.leftUndone": "stop",
	"card.foundOnDisk": "warn",
	"card.sentBack": "warn",
	"card.letThrough": "warn",
	"card.notice": "warn",
	"card.approved": "info",
	"card.reminded": "info",
	"card.given": "info",
	"card.forgiven": "info",
	"card.putRight": "good",
	"card.released": "past",
	"card.ruleOff": "past"
};
function ourText({ type, surfaceOp, data }) {
	if (type !== "user/message" || surfaceOp !== "append") return void 0;
	return data.source?.plugin === "dsh-agents-rules" || data.source?.kind === `plugin:dsh-agents-rules` ? String(data.content?.[0]?.text) : void 0;
}
function cardsOf(event) {
	const text = ourText(event);
	return text === void 0 ? [] : cardsIn(text, String(event.data.source?.summary ?? ""));
}
const CARD_ROWS = {
	kind: "agents-rules",
	target: "chat",
	match: (event) => cardsOf(event).length > 0 ? {
		id: String(event.data.id),
		role: "start"
	} : null,
	start: (_row, { event }) => cardsOf(event),
	update: ({ state }) => state,
	buildViewNode: ({ key, id, state, start }) => state && start ? {
		key,
		id,
		kind: CARD_ROWS.kind,
		target: "chat",
		anchorSeq: start.event.seq + JUST_AFTER,
		location: start.location,
		visibility: "visible",
		groupTree: "turn",
		data: {
			cards: state,
			turn: start.location.turn?.turn
		}
	} : null
};
const stories = new WeakMap();
function cardsByRow({ order, nodes }) {
	const known = stories.get(order);
	if (known) return known;
	const keys = order.filter((key) => nodes.get(key)?.kind === CARD_ROWS.kind);
	const story = storyOf(keys.map((key) => nodes.get(key)?.data));
	const byRow = new Map(keys.map((key, at) => [key, story[at]]));
	stories.set(order, byRow);
	return byRow;
}
const withCode = (text) => text.split(/`([^`\n]+)`/).map((piece, at) => at % 2 ? (0, react_jsx_runtime.jsx)("code", { children: piece }, at) : piece);
function CatchLine({ quote, source = "", file = "", note }) {
	const words = useWords();
	const place = [source, file].map(words).filter(Boolean).join(" · ");
	return (0, react_jsx_runtime.jsxs)("li", { children: [
		quote && (0, react_jsx_runtime.jsx)("code", { children: quote }),
		place && (0, react_jsx_runtime.jsx)("span", {
			className: "ar-place",
			children: place
		}),
		note && (0, react_jsx_runtime.jsx)("span", { children: withCode(words(note)) })
	] });
}
function Advice({ text }) {
	const words = useWords();
	const advice = text.replace(/^(?:\s*(?:#{1,6} .*|.+\n(?:={3,}|-{3,}))\n)+\s*(?=\S)/, "");
	if (advice.length <= SHORT_ADVICE) return (0, react_jsx_runtime.jsx)("p", {
		className: "ar-advice",
		children: withCode(advice)
	});
	const start = advice.replace(/\n\s*\n/g, "\n").slice(0, SHORT_ADVICE).toWellFormed();
	return (0, react_jsx_runtime.jsxs)("details", {
		className: "ar-advice",
		children: [(0, react_jsx_runtime.jsxs)("summary", { children: [(0, react_jsx_runtime.jsx)("span", {
			className: "ar-start",
			children: withCode(start)
		}), (0, react_jsx_runtime.jsx)("span", {
			className: "ar-more",
			children: words(message("card.wholeRule"))
		})] }), withCode(text)]
	});
}
function CardView({ title, rule, path, catches, advice, wayOut, settled }) {
	const words = useWords();
	const [outcome, name] = [words(message(title)), rule ?? words(message("rules"))];
	return (0, react_jsx_runtime.jsxs)("section", {
		className: "ar-card",
		"data-tone": TONES[settled ?? title],
		"data-outcome": title,
		role: "note",
		"aria-label": `${outcome}: ${name}`,
		children: [
			(0, react_jsx_runtime.jsxs)("header", { children: [
				(0, react_jsx_runtime.jsx)("span", {
					className: "ar-outcome",
					"data-tone": settled && "past",
					children: outcome
				}),
				(0, react_jsx_runtime.jsx)("strong", {
					title: path,
					children: name
				}),
				settled && (0, react_jsx_runtime.jsx)("span", {
					className: "ar-outcome",
					children: words(message(settled))
				})
			] }),
			(0, react_jsx_runtime.jsx)("ul", { children: catches.map((one, index) => (0, react_jsx_runtime.jsx)(CatchLine, { ...one }, index)) }),
			advice && (0, react_jsx_runtime.jsx)(Advice, { text: advice }),
			wayOut && !settled && (0, react_jsx_runtime.jsx)("p", {
				className: "ar-advice",
				children: withCode(words(wayOut))
			})
		]
	});
}
function CardRow(props) {
	const { node, sessionId } = props;
	const cards = useChat(props, (chat) => cardsByRow(chat).get(node.key)) ?? node.data.cards;
	const known = new Map(useStatus(sessionId).status?.advice);
	(0, react.useEffect)(() => refreshStatus(sessionId), [sessionId]);
	return (0, react_jsx_runtime.jsx)("div", {
		className: "ar ar-cards",
		children: cards.map((card, at) => (0, react_jsx_runtime.jsx)(CardView, {
			...card,
			advice: card.facts ? void 0 : card.advice ?? known.get(card.rule ?? "")
		}, at))
	});
}
// src/client/cards.css
var cards_default = "/* A card stands in for the host's row of the same message. */\n[data-chat-flow-kind='context']:has(+ [data-chat-flow-kind='agents-rules'] .ar-cards),\n[data-chat-flow-kind='agents-rules']:has(.ar-cards:empty) {\n  display: none;\n}\n\n.ar [data-tone='good'] {\n  --ar-tone: var(--dsw-alias-state-success-primary);\n}\n.ar [data-tone='past'] {\n  --ar-tone: var(--dsw-alias-label-tertiary);\n}\n.ar-card {\n  gap: 4px;\n}\n.ar-card header,\n.ar-card li {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 2px 8px;\n}\n.ar-card ul:empty {\n  display: none;\n}\n.ar-place,\n.ar-advice {\n  color: var(--dsw-alias-label-secondary);\n}\n.ar-advice {\n  white-space: pre-wrap;\n}\n.ar-advice summary {\n  display: block;\n  cursor: pointer;\n}\n.ar-start {\n  display: -webkit-box;\n  overflow: hidden;\n  white-space: pre-line;\n  -webkit-box-orient: vertical;\n  -webkit-line-clamp: 2;\n}\n[open] > summary > .ar-start {\n  display: none;\n}\n.ar-more {\n  color: var(--dsw-alias-state-business-primary);\n}\n";
// src/client/parts.tsx
const MAX_SIDE_BY_SIDE = 4;
const trackOf = ({ isWide }, at) => isWide ? "minmax(16em, 1fr)" : at === 0 ? "minmax(0, 28%)" : "fit-content(18em)";
function Table({ columns, rows }) {
	const words = useWords();
	const shown = [...columns.entries()].filter(([at]) => rows.some((row) => row[at]));
	const hasTitles = columns.some(({ title }) => title);
	const isCrowded = shown.length > MAX_SIDE_BY_SIDE;
	const tracks = shown.flatMap(([, column], at) => isCrowded && column.isWide ? [] : trackOf(column, at));
	if (isCrowded || !shown.some(([, { isWide }]) => isWide)) tracks.push("minmax(0, 1fr)");
	return (0, react_jsx_runtime.jsxs)("table", {
		"data-crowded": isCrowded || void 0,
		style: { gridTemplateColumns: shown.length > 1 ? tracks.join(" ") : "100%" },
		children: [hasTitles && (0, react_jsx_runtime.jsx)("thead", { children: (0, react_jsx_runtime.jsx)("tr", { children: shown.map(([at, { title = "", isWide }]) => (0, react_jsx_runtime.jsx)("th", {
			scope: "col",
			"data-wide": isWide || void 0,
			children: words(title)
		}, at)) }) }), (0, react_jsx_runtime.jsx)("tbody", { children: rows.map((row, index) => (0, react_jsx_runtime.jsx)("tr", { children: shown.map(([at, { title, isWide }]) => {
			const cell = row[at] ?? "";
			const text = words(isMarked(cell) ? cell.text : cell);
			return (0, react_jsx_runtime.jsx)("td", {
				"data-title": title && /^\d[\d-]*$/.test(text) ? words(title) : void 0,
				"data-wide": isWide || void 0,
				"data-bad": isMarked(cell) || void 0,
				children: text
			}, at);
		}) }, index)) })]
	});
}
function OutlineLine({ line }) {
	const words = useWords();
	const style = { marginInlineStart: `${line.depth}em` };
	if ("code" in line) return line.code.length > 0 && (0, react_jsx_runtime.jsx)("pre", {
		style,
		tabIndex: 0,
		children: line.code.join("\n")
	});
	return (0, react_jsx_runtime.jsx)("p", {
		style,
		children: line.spans.map((span, at) => (0, react_jsx_runtime.jsx)("span", {
			"data-emphasis": isEmphasized(span) ? span.emphasis : void 0,
			children: words(isEmphasized(span) ? span.text : span)
		}, at))
	});
}
function Parts({ parts }) {
	const words = useWords();
	return (0, react_jsx_runtime.jsx)("div", {
		className: "ar-reply",
		children: parts.map((part, at) => {
			if (part.type === "table") return part.rows.length > 0 && (0, react_jsx_runtime.jsx)(Table, { ...part }, at);
			if (part.type === "verbatim") return (0, react_jsx_runtime.jsx)("pre", { children: part.text }, at);
			if (part.type === "outline") return (0, react_jsx_runtime.jsx)("div", {
				className: "ar-outline",
				children: part.lines.map((line, index) => (0, react_jsx_runtime.jsx)(OutlineLine, { line }, index))
			}, at);
			const Element = part.type === "heading" ? "h3" : "p";
			return (0, react_jsx_runtime.jsx)(Element, { children: words(part.text) }, at);
		})
	});
}
// src/client/command.tsx
const MAX_WAIT_MS = 1e4;
const fetched = new Map();
function Reply({ commandId, text }) {
	const [parts, setParts] = (0, react.useState)(fetched.get(commandId));
	(0, react.useEffect)(() => {
		if (fetched.has(commandId)) return void 0;
		const timer = setTimeout(() => setParts("none"), MAX_WAIT_MS);
		ask("reply", { commandId }).then((result) => {
			const found = "answer" in result ? drawableParts(result.answer) : void 0;
			if (found) fetched.set(commandId, found);
			clearTimeout(timer);
			return setParts(found ?? "none");
		});
		return () => clearTimeout(timer);
	}, [commandId]);
	if (!parts) return (0, react_jsx_runtime.jsx)("p", { className: "ar-working" });
	return (0, react_jsx_runtime.jsx)(Parts, { parts: parts === "none" ? [{
		type: "verbatim",
		text: text.trimEnd()
	}] : parts });
}
function Working({ commandId, canCancel }) {
	const words = useWords();
	const [note, setNote] = (0, react.useState)(message("working"));
	async function cancel() {
		setNote(message("cancelling"));
		const result = await ask("cancel", { commandId });
		if ("failure" in result) setNote(result.failure);
		else if (!result.answer) setNote(message("noLongerRunning"));
	}
	return (0, react_jsx_runtime.jsxs)("p", {
		className: "ar-working",
		children: [(0, react_jsx_runtime.jsx)("span", {
			"aria-live": "polite",
			children: words(note)
		}), canCancel && (0, react_jsx_runtime.jsx)("button", {
			type: "button",
			onClick: () => void cancel(),
			children: words(message("cancelCommand"))
		})]
	});
}
function CommandRow({ node: { commandId, name, args, outcome }, sessionId }) {
	(0, react.useEffect)(() => refreshStatus(sessionId), [sessionId, outcome]);
	const line = `/${name} ${args?.trim() ?? ""}`.trim();
	return (0, react_jsx_runtime.jsxs)("section", {
		className: "ar ar-command",
		"data-tone": outcome?.kind === "error" ? "stop" : void 0,
		"aria-label": line,
		"aria-busy": !outcome,
		children: [(0, react_jsx_runtime.jsx)("header", { children: line }), outcome ? (0, react_jsx_runtime.jsx)(Reply, {
			commandId,
			text: outcome.text ?? ""
		}, commandId) : (0, react_jsx_runtime.jsx)(Working, {
			commandId,
			canCancel: name === "omfg"
		}, commandId)]
	});
}
function lastCommandBeforeTalk({ order, nodes }) {
	if (order.some((key) => nodes.get(key)?.kind !== "command")) return void 0;
	const command = nodes.get(order.at(-1) ?? "")?.data;
	return command?.name === "rules" || command?.name === "omfg" ? command : void 0;
}
function EarlyCommand(props) {
	const command = useChat(props, lastCommandBeforeTalk);
	const isRunning = props.useSession(({ running }) => running);
	return command && !isRunning && (0, react_jsx_runtime.jsx)("div", {
		className: "ar-early",
		role: "status",
		tabIndex: 0,
		children: (0, react_jsx_runtime.jsx)(CommandRow, {
			node: command,
			sessionId: props.sessionId
		})
	});
}
// src/client/run-command.ts
let commands;
const runCommandsWith = (service) => void (commands = service);
async function runCommand(sessionId, line) {
	const sent = await commands?.execute(sessionId, line, []).catch(() => void 0);
	if (!sent?.ok) return {
		hasFailed: true,
		text: message("panel.notTaken"),
		cause: sent?.error.message
	};
	if (!sent.value) return {
		hasFailed: true,
		text: message("panel.noCommand")
	};
	const { commandId, result } = sent.value;
	const stored = await ask("reply", { commandId });
	const [first] = "answer" in stored && drawableParts(stored.answer) || [];
	return {
		hasFailed: result.kind === "error",
		text: first?.type === "text" ? first.text : result.text?.split("\n")[0] ?? ""
	};
}
// src/client/actions.tsx
function useRunner(sessionId) {
	const [state, setState] = (0, react.useState)({ isBusy: false });
	async function run(args) {
		if (state.isBusy) return;
		setState({ isBusy: true });
		setState({
			isBusy: false,
			ran: await runCommand(sessionId, `/rules ${args}`)
		});
		refreshStatus(sessionId);
	}
	return {
		...state,
		run
	};
}
function ActionButton({ runner, args, text, label, isMain }) {
	const words = useWords();
	return (0, react_jsx_runtime.jsx)("button", {
		type: "button",
		className: "ar-action",
		"aria-label": label && words(label),
		"aria-disabled": runner.isBusy,
		"data-main": isMain,
		onClick: () => void runner.run(args),
		children: words(text)
	});
}
const Reload = ({ runner, changes }) => (0, react_jsx_runtime.jsx)(ActionButton, {
	runner,
	args: `reload ${AS_SHOWN} ${changes.version}`,
	text: message("panel.reload"),
	isMain: true
});
function ActionResult({ ran }) {
	const [words, line] = [useWords(), (0, react.useRef)(null)];
	(0, react.useEffect)(() => line.current?.focus(), [ran]);
	return (0, react_jsx_runtime.jsx)("p", {
		ref: line,
		className: "ar-result",
		role: ran.hasFailed ? "alert" : "status",
		"data-tone": ran.hasFailed ? "stop" : "info",
		title: ran.cause,
		tabIndex: -1,
		children: words(ran.text)
	});
}
// src/client/offer.tsx
const putOff = new Map();
const puttingOff = new Notifier();
function Offered({ sessionId, changes }) {
	const [words, runner] = [useWords(), useRunner(sessionId)];
	const title = words(message("changes.waiting"));
	function dismiss() {
		putOff.set(sessionId, changes.version);
		puttingOff.announce();
	}
	return (0, react_jsx_runtime.jsxs)("section", {
		className: "ar ar-offer",
		"data-tone": changes.errors > 0 ? "stop" : void 0,
		"aria-label": title,
		children: [
			(0, react_jsx_runtime.jsxs)("header", { children: [(0, react_jsx_runtime.jsx)("h3", { children: title }), changes.problems > 0 && (0, react_jsx_runtime.jsx)("span", {
				"data-tone": changes.errors > 0 ? "stop" : "warn",
				children: words(message("problemCount", changes.problems))
			})] }),
			(0, react_jsx_runtime.jsx)("div", {
				tabIndex: 0,
				children: (0, react_jsx_runtime.jsx)(Parts, { parts: changes.parts })
			}),
			runner.ran?.hasFailed && (0, react_jsx_runtime.jsx)(ActionResult, { ran: runner.ran }),
			(0, react_jsx_runtime.jsxs)("footer", { children: [(0, react_jsx_runtime.jsx)("button", {
				type: "button",
				className: "ar-action",
				onClick: dismiss,
				children: words(message("panel.notNow"))
			}), (0, react_jsx_runtime.jsx)(Reload, {
				runner,
				changes
			})] })
		]
	});
}
function Offer({ sessionId, useSession }) {
	const changes = useStatus(sessionId).status?.changes;
	const isRunning = useSession(({ running }) => running);
	const declined = puttingOff.use(() => putOff.get(sessionId));
	if (!changes || isRunning || declined === changes.version) return null;
	return (0, react_jsx_runtime.jsx)(Offered, {
		sessionId,
		changes
	}, sessionId);
}
// src/client/replies.css
var replies_default = ".ar-command > header {\n  color: var(--dsw-alias-label-secondary);\n  font-family: var(--ds-font-family-code, monospace);\n  font-size: 13px;\n}\n.ar-early {\n  flex: none;\n  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 0px));\n  max-width: var(--dsh-composer-card-max-width);\n  max-height: 45vh;\n  margin: 0 auto;\n  overflow-y: auto;\n  border-radius: 10px;\n  background: var(--dsw-alias-bg-base);\n}\n\n.ar-working {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  gap: 12px;\n  min-height: 30px;\n}\n.ar-working button {\n  flex: none;\n  padding: 3px 12px;\n  border: 1px solid var(--ar-line);\n  border-radius: 14px;\n  background: none;\n  color: inherit;\n  font: inherit;\n  cursor: pointer;\n}\n.ar-working button:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n\n.ar-reply {\n  container-type: inline-size;\n}\n.ar-reply p {\n  white-space: pre-wrap;\n}\n.ar-reply h3 {\n  font-size: inherit;\n  font-weight: 600;\n}\n.ar-reply > :is(h3:not(:first-child), table + *) {\n  margin-top: 8px;\n}\n\n.ar-outline {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 2px;\n}\n/* A wrapped excerpt would no longer line up with the marks under it. */\n.ar .ar-outline pre {\n  overflow-x: auto;\n  white-space: pre;\n}\n.ar [data-emphasis='bold'] {\n  font-weight: 600;\n}\n.ar [data-emphasis='dim'] {\n  color: var(--dsw-alias-label-secondary);\n}\n.ar [data-emphasis='yellow'] {\n  color: color-mix(in srgb, var(--dsw-alias-state-warn-primary) 65%, var(--dsw-alias-label-primary));\n}\n.ar [data-emphasis='red'],\n.ar td[data-bad] {\n  color: var(--dsw-alias-state-error-primary);\n}\n\n/* A grid shares out its room evenly until each column has enough, where a table would starve one column. */\n.ar table {\n  display: grid;\n  font-size: 13px;\n}\n.ar :is(thead, tbody, tr) {\n  display: grid;\n  grid-column: 1 / -1;\n  grid-template-columns: subgrid;\n}\n.ar tr {\n  align-items: baseline;\n  padding: 4px 0;\n}\n.ar thead + tbody tr {\n  border-top: 1px solid var(--ar-line);\n}\n.ar :is(th, td) {\n  padding: 0 14px 0 0;\n  text-align: start;\n}\n.ar th {\n  color: var(--dsw-alias-label-secondary);\n  font-size: 12px;\n  font-weight: 400;\n}\n.ar td:first-child:not([data-wide]) {\n  font-weight: 500;\n}\n.ar td[data-wide] {\n  padding: 0;\n  white-space: pre-wrap;\n}\n.ar [data-crowded] td[data-wide] {\n  grid-column: 1 / -1;\n  color: var(--dsw-alias-label-secondary);\n}\n.ar [data-crowded] th[data-wide] {\n  display: none;\n}\n\n/* In a narrow window, a row's cells flow like words. */\n@container (max-width: 520px) {\n  .ar :is(table, tbody) {\n    display: block;\n  }\n  .ar :is(thead, td:empty) {\n    display: none;\n  }\n  .ar tr {\n    display: flex;\n    flex-wrap: wrap;\n  }\n  .ar td {\n    padding-inline-end: 10px;\n  }\n  .ar td:first-child:not([data-wide]) {\n    font-weight: 600;\n  }\n  .ar td:not(:first-child, [data-wide], [data-bad]) {\n    color: var(--dsw-alias-label-secondary);\n  }\n  .ar td[data-wide] {\n    flex-basis: 100%;\n  }\n  .ar td[data-title]::before {\n    content: attr(data-title) ' ';\n  }\n}\n";
// src/client/status.css
var status_default = ".ar-status,\n.ar-panel button {\n  flex: none;\n  border: 0;\n  border-radius: 14px;\n  background: none;\n  color: var(--dsw-alias-label-secondary);\n  font: inherit;\n  font-size: 13px;\n  white-space: nowrap;\n  cursor: pointer;\n}\n.ar-status {\n  display: inline-flex;\n  align-items: center;\n  gap: 4px;\n  height: 28px;\n  padding: 0 6px;\n}\n.ar-status:hover,\n.ar-panel button:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n.ar-status svg {\n  width: 15px;\n  height: 15px;\n  fill: none;\n  stroke: currentColor;\n  stroke-width: 1.3;\n  stroke-linejoin: round;\n}\n/* There is room for the words of only the most pressing count. */\n@media (max-width: 720px) {\n  .ar-status {\n    gap: 2px;\n    padding: 0 2px;\n  }\n  .ar-status > span:not([data-pressing]) {\n    display: none;\n  }\n}\n\n.ar-panel {\n  width: min(820px, 100vw - 16px);\n  max-width: none;\n  max-height: 85vh;\n  margin: auto;\n  padding: 0;\n  border: 1px solid var(--ar-line);\n  border-radius: 16px;\n  background: var(--dsw-alias-bg-layer-2, var(--dsw-alias-bg-base));\n  cursor: auto;\n  white-space: normal;\n}\n.ar-panel[open] {\n  display: flex;\n  flex-direction: column;\n}\n.ar-panel::backdrop {\n  background: rgb(0 0 0 / 40%);\n}\n.ar-panel > header {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  padding: 14px 12px 6px 20px;\n}\n.ar-panel h2 {\n  font-size: 16px;\n  font-weight: 600;\n}\n.ar-panel button {\n  padding: 4px 10px;\n}\n.ar-panel > div {\n  padding: 4px 20px 18px;\n  overflow-y: auto;\n}\n\n.ar-panel > div,\n.ar-panel section,\n.ar-owed ul {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 12px;\n}\n.ar-panel section {\n  gap: 6px;\n}\n.ar-panel section > header,\n.ar-owed li,\n.ar-offer > :is(header, footer) {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  gap: 8px;\n}\n.ar-panel section > header > h3,\n.ar-offer > header > h3 {\n  font-size: inherit;\n  font-weight: 600;\n}\n.ar-owed ul {\n  gap: 6px;\n}\n.ar-owed li {\n  padding-top: 6px;\n  border-top: 1px solid var(--ar-line);\n  font-size: 13px;\n}\n.ar-owed strong {\n  font-weight: 500;\n}\n.ar .ar-action {\n  flex: none;\n  padding: 4px 12px;\n  border: 1px solid var(--ar-line);\n  border-radius: 14px;\n  background: none;\n  color: var(--dsw-alias-label-primary);\n  font: inherit;\n  font-size: 13px;\n  white-space: nowrap;\n  cursor: pointer;\n}\n.ar .ar-action:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n.ar .ar-action[data-main] {\n  border-color: transparent;\n  background: var(--dsw-alias-label-primary);\n  color: var(--dsw-alias-bg-base);\n}\n.ar .ar-action[data-main]:focus-visible {\n  outline-offset: 2px;\n}\n.ar .ar-action[aria-disabled='true'] {\n  opacity: 0.5;\n  cursor: progress;\n}\n.ar .ar-result {\n  padding: 6px 10px;\n  border-radius: 8px;\n  background: color-mix(in srgb, var(--ar-tone) 12%, transparent);\n}\n\n.ar-offer {\n  --ar-tone: var(--dsw-alias-state-business-primary);\n  display: flex;\n  flex: none;\n  flex-direction: column;\n  gap: 6px;\n  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 0px));\n  max-width: var(--dsh-composer-card-max-width);\n  max-height: 45vh;\n  margin: 0 auto;\n  background: var(--dsw-alias-bg-base);\n}\n.ar-offer > [tabindex='0'] {\n  overflow-y: auto;\n}\n.ar-offer > header > span {\n  flex: none;\n}\n.ar-offer > footer {\n  justify-content: flex-end;\n  margin-top: -6px;\n  padding-top: 8px;\n  border-top: 1px solid var(--ar-line);\n}\n";
// src/client/stand-ins/approval.tsx
const COMPOSER = "conversation.composer";
const OUR_QUESTION = inEnglish(message("approvalQuestion", [""]));
function approvalPlace(slots) {
	function select(owner) {
		for (const entry of slots.entries(COMPOSER).filter((one) => one.locale === "conversation" && !one.inject && !one.children)) {
			const waiting = entry.select === select ? null : entry.select?.(owner);
			if (waiting?.kind === "approval" && waiting.payload?.reason?.startsWith(OUR_QUESTION)) return {
				waiting,
				Prompt: entry.component
			};
		}
		return null;
	}
	return {
		select,
		priority: .5,
		locale: "conversation"
	};
}
function Approval({ matched: { waiting, Prompt }, ...props }) {
	const { key, sessionId, payload } = waiting;
	const { reason = "" } = payload;
	const [known, setKnown] = (0, react.useState)({});
	const words = useWords();
	(0, react.useEffect)(() => {
		ask("question", {
			sessionId,
			reason
		}).then((result) => "answer" in result && setKnown((earlier) => ({
			...earlier,
			[key]: result.answer
		})));
	}, [
		key,
		sessionId,
		reason
	]);
	const question = known[key];
	const respond = (answer) => waiting.respond(answer);
	const reworded = question && {
		...waiting,
		respond,
		payload: {
			...payload,
			reason: words(question)
		}
	};
	return (0, react_jsx_runtime.jsx)(Prompt, {
		...props,
		matched: reworded || waiting
	});
}
// src/client/stand-ins/cover.tsx
const BLOCK_ROW = "agents-rules-block";
function Cover({ selector }) {
	const id = (0, react.useId)();
	const conversation = `[data-chat-flow]:has([data-ar-cover="${CSS.escape(id)}"])`;
	return selector ? (0, react_jsx_runtime.jsx)("style", {
		"data-ar-cover": id,
		children: `${conversation} :is(${selector}) { display: none !important }`
	}) : null;
}
const rowSelector = (key) => key && `[data-chat-flow-key="${CSS.escape(key)}"]`;
function neighbourOf({ order, nodes }, key, step, passing) {
	for (let at = order.indexOf(key) + step; at >= 0 && at < order.length; at += step) {
		const near = order[at];
		const node = nodes.get(near);
		if (node && !passing.includes(node.kind)) return {
			key: near,
			kind: node.kind,
			data: node.data
		};
	}
}
function retryBefore(chat, key) {
	const row = neighbourOf(chat, key, -1, ["context", BLOCK_ROW]);
	return row?.kind === "model-retry" && row.data.current?.policyKey?.startsWith("agents-rules:") ? row.key : void 0;
}
function errorBefore(chat, key) {
	const row = neighbourOf(chat, key, -1, [
		"context",
		"agents-rules",
		"turn-tail"
	]);
	return row?.kind === "turn-error" && row.data.message?.startsWith("Turn failed, as a rule is not met") ? row.key : void 0;
}
function CoveringCards(props) {
	const { key, data } = props.node;
	const failsTurn = data.cards.some(({ title }) => title === "card.turnFailed");
	const covered = useChat(props, (chat) => (failsTurn ? errorBefore : retryBefore)(chat, key));
	return (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [(0, react_jsx_runtime.jsx)(CardRow, { ...props }), (0, react_jsx_runtime.jsx)(Cover, { selector: rowSelector(covered) })] });
}
// src/client/stand-ins/read-denial.ts
const PROGRAM_THREW = String.raw`code run failed \(exception\): (?:\w+: )?`;
const FRAMES = String.raw`(?:\s*<system-reminder [^]*?\n</system-reminder>)+`;
const DENIAL = new RegExp(String.raw`^Error: (${PROGRAM_THREW})?${inEnglish(message("callDenied", ""))}.*\n(${FRAMES})([^]*)$`);
const STACK = /^(?:\n {4}at .*)+/;
const HEADLINES = {
	rejected: "callNotApproved",
	"nobody-to-ask": "callUnasked",
	given: "callBeforeRule"
};
function denialIn(tool, result) {
	const [, threw, frames = "", rest = ""] = DENIAL.exec(result) ?? [];
	const read = readFrames(frames);
	const names = read.flatMap(({ rule }) => rule ?? []);
	const isProgram = threw !== void 0;
	if (names.length === 0 || isProgram && tool !== "run_code") return void 0;
	const [, headline = "callDenied"] = Object.entries(HEADLINES).find(([outcome]) => outcome === read[0]?.outcome) ?? [];
	return {
		headline: message(isProgram ? "programEndedByDenial" : headline, message("list", names)),
		frames,
		isProgram,
		rest: (isProgram ? rest.replace(STACK, "") : rest).replace(/^\n+/, "").trimEnd()
	};
}
// src/client/stand-ins/rows.ts
const standInRows = (kind, idOf, rowOf) => ({
	kind,
	target: "chat",
	match(event) {
		const id = idOf(event);
		return id === void 0 ? null : {
			id,
			role: "update"
		};
	},
	start: () => null,
	update: () => null,
	buildViewNode({ key, id, matches }) {
		const row = rowOf(matches);
		if (!row) return null;
		const { data, at, offset, groupTree } = row;
		return {
			key,
			id,
			kind,
			target: "chat",
			visibility: "visible",
			anchorSeq: at.event.seq + offset,
			location: at.location,
			groupTree,
			data
		};
	}
});
// src/client/stand-ins/denied-call.tsx
const DENIED_CALLS = standInRows("agents-rules-call", (event) => startedCallOf(event) ?? failedCallOf(event)?.callId, (matches) => {
	const calls = matches.filter(({ event }) => startedCallOf(event));
	for (const end of matches) {
		const result = failedCallOf(end.event);
		const at = calls.findLast(({ event }) => event.seq < end.event.seq) ?? end;
		const { name: tool, arguments: args } = at.event.data;
		const denial = result && tool && denialIn(tool, result.error);
		if (!denial) continue;
		return {
			data: {
				...denial,
				callId: result.callId,
				tool,
				args,
				isAlone: calls.length < 2
			},
			at,
			offset: -.01
		};
	}
});
function argumentsIn(args) {
	try {
		return Object.entries(typeof args === "string" ? JSON.parse(args) : args).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]);
	} catch {
		return [["", String(args)]];
	}
}
function selectorOf({ callId, isProgram }) {
	const call = `[data-chat-call-id="${CSS.escape(callId)}"]`;
	return isProgram ? `${call} > :not([data-chat-call-id], :has([data-chat-call-id]))` : `${call}, [data-chat-flow-kind="tool-call"]:has(> * > ${call})`;
}
function DeniedCallRow(props) {
	const { node, inspectCall } = props;
	const { callId, tool, args, headline, frames, rest, isProgram, isAlone } = node.data;
	const [words, [isOpen, setOpen]] = [useWords(), (0, react.useState)(false)];
	return (0, react_jsx_runtime.jsxs)("details", {
		className: "ar ar-call",
		"data-tone": "stop",
		onToggle: (event) => setOpen(event.currentTarget.open),
		children: [
			(0, react_jsx_runtime.jsxs)("summary", { children: [
				tool,
				" ",
				(0, react_jsx_runtime.jsx)("span", { children: words(headline) })
			] }),
			isOpen && (0, react_jsx_runtime.jsxs)("div", { children: [
				(0, react_jsx_runtime.jsx)("dl", { children: argumentsIn(args).map(([name, text]) => (0, react_jsx_runtime.jsxs)("div", { children: [(0, react_jsx_runtime.jsx)("dt", { children: name }), (0, react_jsx_runtime.jsx)("dd", { children: (0, react_jsx_runtime.jsx)("pre", {
					tabIndex: 0,
					children: text
				}) })] }, name)) }),
				rest && (0, react_jsx_runtime.jsx)("pre", {
					tabIndex: 0,
					children: rest
				}),
				!isProgram && (0, react_jsx_runtime.jsx)(CardRow, {
					...props,
					node: {
						...node,
						data: { cards: cardsIn(frames, words(headline)) }
					}
				}),
				inspectCall && (0, react_jsx_runtime.jsx)("button", {
					type: "button",
					onClick: () => inspectCall(callId),
					children: words(message("inspectCall"))
				})
			] }),
			isAlone && (0, react_jsx_runtime.jsx)(Cover, { selector: selectorOf(node.data) })
		]
	});
}
// src/client/stand-ins/failed-turn.tsx
const isOurRetry = ({ type, data }) => type === "llm/retry" && !!data.policyKey?.startsWith("agents-rules:");
function errorOf({ type, data }) {
	const error = type === "turn/end" ? data.reason?.error : void 0;
	return typeof error?.message === "string" && !error.message.startsWith("Turn failed, as a rule is not met") ? error : void 0;
}
const FAILED_TURNS = standInRows("agents-rules-failure", (event) => isOurRetry(event) || errorOf(event) ? String(event.data.turn) : void 0, (matches) => {
	const at = matches.find(({ event }) => errorOf(event));
	if (!at || !matches.some(({ event }) => isOurRetry(event))) return void 0;
	return {
		data: errorOf(at.event),
		at,
		offset: .01,
		groupTree: "turn"
	};
});
function noteAfter(chat, key) {
	const row = neighbourOf(chat, key, 1, ["agents-rules", "turn-tail"]);
	if (row?.kind !== "context") return void 0;
	return row.data.content?.[0]?.text?.includes(`>\nThat turn ended early, with an error.\n<`) ? row.key : noteAfter(chat, row.key);
}
function FailedTurn(props) {
	const { key, data: error } = props.node;
	const words = useWords();
	const isShownByHost = useChat(props, (chat) => neighbourOf(chat, key, -1, [])?.kind === "turn-error");
	const note = useChat(props, (chat) => noteAfter(chat, key));
	return (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [!isShownByHost && (0, react_jsx_runtime.jsxs)("div", {
		className: "ar ar-failure",
		"data-tone": "stop",
		role: "status",
		children: [
			(0, react_jsx_runtime.jsx)("strong", { children: words(message("providerFailed")) }),
			error.code && (0, react_jsx_runtime.jsx)("code", { children: error.code }),
			(0, react_jsx_runtime.jsx)("p", { children: words(shownError(error)) })
		]
	}), note && (0, react_jsx_runtime.jsx)(Cover, { selector: rowSelector(note) })] });
}
// src/client/stand-ins/rules-block.tsx
const RULES_BLOCKS = standInRows(BLOCK_ROW, (event) => isBlock(ourText(event) ?? "") ? String(event.data.id) : void 0, ([at]) => at && {
	data: ourText(at.event) ?? "",
	at,
	offset: .01
});
function RulesBlockRow(props) {
	const { key, data: block } = props.node;
	const [language, words] = [useLanguage(), useWords()];
	const hostRow = useChat(props, (chat) => {
		const row = neighbourOf(chat, key, -1, []);
		return row?.kind === "context" && row.data.content?.[0]?.text === block ? row.key : void 0;
	});
	if (language === "en" || !hostRow) return null;
	return (0, react_jsx_runtime.jsxs)("details", {
		className: "ar ar-block",
		children: [
			(0, react_jsx_runtime.jsx)("summary", { children: words(message(`block.${effectOfBlock(block)}`)) }),
			(0, react_jsx_runtime.jsx)("pre", { children: block }),
			(0, react_jsx_runtime.jsx)(Cover, { selector: rowSelector(hostRow) })
		]
	});
}
// src/client/stand-ins/stand-ins.css
var stand_ins_default = "/* Each rule that asks has its own line in the host's prompt. */\n[data-approval-scroll] > :first-child {\n  white-space: pre-line;\n  overflow-wrap: anywhere;\n}\n/* A long question scrolls by itself, so that the command under it stays in sight. */\n[data-approval-scroll] > :first-child:not(:last-child) {\n  flex: none;\n  max-height: calc(var(--dsh-composer-text-max-height) - 80px);\n  overflow-y: auto;\n}\n\n[data-chat-flow-kind='agents-rules-block']:not(:has(.ar-block)) {\n  display: none;\n}\n\n.ar-block summary,\n.ar-call summary {\n  color: var(--dsw-alias-label-secondary);\n  cursor: pointer;\n}\n.ar-call summary span {\n  margin-inline-start: 6px;\n}\n.ar-call summary span,\n.ar-failure strong {\n  color: var(--ar-tone);\n}\n.ar-call > div,\n.ar-call dl {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 6px;\n  margin: 0;\n}\n.ar-call > div {\n  margin: 6px 0 0 16px;\n}\n.ar-call dd {\n  margin: 0;\n}\n.ar-block pre,\n.ar-call pre {\n  max-height: 200px;\n  overflow-y: auto;\n}\n.ar-call dt,\n.ar-call > div > button {\n  color: var(--dsw-alias-label-secondary);\n  font: inherit;\n  font-size: 12.5px;\n}\n.ar-call > div > button {\n  justify-self: start;\n  padding: 2px 10px;\n  border: 1px solid var(--ar-line);\n  border-radius: 12px;\n  background: none;\n  cursor: pointer;\n}\n\n.ar-failure strong {\n  display: inline-block;\n  margin-inline-end: 8px;\n}\n.ar-failure p {\n  white-space: pre-wrap;\n}\n";
// src/client/status-panel.tsx
function Owed({ owed, runner }) {
	const words = useWords();
	return (0, react_jsx_runtime.jsxs)("section", {
		className: "ar-owed",
		"data-tone": "warn",
		children: [(0, react_jsx_runtime.jsxs)("header", { children: [(0, react_jsx_runtime.jsx)("h3", { children: words(message("status.owedHeading")) }), owed.length > 1 && (0, react_jsx_runtime.jsx)(ActionButton, {
			runner,
			args: "forgive",
			text: message("panel.forgiveAll")
		})] }), (0, react_jsx_runtime.jsx)("ul", { children: owed.map(({ rule, undone }) => (0, react_jsx_runtime.jsxs)("li", { children: [(0, react_jsx_runtime.jsxs)("div", { children: [(0, react_jsx_runtime.jsx)("strong", { children: rule }), undone.map((one, at) => (0, react_jsx_runtime.jsx)("p", { children: words(one) }, at))] }), (0, react_jsx_runtime.jsx)(ActionButton, {
			runner,
			args: `forgive ${rule}`,
			text: message("panel.forgive"),
			label: message("panel.forgiveRule", rule)
		})] }, rule)) })]
	});
}
function Standing({ status: { summary, owed, changes, parts }, runner }) {
	const words = useWords();
	return (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
		(0, react_jsx_runtime.jsx)("p", { children: words(summary) }),
		owed.length > 0 && (0, react_jsx_runtime.jsx)(Owed, {
			owed,
			runner
		}),
		changes && (0, react_jsx_runtime.jsxs)("section", {
			"data-tone": changes.errors > 0 ? "stop" : "info",
			children: [(0, react_jsx_runtime.jsxs)("header", { children: [(0, react_jsx_runtime.jsx)("h3", { children: words(message("changes.waiting")) }), (0, react_jsx_runtime.jsx)(Reload, {
				runner,
				changes
			})] }), (0, react_jsx_runtime.jsx)(Parts, { parts: changes.parts })]
		}),
		(0, react_jsx_runtime.jsx)(Parts, { parts })
	] });
}
const keepInside = (event) => event.stopPropagation();
function Panel({ sessionId, onClose }) {
	const [words, dialog] = [useWords(), (0, react.useRef)(null)];
	const [{ status, failure }, runner] = [useStatus(sessionId), useRunner(sessionId)];
	const close = () => dialog.current?.close();
	(0, react.useEffect)(() => dialog.current?.showModal(), []);
	return (0, react_jsx_runtime.jsxs)("dialog", {
		ref: dialog,
		className: "ar ar-panel",
		"aria-label": words(message("rules")),
		onClose,
		onKeyDown: keepInside,
		onMouseDown: keepInside,
		onClick: (event) => {
			keepInside(event);
			if (event.target === dialog.current) close();
		},
		children: [(0, react_jsx_runtime.jsxs)("header", { children: [(0, react_jsx_runtime.jsx)("h2", { children: words(message("rules")) }), (0, react_jsx_runtime.jsx)("button", {
			type: "button",
			onClick: close,
			children: words(message("panel.close"))
		})] }), (0, react_jsx_runtime.jsxs)("div", {
			tabIndex: 0,
			children: [runner.ran && (0, react_jsx_runtime.jsx)(ActionResult, { ran: runner.ran }), failure === void 0 ? status && (0, react_jsx_runtime.jsx)(Standing, {
				status,
				runner
			}) : (0, react_jsx_runtime.jsx)("p", {
				role: "alert",
				children: words(message("status.unreadable", failure))
			})]
		})]
	});
}
// src/client/status.tsx
function countsOf({ active, broken, problems, owed, changes }) {
	const { files = 0, errors = 0 } = changes ?? {};
	const troubles = [
		[
			"status.broken",
			broken,
			"stop"
		],
		[
			"status.errorsOnDisk",
			errors,
			"stop"
		],
		[
			"status.owed",
			owed.length,
			"warn"
		],
		[
			"status.toReload",
			files,
			"info"
		],
		[
			"problemCount",
			broken > 0 ? 0 : problems,
			"warn"
		]
	];
	return [{ text: message("ruleCount", active) }, ...troubles.flatMap(([id, count, tone]) => count > 0 ? {
		text: message(id, count),
		tone
	} : [])];
}
function StatusButton({ sessionId, useSession }) {
	const words = useWords();
	const { status, failure } = useStatus(sessionId);
	const isRunning = useSession(({ running }) => running);
	const [isOpen, setOpen] = (0, react.useState)(false);
	(0, react.useEffect)(() => {
		const refresh = () => refreshStatus(sessionId);
		refresh();
		window.addEventListener("focus", refresh);
		const unwatch = watchConnection(refresh);
		return () => {
			window.removeEventListener("focus", refresh);
			unwatch?.();
		};
	}, [
		sessionId,
		isRunning,
		isOpen
	]);
	if (!status && failure === void 0) return null;
	const counts = status && failure === void 0 ? countsOf(status) : [{
		text: message("status.unknown"),
		tone: "warn"
	}];
	const label = message("clauses", counts.map(({ text }) => text));
	return (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [(0, react_jsx_runtime.jsxs)("button", {
		type: "button",
		className: "ar ar-status",
		"aria-haspopup": "dialog",
		"aria-label": words(message("status.label", label)),
		title: words(failure === void 0 ? label : message("status.unreadable", failure)),
		onClick: () => setOpen(true),
		children: [(0, react_jsx_runtime.jsx)("svg", {
			viewBox: "0 0 16 16",
			"aria-hidden": "true",
			children: (0, react_jsx_runtime.jsx)("path", { d: "m1.5 4 1.5 1.5L5.5 2.8M8 4.2h6.5M1.5 11 3 12.5l2.5-2.7M8 11.2h6.5" })
		}), counts.map(({ text, tone }, at) => (0, react_jsx_runtime.jsx)("span", {
			"data-tone": tone,
			"data-pressing": at === Math.min(1, counts.length - 1) || void 0,
			children: words(text)
		}, at))]
	}), isOpen && (0, react_jsx_runtime.jsx)(Panel, {
		sessionId,
		onClose: () => setOpen(false)
	}, sessionId)] });
}
// src/client/styles.css
var styles_default = "/* Every colour is one of the app's own, so both of its themes work. */\n.ar {\n  --ar-line: var(--dsw-alias-border-l2);\n  --ar-tone: var(--ar-line);\n  box-sizing: border-box;\n  color: var(--dsw-alias-label-primary);\n  font-size: 14px;\n  line-height: 1.5;\n  text-align: start;\n  overflow-wrap: anywhere;\n}\n.ar[data-tone='stop'],\n.ar [data-tone='stop'] {\n  --ar-tone: var(--dsw-alias-state-error-primary);\n}\n.ar [data-tone='warn'] {\n  --ar-tone: var(--dsw-alias-state-warn-primary);\n}\n.ar [data-tone='info'] {\n  --ar-tone: var(--dsw-alias-state-business-primary);\n}\n.ar :is(p, ul, pre, h2, h3) {\n  margin: 0;\n  padding: 0;\n}\n.ar :is(code, pre) {\n  border-radius: 6px;\n  background: color-mix(in srgb, currentColor 7%, transparent);\n  font: 12.5px/1.5 var(--ds-font-family-code, monospace);\n  white-space: pre-wrap;\n}\n.ar code {\n  padding: 1px 6px;\n}\n.ar pre {\n  padding: 8px 10px;\n}\n:is(.ar, .ar-early):focus-visible,\n.ar :focus-visible {\n  outline: 2px solid var(--dsw-alias-state-business-primary);\n  outline-offset: -2px;\n}\n\n.ar-cards,\n.ar-card,\n.ar-command,\n.ar-reply {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 6px;\n}\n/* A box whose edge has the colour of its tone. */\n.ar-card,\n.ar-command,\n.ar-failure,\n.ar-offer,\n.ar-panel section {\n  padding: 10px 14px;\n  border: 1px solid var(--ar-line);\n  border-inline-start: 3px solid var(--ar-tone);\n  border-radius: 10px;\n}\n.ar-outcome,\n.ar-status [data-tone],\n.ar-offer > header > span {\n  padding: 0 7px;\n  border-radius: 10px;\n  background: color-mix(in srgb, var(--ar-tone) 15%, transparent);\n  color: color-mix(in srgb, var(--ar-tone) 65%, var(--dsw-alias-label-primary));\n  font-size: 12.5px;\n  font-weight: 600;\n}\n";
// src/client/index.tsx
function addStyles() {
	const element = document.head.appendChild(document.createElement("style"));
	element.textContent = styles_default + cards_default + replies_default + status_default + stand_ins_default;
	return () => element.remove();
}
function attempt(work) {
	try {
		return work();
	} catch (error) {
		console.warn("dsh-agents-rules:", error);
		return;
	}
}
function apply(root) {
	const given = (services, use) => root.inject(services, (page) => void attempt(() => use(page)));
	function fill({ slots }, name, place, view, then) {
		slots.inject(name, () => {
			const remove = attempt(() => slots.register({
				name,
				...place
			}, view));
			if (remove && then) attempt(then);
			return remove ?? (() => void 0);
		});
	}
	given(["locale"], (page) => page.effect(() => followLocale(page.locale)));
	given(["slots"], (page) => {
		page.effect(addStyles);
		for (const key of ["rules", "omfg"]) fill(page, "conversation.chat.commandview", { key }, CommandRow);
		fill(page, "conversation.input.dock", { id: "agents-rules" }, EarlyCommand);
	});
	given(["slots", "connection"], (page) => {
		connect(page.connection);
		fill(page, "conversation.input.left", { id: "agents-rules" }, StatusButton);
		fill(page, "conversation.input.dock", { id: "agents-rules-offer" }, Offer);
		fill(page, COMPOSER, approvalPlace(page.slots), Approval);
	});
	given(["remote", "remote.commands"], (page) => runCommandsWith(page.remote.commands));
	for (const [service, registryOf] of Object.entries(ROW_REGISTRIES)) given(["slots", service], (page) => {
		const addRows = (rows, view) => fill(page, "conversation.chat.node", { key: rows.kind }, view, () => registryOf(page).register(rows));
		addRows(CARD_ROWS, CoveringCards);
		addRows(DENIED_CALLS, DeniedCallRow);
		addRows(FAILED_TURNS, FailedTurn);
		addRows(RULES_BLOCKS, RulesBlockRow);
	});
}
exports.apply = apply;

return exports } catch (error) { console.warn('dsh-agents-rules:', error); return { apply() {} } } } })