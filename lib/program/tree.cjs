let node_path = require("node:path");
const require_core = require("./core.cjs");
const require_project = require("./project.cjs");
// src/core/conditions/ast/tree.ts
const MAX_LEAF_LENGTH = 60;
function* treeRows(root, { text, fields, showsText, line }) {
	const locate = require_core.locator(text);
	const pending = [{
		node: root,
		indent: "",
		field: ""
	}];
	for (let next = pending.pop(); next; next = pending.pop()) {
		const { node, indent, field } = next;
		const { start, end } = node.range();
		const [first, last] = [locate(start.index).line, locate(Math.max(start.index, end.index - 1)).line];
		if (line !== void 0 && (line < first || line > last)) continue;
		const children = node.children().filter((child) => child.isNamed());
		const leaf = children.length === 0 && showsText ? ` "${require_core.printable(require_core.clip(node.text(), MAX_LEAF_LENGTH))}"` : "";
		yield `${indent}${field}${String(node.kind())} ${first === last ? first : `${first}-${last}`}${leaf}`;
		const fieldOf = new Map(fields.filter((name) => children.length > 0 && node.field(name)).flatMap((name) => node.fieldChildren(name).map((child) => [child.id(), `${name}: `])));
		for (const child of children.reverse()) pending.push({
			node: child,
			indent: `${indent}  `,
			field: fieldOf.get(child.id()) ?? ""
		});
	}
}
// src/cli/tree.ts
const MAX_ROWS = 2e3;
async function tree(place, options) {
	const [, name = place, digits] = /^(.+?):(\d+)(?::\d+)?$/s.exec(place) ?? [];
	const line = digits === void 0 ? void 0 : Number(digits);
	const project = await require_project.openProject(options);
	const file = (0, node_path.resolve)(project.place.cwd, name);
	if (((await require_core.localFileSystem.inspect(file))?.size ?? 0) > 5242880) throw new Error(`${name} is over the limit of 5 MiB. Copy the part that matters to a smaller file.`);
	const text = require_core.sourceIfText(require_project.readNamed(file));
	if (text === void 0) throw new Error(`${name} is binary, since it holds a NUL character`);
	const lineCount = require_core.lineAt(text, text.length - 1);
	if (line !== void 0 && (line < 1 || line > lineCount)) throw new Error(`${name} has ${require_core.counted(lineCount, "line")}, so there is no line ${line}`);
	const codes = require_core.codeIn([name], text);
	if (codes.length === 0) throw new Error(`${require_core.WITH_SCRIPTS.test(name) ? `${name} has no script` : `there is no grammar for ${name}`}, so an astCondition skips it. Use a condition there.`);
	const { book } = await require_project.loadRules(project);
	const showsText = await require_core.isSendable(book, [require_core.changeEvent({
		paths: [require_core.projectPath(file, project.place.root)],
		text
	})]);
	if (!showsText) require_project.note("The text of the nodes is withheld, as a redact rule matches in this file.");
	const rows = [];
	for (const { language, text: code } of codes) {
		if (!require_core.astParser.has(language)) throw new require_core.WordedError(require_core.astParser.whyMissing(language));
		const view = {
			text,
			fields: require_core.fieldsOf(language),
			showsText,
			line
		};
		for (const row of treeRows(require_core.astParser.parse(language, code), view)) if (rows.push(row) > MAX_ROWS) break;
	}
	await require_project.print(rows.slice(0, MAX_ROWS));
	if (rows.length === 0) require_project.note(`No node that a rule can match is on line ${line}.`);
	if (rows.length > MAX_ROWS) require_project.note(`Stopped after ${MAX_ROWS} nodes.${line ? "" : ` For those of one line, run \`tree ${name}:LINE\`.`}`);
}
exports.tree = tree;
