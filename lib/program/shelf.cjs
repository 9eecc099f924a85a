const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_core = require("./core.cjs");
let node_path = require("node:path");
// src/core/coverage/passages.ts
const MAX_SECONDS = 5;
const COMMENT = /<!--[^]*?(?:-->|$)/g;
const TAGS_AT_LINE_ENDS = /^[ \t]*(?:<\/?[a-z][^<>]*>)+|<\/[a-z][^<>]*>[ \t]*$/gim;
const ONLY_IMPORTS = /^(?:@\S+\s*)+$/;
const WRAP_IN_CJK = /(?<=[\u3000-\u9FFF\uFF00-\uFFEF])\n(?=[\u3000-\u9FFF\uFF00-\uFFEF])/g;
const lineBreaksOf = (text) => text.replace(/[^\n]/g, "");
const sourceOf = ({ position }, markdown) => markdown.slice(position?.start.offset, position?.end.offset);
function plainText(node, markdown) {
	if (node.type === "inlineCode") return `\`${node.value}\``;
	if (node.type === "break") return "\n";
	if (node.type === "html") return node.value.replace(COMMENT, "").replace(/^<br\s*\/?>$/i, "\n");
	if (node.type === "text") return node.value.replace(/\*\*([^\s*/.][^*]*)\*\*/g, "$1");
	if (!("children" in node)) return "value" in node ? node.value : "";
	const inner = node.children.map((child) => plainText(child, markdown)).join(node.type === "tableRow" ? " | " : "");
	return (/^[./].*[./]$/s.test(inner) || markdown.startsWith("_.py", (node.position?.end.offset ?? 1) - 1)) && /emphasis|strong/.test(node.type) ? sourceOf(node, markdown) : inner;
}
async function passagesOf(fileText) {
	const [{ fromMarkdown }, { gfmTable }, { gfmTableFromMarkdown }] = await Promise.all([
		Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("mdast-util-from-markdown"), 1)),
		Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("micromark-extension-gfm-table"), 1)),
		Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("mdast-util-gfm-table"), 1))
	]);
	const passages = [];
	function read(markdown, firstLine, disabled = []) {
		const lineOf = ({ position }) => firstLine + (position?.start.line ?? 1) - 1;
		function visit(node, parent, item) {
			if (node.type === "html") return read(node.value.replace(COMMENT, lineBreaksOf).replace(TAGS_AT_LINE_ENDS, lineBreaksOf), lineOf(node), ["htmlFlow", "codeIndented"]);
			if (!/^(?:paragraph|tableRow|heading|code)$/.test(node.type)) {
				const own = node.type === "listItem" ? {
					line: lineOf(node),
					text: ""
				} : void 0;
				for (const child of "children" in node ? node.children : []) visit(child, node, own);
				return;
			}
			const text = plainText(node, markdown).replace(WRAP_IN_CJK, "").replace(/\s+/g, " ").trim();
			const instruction = (node.type === "paragraph" || parent?.type === "table" && parent.children[0] !== node) && /[\p{L}\p{N}]/u.test(text) && !ONLY_IMPORTS.test(text) ? item ?? {
				line: lineOf(node),
				text: ""
			} : void 0;
			if (instruction) instruction.text = `${instruction.text} ${text}`.trim();
			passages.push({
				text,
				source: sourceOf(node, markdown).replace(COMMENT, ""),
				instruction
			});
		}
		const extensions = [gfmTable(), { disable: { null: disabled } }];
		visit(fromMarkdown(markdown, {
			extensions,
			mdastExtensions: [gfmTableFromMarkdown()]
		}));
	}
	const { body } = require_core.splitHeader(fileText);
	return require_core.withinTime(5 * 1e3, () => {
		read(body.text, body.line);
		return passages;
	});
}
// src/core/coverage/document.ts
const TOKEN = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]+|[^\s`|\p{Cf}\uFE0F]/gu;
const MARKERS = /(?<!\S)(?:[-*+>]|#+|[|:-]{3,})(?=\s)/g;
const LIST_NUMBERS = /(?<!\S)\d\d?[.)](?=\s)/g;
const tokensOf = (text) => text.normalize("NFKC").toLowerCase().replace(/[\u2018\u2019\u201C\u201D"]/g, "'").replace(/[\u2010\u2013\u2014]/g, "-").match(TOKEN) ?? [];
const keyOf = (text) => tokensOf(text).map((token) => ` ${token}`).join("");
const quotedKeyOf = (text) => keyOf(text).replace(/(?<! [.,;:!\u3002])(?: [.,;:!\u3002])+$/, "");
const wordsOf = (text) => tokensOf(text).filter((token) => /[\p{L}\p{N}]/u.test(token));
function indexOf(passages, read) {
	const keys = passages.map((passage) => keyOf(read(passage)));
	return {
		key: `${keys.join("")} `,
		owners: passages.flatMap((one, at) => Array(keys[at]?.length ?? 0).fill(one))
	};
}
var Document = class {
	path;
	instructions;
	isQuotable;
	indexes;
	constructor(path, passages, isQuotable) {
		this.path = path;
		this.isQuotable = isQuotable;
		this.instructions = instructionsIn(passages);
		this.indexes = [
			indexOf(passages, ({ text }) => text),
			indexOf(passages, ({ source }) => source),
			indexOf(passages, ({ text, instruction }) => instruction ? text.replace(MARKERS, "") : "")
		];
	}
	async placesOf(says) {
		const unmarked = says.replace(MARKERS, "");
		for (const reading of new Set([
			says,
			unmarked,
			unmarked.replace(LIST_NUMBERS, "")
		])) {
			const asMarkdown = (await passagesOf(reading) ?? []).map(({ text }) => text).join(" ");
			const places = this.find(quotedKeyOf(reading)) ?? this.find(quotedKeyOf(asMarkdown));
			if (places) return places;
		}
		return [];
	}
	find(wanted) {
		const index = this.indexes.find(({ key }) => key.includes(`${wanted} `));
		if (!index || wanted === "") return void 0;
		const { key, owners } = index;
		const places = [];
		for (let at = key.indexOf(`${wanted} `); at >= 0; at = key.indexOf(`${wanted} `, at + wanted.length)) places.push(instructionsIn(owners.slice(at, at + wanted.length)));
		return places;
	}
	nearestTo(says) {
		const wanted = new Set(wordsOf(says));
		const [best] = this.instructions.map((instruction) => ({
			instruction,
			shared: new Set(wordsOf(instruction.text).filter((word) => wanted.has(word))).size
		})).sort((a, b) => b.shared - a.shared || a.instruction.text.length - b.instruction.text.length);
		return best && best.shared > wanted.size / 2 ? best.instruction : void 0;
	}
};
const instructionsIn = (passages) => [...new Set(passages.flatMap(({ instruction }) => instruction ?? []))];
function meantBy(says, places) {
	const isClear = new Set(places.flatMap(([first]) => first ?? [])).size <= (wordsOf(says).length < 4 ? 1 : 3);
	const isWhole = ({ text }) => wordsOf(text).join() === wordsOf(says).join();
	return [...new Set(places.flat())].filter((instruction) => isClear || isWhole(instruction));
}
// src/core/coverage/claims.ts
async function quotedIn(shelf, path, says) {
	const document = await shelf.open(path).catch(require_core.failureFrom);
	if (document && "id" in document) return require_core.message("claimedFileUnreadable", path, document);
	if (!document) return void 0;
	const quotation = require_core.clip(says.replace(/\s+/g, " "), 80);
	const places = await document.placesOf(says);
	if (places.length === 0) {
		const nearest = document.isQuotable && require_core.RULE_EXTENSION.test(document.path) ? document.nearestTo(says) : void 0;
		const hint = nearest ? [require_core.message("nearestInstruction", nearest.line, require_core.clip(nearest.text, 200))] : [];
		return require_core.message("sentences", [
			require_core.message("noLongerSays", path, quotation),
			...hint,
			require_core.message("quoteAnew")
		]);
	}
	const [meant, count] = [meantBy(says, places), new Set(places.flat()).size];
	return meant.length > 0 || count === 0 ? meant : require_core.message("quotationIsAmbiguous", quotation, count, path);
}
async function quotedBy({ file, says }, { inPackage }, shelf) {
	const path = file.replaceAll("\\", "/");
	const own = inPackage && await quotedIn(shelf, `${inPackage.folder}/${path}`, says);
	if (Array.isArray(own)) return own;
	const fromRoot = await quotedIn(shelf, path, says);
	if (Array.isArray(fromRoot)) return fromRoot;
	return own ?? fromRoot ?? require_core.message("claimedFileMissing", file);
}
async function followClaims({ rules, snapshot }, shelf) {
	const claimants = new Map();
	const untraced = new Set();
	const problems = [];
	async function follow(rule, claims, report) {
		for (const claim of claims) {
			const quoted = await quotedBy(claim, rule, shelf);
			if (Array.isArray(quoted)) for (const instruction of quoted) require_core.addTo(claimants, instruction, rule);
			else {
				untraced.add(claim);
				report?.("warning", claim.line, quoted);
			}
		}
	}
	for (const rule of rules) await follow(rule, rule.enforces ?? [], rule.origin === "global" ? void 0 : require_core.reportTo(problems, rule.path));
	const report = require_core.reportTo(problems, require_core.SETTINGS_FILE);
	for (const { name, claims, line } of snapshot.settings.enforces ?? []) {
		const rule = rules.find((one) => one.name === name);
		if (rule) await follow(rule, claims, report);
		else report("warning", line, require_core.message("claimNamesNoRule", name));
	}
	return {
		claimants,
		untraced,
		problems
	};
}
// src/core/coverage/shelf.ts
const MAX_BYTES = 262144;
const LINK_AS_TEXT = /^(?!@)[\w./-]+\.md$/i;
var Shelf = class {
	files;
	realRoot;
	book;
	documents = new Map();
	constructor(files, { snapshot, book }) {
		this.files = files;
		this.realRoot = snapshot.realRoot;
		this.book = book;
	}
	async open(path, mayBeLink = true) {
		const entry = await this.files.follow((0, node_path.resolve)(this.realRoot, path));
		if (!require_core.contains(this.realRoot, entry?.realPath ?? (0, node_path.resolve)(this.realRoot, path))) throw new require_core.WordedError(require_core.message("documentLeadsOut"));
		if (!entry) return void 0;
		if (entry.type !== "file") throw new require_core.WordedError(require_core.message("documentIsNoFile"));
		if ((entry.size ?? 0) > MAX_BYTES) throw new require_core.WordedError(require_core.message("documentTooLarge", require_core.sizeText(MAX_BYTES)));
		const text = require_core.sourceIfText(await entry.read(MAX_BYTES));
		if (text === void 0) throw new require_core.WordedError(require_core.message("documentHoldsNul"));
		const folder = (0, node_path.dirname)(entry.realPath);
		if (mayBeLink && LINK_AS_TEXT.test(text.trim())) return this.open((0, node_path.resolve)(folder, text.trim()), false);
		return require_core.valueAt(this.documents, `${folder}\0${text}`, () => this.read(require_core.projectPath(entry.realPath, this.realRoot), text));
	}
	async read(path, text) {
		const passages = await passagesOf(text);
		if (!passages) throw new require_core.WordedError(require_core.message("documentTooDeep", 5));
		return new Document(path, passages, await require_core.isSendable(this.book, [require_core.changeEvent({
			paths: [path],
			text
		})]));
	}
};
Object.defineProperty(exports, "Shelf", {
	enumerable: true,
	get: function() {
		return Shelf;
	}
});
Object.defineProperty(exports, "followClaims", {
	enumerable: true,
	get: function() {
		return followClaims;
	}
});
