import { NO_HITS, eventAsWritten, eventOnFile, eventsOfCall, isFirstHalf, judgeAll, lineAround, mayHaveException, only, parseArguments, sparedTest, toolNamed, visibleStart } from "./core.js";
import { jsonParser } from "stream-json/core/parser.js";
// src/core/tools/arguments.ts
const PLAIN_TEXT = /^[ !#-[\]-\uD7FF]+$/;
var ArgumentDecoder = class {
	tokenize = jsonParser({
		packStrings: false,
		packNumbers: false,
		streamKeys: false,
		maxDepth: 1e400
	});
	depth = 0;
	key = "";
	over = false;
	inPlainText = false;
	push(piece) {
		const isPlain = PLAIN_TEXT.test(piece);
		if (isPlain && this.inPlainText) return [{
			type: "text",
			text: piece
		}];
		const parts = this.decode(piece);
		this.inPlainText = isPlain && parts[0]?.type === "text" && parts[0].text === piece;
		return parts;
	}
	decode(piece) {
		const parts = [];
		for (const token of this.tokensOf(piece)) if (token.name === "stringChunk") {
			const last = parts.at(-1);
			if (last?.type === "text") last.text += token.value;
			else parts.push({
				type: "text",
				text: token.value
			});
		} else if (token.name === "startString") parts.push({
			type: "open",
			key: this.key,
			nested: this.depth !== 1
		});
		else if (token.name === "endString") parts.push({ type: "close" });
		else if (token.name === "keyValue" && this.depth === 1) this.key = token.value;
		else if (token.name === "startObject" || token.name === "startArray") this.depth++;
		else if ((token.name === "endObject" || token.name === "endArray") && --this.depth === 0) {
			this.over = true;
			parts.push({ type: "complete" });
		}
		return parts;
	}
	tokensOf(piece) {
		try {
			const tokens = this.over ? void 0 : this.tokenize(piece);
			return typeof tokens === "object" ? tokens.values : [];
		} catch {
			this.over = true;
			return [];
		}
	}
};
// src/core/tools/partial-call.ts
const MAX_KNOWN_ARGUMENTS = 32;
const PLACEHOLDER = "\0";
var PartialCall = class {
	tool;
	json = "";
	isComplete = false;
	acts = [];
	decoder = new ArgumentDecoder();
	known = new Map();
	open;
	constructor(tool) {
		this.tool = tool;
	}
	push(piece) {
		this.json += piece;
		const parts = this.decoder.push(piece);
		for (const part of parts) if (part.type === "text") {
			if (this.open) this.open.text += part.text;
		} else if (part.type === "open") {
			const isKept = !part.nested && this.known.size < MAX_KNOWN_ARGUMENTS;
			this.open = isKept ? {
				key: part.key,
				text: ""
			} : void 0;
		} else if (part.type === "complete") this.isComplete = true;
		else if (this.open) {
			this.known.set(this.open.key, this.open.text);
			this.acts = toolNamed(this.tool).acts(Object.fromEntries(this.known)) ?? [];
		}
		return parts;
	}
	actAt({ key, nested }) {
		const args = {
			...Object.fromEntries(this.known),
			[key]: nested ? [PLACEHOLDER] : PLACEHOLDER
		};
		return toolNamed(this.tool).acts(args)?.find(({ text }) => text === PLACEHOLDER);
	}
};
// src/core/judge/early-look.ts
function glance(book, event, wants) {
	return book.forPaths(event).flatMap(({ tester, conditions }) => tester.glance?.(event, conditions) ?? []).map((match) => ({
		...match,
		rule: book.ruleOf(match.condition),
		event
	})).filter(({ rule, condition }) => wants(rule, condition) && !book.deferred.has(rule));
}
function mayBeExcused({ rule, span, event: { exceptions, text = "", before } }) {
	if (!exceptions || !span) return false;
	if (!exceptions.counts(rule, {
		name: rule.name,
		reason: ""
	}, true) && !mayHaveException(before)) return false;
	const { start, end } = lineAround(text, visibleStart(span.start, text.slice(span.start, span.end)));
	return end === text.length || mayHaveException(text.slice(lineAround(text, Math.max(0, start - 1)).start, end));
}
var EarlyLook = class {
	ownText = "";
	held = [];
	book;
	watches;
	halfCharacter = "";
	constructor(book, channel, wants) {
		this.book = book;
		const batches = wants ? only(book.forChannel(channel), (condition) => wants(book.ruleOf(condition), condition)) : [];
		this.watches = batches.flatMap(({ tester, conditions }) => tester.watch?.(conditions) ?? []);
	}
	get text() {
		return this.watches[0] ? this.watches[0].text + this.halfCharacter : this.ownText;
	}
	get hasMatches() {
		return this.held.length > 0;
	}
	push(piece) {
		const { watches, held } = this;
		const count = held.length;
		if (watches.length === 0) this.ownText += piece;
		const ready = this.halfCharacter === "" && !isFirstHalf(piece, piece.length - 1) ? piece : this.withoutHalfCharacter(piece);
		for (let at = 0; at < watches.length; at++) {
			const matches = watches[at]?.push(ready);
			if (matches?.length) held.push(...matches);
		}
		return held.length > count;
	}
	withoutHalfCharacter(piece) {
		const ready = this.halfCharacter + piece;
		this.halfCharacter = isFirstHalf(ready, ready.length - 1) ? ready.slice(-1) : "";
		return this.halfCharacter ? ready.slice(0, -1) : ready;
	}
	close() {
		for (const watch of this.watches) this.held.push(...watch.close(this.halfCharacter));
		this.halfCharacter = "";
	}
	certain(known) {
		if (this.held.length === 0) return NO_HITS;
		const { book } = this;
		const event = {
			...known,
			text: this.text,
			isUnfinished: true
		};
		const isSpared = sparedTest(event);
		const hits = this.held.map((match) => ({
			...match,
			rule: book.ruleOf(match.condition),
			event
		})).filter((hit) => !isSpared(hit) && !mayBeExcused(hit)).filter(({ rule }) => !book.deferred.has(rule) && !book.missOf(rule, event) && this.hadNoMatch(rule, event));
		this.held = this.held.filter((match) => !hits.some(({ condition }) => condition === match.condition));
		return hits;
	}
	async withoutRuledOut(wants) {
		this.close();
		const ruledOut = new Set((await Promise.all(this.watches.map((watch) => watch.ruledOut(this.text)))).flat());
		return (rule, condition) => !ruledOut.has(condition) && wants(rule, condition);
	}
	hadNoMatch(rule, event) {
		const { before } = event;
		if (before === void 0) return true;
		return only(this.book.forEvent(event), (condition) => this.book.ruleOf(condition) === rule).every(({ tester, conditions }) => {
			const watch = tester.watch?.(conditions);
			watch?.close(before);
			return watch?.isClear;
		});
	}
};
// src/core/judge/streams.ts
const SHORT_TEXT = 256;
const MAX_WATCHED_STRINGS = 200;
const MAY_BE_RULE_FILE = /^\s*(?:---|-{0,2}$)/;
var OutputStream = class {
	book;
	wants;
	givenEarly = new Set();
	constructor(book, wants = () => true) {
		this.book = book;
		this.wants = (rule, condition) => !this.givenEarly.has(rule) && wants(rule, condition);
	}
	giveEarly(hits) {
		return hits.filter(({ rule }) => !this.givenEarly.has(rule) && this.givenEarly.add(rule));
	}
};
var TextStream = class extends OutputStream {
	known;
	look;
	state = "new";
	constructor(book, known, wants) {
		super(book, wants);
		this.known = known;
		this.look = new EarlyLook(book, known, (rule, one) => this.wants(rule, one) && !book.missOf(rule, known));
	}
	get events() {
		return [{
			...this.known,
			text: this.look.text,
			isUnfinished: this.state !== "ended"
		}];
	}
	push(piece) {
		if (!this.look.push(piece) && this.state !== "new") return NO_HITS;
		this.state = "streaming";
		return this.giveEarly([...glance(this.book, this.known, this.wants), ...this.look.certain(this.known)]);
	}
	async end() {
		this.state = "ended";
		const wants = await this.look.withoutRuledOut(this.wants);
		return judgeAll(this.book, this.events, () => wants);
	}
};
var CallStream = class extends OutputStream {
	call;
	workspace;
	strings = [];
	open;
	file;
	finished;
	constructor(book, tool, workspace, wants) {
		super(book, wants);
		this.call = new PartialCall(tool);
		this.workspace = workspace;
	}
	get events() {
		return this.finished ?? this.eventsSoFar().map((event) => ({
			...event,
			isUnfinished: true
		}));
	}
	get hasNewFile() {
		return this.call.acts[0]?.path !== this.file?.spelled;
	}
	push(piece) {
		const { acts } = this.call;
		let matched;
		for (const part of this.call.push(piece)) {
			const { open } = this;
			if (part.type === "open") this.begin(part);
			else if (part.type === "text" && open?.look) {
				if (open.look.push(part.text) || open.look.hasMatches && part.text.includes("\n")) (matched ??= []).push(open);
			} else if (part.type === "close" && open?.look) {
				open.look.close();
				open.text = open.look.text;
				if (open.look.hasMatches) (matched ??= []).push(open);
				else if (open.text.length <= SHORT_TEXT) open.look = void 0;
			}
		}
		if (acts !== this.call.acts) return this.review();
		return matched ? this.giveEarly(matched.flatMap((argument) => this.certainIn(argument))) : NO_HITS;
	}
	async lookAtFile() {
		const { workspace } = this;
		const { path: spelled, type } = this.call.acts[0] ?? {};
		if (spelled === void 0) this.file = void 0;
		else {
			const paths = await workspace.pathsOf(spelled);
			this.file = {
				spelled,
				paths,
				state: type === "change" ? await workspace.stateOf(spelled) : void 0
			};
		}
		return this.review();
	}
	async end() {
		const args = parseArguments(this.call.json);
		this.finished = args === void 0 ? this.eventsSoFar() : await eventsOfCall(this.call.tool, args, this.workspace);
		const shortcuts = new Map();
		for (const { text, look } of this.strings) if (look) shortcuts.set(text, await look.withoutRuledOut(this.wants));
		return judgeAll(this.book, this.finished, ({ text }) => shortcuts.get(text) ?? this.wants);
	}
	begin({ key, nested }) {
		const act = this.call.actAt({
			key,
			nested
		});
		const isWatched = !(act?.apply && this.workspace.files) && this.strings.length < MAX_WATCHED_STRINGS;
		this.open = act && {
			key,
			nested,
			text: "",
			look: new EarlyLook(this.book, this.eventOf(act), isWatched ? this.wants : void 0)
		};
		if (this.open) this.strings.push(this.open);
	}
	review() {
		return this.giveEarly([...this.call.acts.flatMap((act) => glance(this.book, this.eventOf(act), this.wants)), ...this.strings.flatMap((argument) => this.certainIn(argument))]);
	}
	certainIn(argument) {
		const act = argument.look?.hasMatches ? this.actOf(argument) : void 0;
		return act && argument.look && this.isSettled(act) ? argument.look.certain(this.eventOf(act)) : NO_HITS;
	}
	isSettled({ type, path, text = "", replaces, apply }) {
		if (type !== "change") return true;
		if (this.workspace.files) return this.file?.state !== void 0 && !this.hasNewFile;
		if (apply) return path !== void 0 && replaces !== void 0;
		return path !== void 0 || !MAY_BE_RULE_FILE.test(text.slice(0, 64));
	}
	actOf(argument) {
		const act = this.call.actAt(argument);
		return act && {
			...act,
			path: this.call.acts[0]?.path,
			text: argument.look?.text ?? argument.text
		};
	}
	eventOf(act) {
		const { file, workspace } = this;
		const known = file?.spelled === act.path ? file : void 0;
		const event = eventAsWritten(this.call.tool, act, known?.paths ?? workspace.pathsAsSpelled(act.path));
		return known?.state && act.type === "change" && !act.apply && !act.deletes ? {
			...eventOnFile(event, act, known.state),
			exceptions: workspace.exceptions
		} : event;
	}
	eventsSoFar() {
		const acts = this.strings.flatMap((argument) => this.actOf(argument) ?? []);
		return (acts.length > 0 ? acts : this.call.acts).map((act) => this.eventOf(act));
	}
};
export { CallStream, PartialCall, TextStream };
