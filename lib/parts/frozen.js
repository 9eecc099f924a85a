import { PLUGIN, Session, WITHDRAWAL, addNew, asArguments, asReplacement, byRule, contains, countDenial, counted, digestOf, expandHome, inEnglish, isFirstHalf, isOneOf, isUserPath, keyOfFile, nodePlatform, parseArguments, printable, projectPath, readState, reasonOf, reasonToGive, summarizeProblems, wordsFor, wordsOfTask } from "./core.js";
import { FrozenRules, gitWithin, localFiles, version } from "./cli.js";
import { AGENT_NAMES } from "./hooked.js";
import { COMMAND, IN_PROJECT } from "./launcher.js";
import { ourHooksIn, settingsFilesOf } from "./settings.js";
const { isAbsolute, join, normalize, relative, resolve, sep } = process.getBuiltinModule("node:path");
const { existsSync, realpathSync } = process.getBuiltinModule("node:fs");
// src/core/hook-driver/own-hooks.ts
const USERS_COMMANDS = [
	"forgive",
	"uninstall",
	"hook"
].map((word) => ({
	run: [[COMMAND, word], [
		"node",
		`*${COMMAND}*`,
		word
	]],
	without: ["--help", "-h"]
}));
const FOR_USER_ONLY = "The call did not run: only the user may run the `forgive`, `uninstall` and `hook` commands of dsh-agents-rules. Meet the rule, or tell the user what is left. The user can run the command in their own terminal.";
const isForUserOnly = ({ footprint }) => footprint.commands.some((command) => isOneOf(USERS_COMMANDS, command));
const digestOfHooks = (text = "") => digestOf(ourHooksIn(text));
function tellOfChange({ session, messenger }, file, how) {
	if (addNew(session.state.turn.said, `hooks in ${file}`)) messenger.tellUser(`The agent ${how} our hooks in ${file}. Check them with the doctor command.`);
}
async function lookAtHooks(scene) {
	const { session, kept, world, settingsFiles } = scene;
	const files = world.filesIn?.(world.root);
	if (!files) return;
	for (const file of settingsFiles) {
		const [known, info] = [kept.settings[file], await files.inspect(file).catch(() => void 0)];
		if (known && known.version === info?.version) continue;
		const hooks = digestOfHooks((await readState(files, file, info)).text);
		kept.settings[file] = {
			version: info?.version,
			hooks
		};
		if (known && known.hooks !== hooks && session.state.work.watches.length > 0) tellOfChange(scene, file, "changed");
	}
}
function fateOf(path, { events, footprint }) {
	const change = events.findLast(({ type, paths }) => type === "change" && paths.includes(path));
	if (change) return { text: change.effect === "delete" ? "" : change.isFragment ? void 0 : change.text };
	return footprint.named.some((named) => path.startsWith(`${named}/`)) && footprint.commands.some(({ name }) => name === "rm" || name === "mv") || footprint.scripts.has(keyOfFile({ path })) ? {} : void 0;
}
async function watchHooksDuring(scene, ruling) {
	await lookAtHooks(scene);
	for (const file of scene.settingsFiles) {
		const [fate, hooks] = [fateOf(projectPath(file, scene.world.root), ruling), scene.kept.settings[file]?.hooks];
		if (fate && digestOfHooks(fate.text) !== hooks) tellOfChange(scene, file, fate.text === void 0 ? "runs a call that may change" : "is about to change");
	}
}
// src/core/hook-driver/call-ends.ts
async function endCall(scene, { id: key, outcome, output, job = key, outputFile, endedJobs = [] }) {
	const { session, kept, lane, messenger, isStateless } = scene;
	const open = lane.calls.find((call) => call.key === key && call.id) ?? lane.calls.find((call) => call.key === key);
	const isJob = !open && kept.jobs.some(({ name }) => name === key);
	if (open) lane.calls.splice(lane.calls.indexOf(open), 1);
	if (isJob) await endJob(scene, key, outcome, output);
	if (!open?.id && !isJob && outcome !== "refused" && !kept.abandoned.includes(key) && !isStateless && addNew(session.state.turn.said, "unchecked call")) messenger.tellUser("A call ran without our answer, as happens when a hook is killed. `scan --changed` shows what it has left.");
	for (const ended of endedJobs) await endJob(scene, ended.job, ended.outcome);
	if (!open?.id) return;
	if (outcome === "running") kept.jobs = [...kept.jobs, {
		name: job,
		id: open.id,
		outputFile,
		willWake: lane === kept.main
	}].slice(-100);
	if (open.mayChangeFiles) await lookAtHooks(scene);
	messenger.tell(await session.after(open.id, outcome, output));
}
async function endJob({ session, kept, messenger }, job, outcome, output) {
	const known = kept.jobs.findLast(({ name }) => name === job);
	if (!known) return;
	known.hasEnded = outcome !== "running";
	messenger.tell(await session.after(known.id, outcome, output));
}
async function abandonCalls({ session, kept, lane, messenger }, isOver = () => true) {
	const over = lane.calls.filter(isOver);
	lane.calls = lane.calls.filter((call) => !over.includes(call));
	kept.abandoned = [...kept.abandoned, ...over.flatMap(({ key, id }) => id ? key : [])].slice(-100);
	for (const { id } of over) if (id) messenger.tell(await session.abandon(id));
}
async function catchUpOnCalls(scene, event) {
	if (!event.recordedEnd) return;
	const current = event.moment === "before" ? event.reply : void 0;
	for (const call of scene.lane.calls.filter(({ id, reply }) => id && reply !== current)) {
		const end = event.recordedEnd(call.key, call.reply);
		if (end && (end.outcome === "refused" || !call.mayOutlive)) await abandonCalls(scene, (other) => other === call);
		else if (end) {
			await endCall(scene, {
				id: call.key,
				outcome: "running"
			});
			if (end.outcome !== "running") await endJob(scene, call.key, end.outcome, end.output);
		}
	}
	for (const { name: job } of event.moment === "stop" ? scene.kept.jobs : []) {
		const end = event.recordedEnd(job);
		if (end) await endJob(scene, job, end.outcome, end.output);
	}
}
async function settleCalls(scene) {
	for (const { key } of scene.lane.calls.filter(({ mayOutlive }) => mayOutlive)) await endCall(scene, {
		id: key,
		outcome: "running"
	});
	await abandonCalls(scene);
}
async function settleJobs(scene, { background }) {
	if (!background || scene.lane !== scene.kept.main) return void 0;
	for (const job of scene.kept.jobs.filter(({ name, hasEnded }) => !hasEnded && !background.jobs.includes(name))) if (job.willWake) job.willWake = false;
	else await endJob(scene, job.name, "ended", job.outputFile && background.readOutput(job.outputFile));
	return background.hasSubagent ? "subagents" : "commands";
}
// src/core/hook-driver/call-starts.ts
const TRIES_WITHOUT_STATE = 3;
async function judgeCall({ session, kept, lane, isStateless }, start) {
	const { tool, args, cwd, program, mayStray, reply } = start;
	if (reply !== void 0 && reply !== lane.reply) session.beginReply();
	lane.reply = reply;
	const call = {
		id: String(++kept.callCount),
		tool,
		args,
		cwd,
		program,
		mayStray,
		isInReply: true
	};
	let ruling = await session.before(call);
	for (let tries = 1; isStateless && ruling.verdict === "deny" && tries < TRIES_WITHOUT_STATE; tries++) {
		session.beginReply();
		ruling = await session.before(call);
	}
	return ruling;
}
function reasonToEndTurn({ agent, session, messenger }) {
	const ending = agent.cannotEndTurn ? void 0 : session.tooManyDenials();
	if (ending) messenger.tell([ending]);
	return ending && messenger.reasonFor(ending);
}
function denial(scene, { mayHideReason }, { cause, notices }) {
	const { messenger } = scene;
	messenger.tell(notices, ({ outcome }) => !mayHideReason && outcome === cause?.outcome && outcome !== "given");
	const endsTurn = reasonToEndTurn(scene);
	const reason = cause ? messenger.reasonFor(cause) : "";
	const brief = notices.some(({ outcome }) => outcome === cause?.outcome) ? reason.replace(/\n[^]*/, "") : reason;
	return {
		decision: {
			verdict: "deny",
			reason: mayHideReason ? brief : messenger.takeAll(reason)
		},
		endsTurn
	};
}
async function startCall(scene, start) {
	const { agent, session, lane, messenger } = scene;
	const { id: key, reply, runsAlone, mayOutlive, replaces } = start;
	await abandonCalls(scene, (call) => call.runsAlone || call.key === replaces);
	lane.sentBack = void 0;
	const [ruling, open] = [await judgeCall(scene, start), { key }];
	lane.calls.push(open);
	messenger.log.push({ type: "judged-call" });
	if (ruling.verdict === "deny") return denial(scene, start, ruling);
	messenger.tell(ruling.notices);
	if (isForUserOnly(ruling)) {
		messenger.tellUser("The agent tried to run a command of ours that only you may run, and was denied.");
		countDenial(session.state, PLUGIN);
		return {
			endsTurn: reasonToEndTurn(scene),
			decision: {
				verdict: "deny",
				reason: FOR_USER_ONLY
			}
		};
	}
	const { cause } = ruling;
	if (cause && !agent.canAsk) return denial(scene, start, session.refuse(ruling, "nobody-to-ask"));
	const mayChangeFiles = ruling.footprint.isOpaque || ruling.events.some(({ type }) => type === "change");
	Object.assign(open, {
		id: ruling.call.id,
		reply,
		runsAlone,
		mayOutlive,
		mayChangeFiles
	});
	if (mayChangeFiles && !scene.isStateless) await watchHooksDuring(scene, ruling);
	messenger.tell(await session.begin(ruling));
	if (!cause) return {};
	messenger.count(cause);
	return { decision: {
		verdict: "ask",
		reason: messenger.reasonFor(cause)
	} };
}
// src/core/hook-driver/kept.ts
const newLane = () => ({
	outbox: [],
	heldBlocks: {},
	calls: []
});
function keptIn(state) {
	const empty = {
		main: newLane(),
		subagents: [],
		callCount: 0,
		jobs: [],
		abandoned: [],
		answered: [],
		told: [],
		settings: {}
	};
	return state.driver ??= empty;
}
// src/core/hook-driver/parts.ts
const LABEL_ROOM = 200;
const MAX_WASTE = 1500;
function partsOf(text, maxLength) {
	if (text.length <= maxLength) return [text];
	const [room, pieces] = [maxLength - LABEL_ROOM, []];
	for (let rest = text; rest !== "";) {
		const lineEnd = rest.lastIndexOf("\n", room - 1) + 1;
		const wholeCharacters = isFirstHalf(rest, room - 1) ? room - 1 : room;
		const end = rest.length > room && lineEnd >= room - MAX_WASTE ? lineEnd : wholeCharacters;
		pieces.push(rest.slice(0, end));
		rest = rest.slice(end);
	}
	return pieces.map((piece, at) => `[Part ${at + 1} of ${pieces.length} of one message about rules. Read the parts in that order.]\n${piece}`);
}
// src/core/hook-driver/messenger.ts
const GAP = "\n\n";
const UNKNOWN_BLOCK = "?";
const lineForUser = (text) => `${PLUGIN}: ${printable(text)}`;
var Messenger = class {
	log = [];
	userLines = new Set();
	lane;
	wording;
	constructor(lane, { agent, controls, rules }) {
		this.lane = lane;
		this.wording = {
			agent,
			controls,
			maxBytes: rules.config.maxBytes
		};
	}
	get forUser() {
		return [...this.userLines].join("\n") || void 0;
	}
	tellUser(line) {
		this.userLines.add(lineForUser(line));
	}
	tell(notices, isInReason) {
		const { maxBytes, controls } = this.wording;
		for (const notice of notices.filter(({ outcome }) => outcome !== "approved")) {
			const { text, log } = wordsFor(notice, maxBytes, controls);
			if (text !== void 0 && !isInReason?.(notice)) this.lane.outbox.push(text);
			if (log) this.tellUser(log);
			this.count(notice);
		}
	}
	count(notice) {
		const { outcome, isRepeat } = notice;
		if (isRepeat || !("violations" in notice) || outcome === "approved") return;
		for (const { name, path } of byRule(notice.violations).keys()) this.log.push({
			type: "firing",
			outcome,
			rule: name,
			path
		});
	}
	reasonFor(cause) {
		return reasonToGive(cause, this.wording.maxBytes, this.wording.controls);
	}
	takeAll(...first) {
		return [...first, ...this.lane.outbox.splice(0)].join(GAP);
	}
	takeContext({ takesContext }) {
		const [{ outbox }, { maxContext }] = [this.lane, this.wording.agent];
		if (takesContext === "no" || outbox.length === 0) return void 0;
		if (takesContext === "last") return this.takeAll();
		outbox.splice(0, 1e400, ...outbox.flatMap((text) => partsOf(text, maxContext)));
		let room = maxContext + 2;
		const fitting = outbox.filter((text) => (room -= text.length + 2) >= 0);
		return outbox.splice(0, fitting.length).join(GAP);
	}
	forOneRequest(block) {
		return [block ?? [], this.lane.outbox].flat().join(GAP) || void 0;
	}
	noteStart(context, hook) {
		const { lane } = this;
		if (context === "fresh") delete lane.heldBlocks[hook];
		else lane.heldBlocks[hook] ??= UNKNOWN_BLOCK;
		if (hook === 1) lane.hasBlock = false;
	}
	takeBlockPart(block, hook) {
		const { maxContext, startHooks } = this.wording.agent;
		return partsOf(this.blockDue(block, hook) ?? "", maxContext).slice(hook - 1, hook < startHooks ? hook : void 0).join(GAP) || void 0;
	}
	queueBlock(block) {
		const text = this.blockDue(block, 1);
		if (text !== void 0) this.lane.outbox.unshift(text);
	}
	blockDue(block, hook) {
		const { lane } = this;
		const [held, current] = [lane.heldBlocks[hook], block === void 0 ? "" : digestOf(block)];
		lane.heldBlocks[hook] = current;
		if (hook === 1) lane.hasBlock = true;
		if (held === current) return void 0;
		if (block === void 0) return held && held !== UNKNOWN_BLOCK ? WITHDRAWAL : void 0;
		return held ? asReplacement(block) : block;
	}
};
// src/core/hook-driver/turns.ts
const MAX_SEND_BACKS_IN_A_ROW = 8;
function tellOfRules({ agent, session, kept, messenger }) {
	const { rules } = session.rules;
	const fresh = rules.filter(({ unjudged, path }) => unjudged && addNew(kept.told, `unjudged ${path}`));
	const names = fresh.map(({ name, unjudged }) => `${name} (${unjudged?.because})`);
	if (fresh.length > 0) messenger.tellUser(`${agent.title} cannot be held to all of ${counted(fresh.length, "rule")}, as hooks judge no question, when or thinking: ${names.join(", ")}`);
	const problems = addNew(kept.told, "problems") ? session.rules.problems : [];
	if (problems.length > 0) messenger.tellUser(summarizeProblems(problems));
}
async function abandonAllCalls(scene) {
	const { main, subagents } = scene.kept;
	const lanes = [main, ...subagents.map(([, own]) => own)];
	let unjudged = 0;
	for (const { id } of lanes.flatMap(({ calls }) => calls)) if (id) unjudged = Math.max(unjudged, await scene.session.countUnnamedChanges(id));
	if (unjudged > 0) scene.messenger.tellUser(`Not judged, as the changes may be yours: ${counted(unjudged, "file")} that changed since a call was cut off. \`scan --changed\` shows what they hold.`);
	for (const lane of lanes) await abandonCalls({
		...scene,
		lane
	});
}
async function resume(scene) {
	const { session, kept, messenger } = scene;
	await abandonAllCalls(scene);
	messenger.tell(await session.restart());
	Object.assign(kept, {
		turn: void 0,
		jobs: [],
		told: kept.told.filter((topic) => topic !== "problems")
	});
}
async function beginTurn(scene, { text, turn }) {
	const { session, kept, lane } = scene;
	if (lane.sentBack && text.includes(lane.sentBack.reason)) return session.beginReply();
	if (lane === kept.main) {
		if (turn !== void 0 && turn === kept.turn?.id) return void 0;
		if (kept.turn && !kept.turn.isWaiting) {
			await abandonAllCalls(scene);
			session.endTurn();
		}
		kept.turn = { id: turn };
	}
	lane.sentBack = void 0;
	return session.beginTurn();
}
async function wake(scene, { job, outcome, output, turn }) {
	const { kept, lane } = scene;
	if (lane === kept.main && (turn !== void 0 || !kept.turn)) await beginTurn(scene, {
		moment: "prompt",
		text: "",
		turn
	});
	await endJob(scene, job, outcome, output);
}
async function beginReply(scene, { opening, endsSubagents }) {
	const { session, kept, lane } = scene;
	await abandonCalls(scene, ({ mayOutlive }) => !mayOutlive);
	if (endsSubagents) for (const [, own] of kept.subagents.splice(0)) await abandonCalls({
		...scene,
		lane: own
	});
	const isCompacted = lane.opening !== void 0 && lane.opening !== opening;
	lane.opening = opening;
	session.beginReply(isCompacted ? [] : void 0);
}
async function stop(scene, event) {
	const { session, kept, lane, messenger, isStateless } = scene;
	await settleCalls(scene);
	const [{ lastReply }, awaited] = [event, await settleJobs(scene, event)];
	const prose = await session.prose({ text: lastReply });
	messenger.tell(prose.notices);
	const ruling = prose.cause ? {
		...prose,
		notices: []
	} : await session.finish(lastReply, awaited);
	const { verdict, cause, notices } = ruling;
	messenger.tell(notices);
	const times = (lane.sentBack?.times ?? 0) + 1;
	if (cause && verdict !== "fail") {
		if (times <= MAX_SEND_BACKS_IN_A_ROW && !isStateless) {
			messenger.tell([cause]);
			const reason = messenger.takeAll();
			lane.sentBack = {
				times,
				reason: reason.trim()
			};
			return { decision: {
				verdict: "send-back",
				reason
			} };
		}
		messenger.tell([{
			outcome: "left-undone",
			violations: ruling.violations
		}]);
	}
	lane.sentBack = void 0;
	if (verdict === "wait") {
		const names = [...byRule(ruling.violations).keys()].map(({ name }) => name);
		messenger.tellUser(`Not met yet, and judged again when the work in the background ends: ${names.join(", ")}`);
		kept.turn = { isWaiting: true };
		return {};
	}
	if (lane === kept.main) kept.turn = void 0;
	session.endTurn();
	return {};
}
// src/core/hook-driver/index.ts
async function answerIn(scene, { event, hook }, block) {
	const { agent, session, kept, lane, messenger, isStateless } = scene;
	if (event.moment === "start") {
		messenger.noteStart(event.context, hook);
		if (hook === 1 && event.context === "fresh") session.beginReply([]);
		if (hook === 1 && event.context === "resumed" && lane === kept.main) await resume(scene);
		const context = event.takesContext === "no" ? void 0 : messenger.takeBlockPart(block(), hook);
		return context === void 0 || event.inherits?.(context) ? {} : { context };
	}
	if (!lane.hasBlock && !isStateless && !agent.editsRequests) messenger.queueBlock(block());
	await catchUpOnCalls(scene, event);
	let answer = {};
	if (event.moment === "before") answer = await startCall(scene, event);
	else if (event.moment === "stop") answer = await stop(scene, event);
	else if (event.moment === "after") await endCall(scene, event);
	else if (event.moment === "job-end") await wake(scene, event);
	else if (event.moment === "prompt") await beginTurn(scene, event);
	else {
		await beginReply(scene, event);
		if (agent.editsRequests) return { context: messenger.forOneRequest(block()) };
	}
	return {
		...answer,
		context: messenger.takeContext(event)
	};
}
const earlierAnswerTo = ({ answered }, { event, digest, time }) => answered.findLast((one) => one.digest === digest && (event.isUnique || time < one.time));
async function answerEvent(setting, delivery) {
	const [{ rules }, { event, hook, digest }] = [setting, delivery];
	const faults = [];
	const world = {
		...setting.world,
		isForgetful: !setting.world.store,
		fault: (task, error) => void faults.push(`A fault of ours: could not ${inEnglish(wordsOfTask(task))} (${reasonOf(error)}).`)
	};
	const main = new Session(rules, world);
	const loaded = await main.load({ hasWorked: event.moment === "start" && event.context === "resumed" });
	const kept = keptIn(main.state);
	const earlier = earlierAnswerTo(kept, delivery);
	if (earlier) return {
		answer: { decision: earlier.decision },
		log: []
	};
	const { id, preset } = event.subagent ?? {};
	if (id !== void 0 && !kept.subagents.some(([other]) => other === id)) kept.subagents.push([id, newLane()]);
	const lane = kept.subagents.find(([other]) => other === id)?.[1] ?? kept.main;
	const names = id === void 0 ? ["main"] : ["sub", ...preset ? [preset] : []];
	const state = lane.state && {
		...lane.state,
		work: main.state.work
	};
	const session = lane === kept.main ? main : new Session(rules, world, {
		state,
		agent: names,
		parent: main
	});
	const messenger = new Messenger(lane, setting);
	const scene = {
		...setting,
		session,
		kept,
		lane,
		messenger,
		isStateless: !world.store
	};
	messenger.tell(loaded);
	const answer = await answerIn(scene, delivery, () => rules.forAgent(names).block.text);
	if (hook === 1 && (world.store || event.moment === "start")) tellOfRules(scene);
	for (const fault of faults) messenger.tellUser(fault);
	const { work: _shared, ...own } = session.state;
	if (session !== main) lane.state = own;
	const decision = event.moment === "before" ? answer.decision : void 0;
	kept.answered = [...kept.answered.slice(-47), {
		digest,
		time: Date.now(),
		decision
	}];
	if (world.store && !main.save()) throw new Error(`its state cannot be stored in ${world.store.place}`);
	return {
		answer: {
			...answer,
			forUser: messenger.forUser
		},
		log: messenger.log
	};
}
async function forgiveIn(setting, name) {
	const { rules, world } = setting;
	const session = new Session(rules, world);
	await session.load();
	const notices = await session.forgive(name);
	if (notices.length === 0) return [];
	new Messenger(keptIn(session.state).main, setting).tell(notices);
	if (!session.save()) throw new Error(`a session's state cannot be stored in ${world.store?.place}`);
	return notices.flatMap((notice) => notice.outcome === "note" && notice.topic === "forgiven" ? notice.rules : []);
}
// src/cli/hook/frozen.ts
const RULES_FILE = "rules.json";
const GIT_TIME_LIMIT_MS = 1e4;
async function readRules(options) {
	const { openProject, readSnapshot } = await import("./project.js");
	const project = await openProject(options);
	return {
		version,
		config: project.config,
		snapshot: await readSnapshot(project, { isAtStart: true }),
		packages: []
	};
}
function storedRules(store) {
	const stored = store.list().includes(RULES_FILE) ? parseArguments(store.read(RULES_FILE)) : void 0;
	return asArguments(stored).version === version ? stored : void 0;
}
const storeRules = (store, rules) => store.write(RULES_FILE, JSON.stringify(rules));
function sentByAgentTest({ ownRuleFolders }, root, home) {
	const realFolders = ownRuleFolders.map((folder) => isUserPath(folder) ? expandHome(folder, home) : join(root, folder)).filter((folder) => existsSync(folder)).map((folder) => realpathSync.native(folder));
	return ({ path, file }) => file !== void 0 && path.endsWith(".md") && (ownRuleFolders.some((folder) => path.startsWith(`${folder}/`)) || realFolders.some((folder) => contains(folder, file)));
}
function ourCommand(root) {
	const fromRoot = relative(root, resolve(process.argv[1] ?? ""));
	return !isAbsolute(fromRoot) && fromRoot.startsWith(`node_modules${sep}`) ? normalize(IN_PROJECT) : COMMAND;
}
function settingOf(agent, { config, snapshot, packages }, store) {
	const [{ root }, { realRoot }, platform] = [
		snapshot.place,
		snapshot,
		nodePlatform()
	];
	platform.inHooks = { isSentByAgent: sentByAgentTest(agent, root, platform.home) };
	const filesIn = (cwd) => localFiles(cwd, realRoot);
	return {
		agent,
		rules: new FrozenRules(snapshot, config, platform, () => filesIn(root), packages),
		world: {
			root,
			filesIn,
			git: gitWithin(GIT_TIME_LIMIT_MS),
			store
		},
		settingsFiles: AGENT_NAMES.flatMap((name) => settingsFilesOf(name, {
			root,
			home: platform.home,
			env: process.env
		})),
		controls: {
			forgive: `${ourCommand(root)} forgive`,
			reload: "then quit and resume the session",
			hasRuleTool: false,
			cutsRepliesOff: false
		}
	};
}
export { answerEvent, forgiveIn, lineForUser, readRules, settingOf, storeRules, storedRules };
