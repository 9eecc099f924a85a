const { resolve } = process.getBuiltinModule("node:path");
import { WITH_SCRIPTS, WordedError, astParser, changeEvent, clip, codeIn, counted, fieldsOf, isSendable, lineAt, locator, printable, projectPath, sourceIfText } from "./core.js";
import { loadRules, localFileSystem, note, openProject, print, readNamed } from "./cli.js";
// src/core/conditions/ast/tree.ts
const MAX_LEAF_LENGTH = 60;
function* treeRows(root, { text, fields, showsText, line }) {
	const locate = locator(text);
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
		const leaf = children.length === 0 && showsText ? ` "${printable(clip(node.text(), MAX_LEAF_LENGTH))}"` : "";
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
	const project = await openProject(options);
	const file = resolve(project.place.cwd, name);
	if (((await localFileSystem.inspect(file))?.size ?? 0) > 5242880) throw new Error(`${name} is over the limit of 5 MiB. Copy the part that matters to a smaller file.`);
	const text = sourceIfText(readNamed(file));
	if (text === void 0) throw new Error(`${name} is binary, since it holds a NUL character`);
	const lineCount = lineAt(text, text.length - 1);
	if (line !== void 0 && (line < 1 || line > lineCount)) throw new Error(`${name} has ${counted(lineCount, "line")}, so there is no line ${line}`);
	const codes = codeIn([name], text);
	if (codes.length === 0) throw new Error(`${WITH_SCRIPTS.test(name) ? `${name} has no script` : `there is no grammar for ${name}`}, so an astCondition skips it. Use a condition there.`);
	const { book } = await loadRules(project);
	const showsText = await isSendable(book, [changeEvent({
		paths: [projectPath(file, project.place.root)],
		text
	})]);
	if (!showsText) note("The text of the nodes is withheld, as a redact rule matches in this file.");
	const rows = [];
	for (const { language, text: code } of codes) {
		if (!astParser.has(language)) throw new WordedError(astParser.whyMissing(language));
		const view = {
			text,
			fields: fieldsOf(language),
			showsText,
			line
		};
		for (const row of treeRows(astParser.parse(language, code), view)) if (rows.push(row) > MAX_ROWS) break;
	}
	await print(rows.slice(0, MAX_ROWS));
	if (rows.length === 0) note(`No node that a rule can match is on line ${line}.`);
	if (rows.length > MAX_ROWS) note(`Stopped after ${MAX_ROWS} nodes.${line ? "" : ` For those of one line, run \`tree ${name}:LINE\`.`}`);
}
export { tree };
