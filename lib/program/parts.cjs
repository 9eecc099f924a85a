const require_core = require("./core.cjs");
// src/core/report/table.ts
const stringWidth = require_core.onDemand("string-width");
const widthOf = (text) => stringWidth().default(text);
const ROW = "  ";
const VERBATIM = "    ";
const MAX_COLUMN = 32;
function tableLines(titles, rows, style) {
	const columns = [...titles.keys()].filter((at) => rows.some((row) => row[at]));
	const cells = [titles.map((title) => title.toUpperCase()), ...rows].map((row) => columns.map((at) => require_core.printable(row[at] || "-")));
	const widths = columns.map((_, at) => Math.min(MAX_COLUMN, cells.reduce((most, row) => Math.max(most, widthOf(row[at] ?? "")), 0)));
	const padded = (cell, at) => {
		if (at === columns.length - 1) return cell;
		const text = cell.trim().replace(/ {2,}/g, " ");
		return text + " ".repeat(Math.max(0, (widths[at] ?? 0) - widthOf(text)));
	};
	const [header = "", ...lines] = cells.map((row) => "  " + row.map(padded).join("  "));
	return rows.length > 0 ? [style.dim(header), ...lines] : [];
}
const verbatim = (text) => text.trimEnd().split("\n").map((line) => VERBATIM + line);
// src/core/report/parts.ts
const paragraph = (text) => ({
	type: "text",
	text
});
const heading = (text) => ({
	type: "heading",
	text
});
const outline = (...lines) => ({
	type: "outline",
	lines
});
const line = (depth, ...spans) => ({
	depth,
	spans
});
const span = (emphasis, text) => ({
	text,
	emphasis
});
function rowsOfLine(one, style) {
	const written = (own) => require_core.isEmphasized(own) ? style[own.emphasis](require_core.printable(require_core.inEnglish(own.text))) : require_core.printable(require_core.inEnglish(own));
	return ("code" in one ? one.code : [one.spans.map(written).join("")]).map((row) => "  ".repeat(one.depth) + row);
}
const englishOf = (cell) => require_core.inEnglish(require_core.isMarked(cell) ? cell.text : cell);
function linesOfPart(part, style) {
	if (part.type === "verbatim") return verbatim(part.text);
	if (part.type === "outline") return part.lines.flatMap((one) => rowsOfLine(one, style));
	if (part.type !== "table") return [(part.type === "heading" ? style.bold : String)(require_core.printable(require_core.inEnglish(part.text)))];
	const [titles, rows] = [part.columns.map(({ title = "" }) => require_core.inEnglish(title)), part.rows.map((row) => row.map(englishOf))];
	return titles.some(Boolean) ? tableLines(titles, rows, style) : rows.map((row) => "  " + require_core.printable(row.join("  ")));
}
function linesOf(parts, style) {
	return parts.flatMap((part, at) => {
		const before = parts[at - 1]?.type;
		return [...!before || before === "heading" || before === "text" && part.type === "text" ? [] : [""], ...linesOfPart(part, style)];
	});
}
Object.defineProperty(exports, "heading", {
	enumerable: true,
	get: function() {
		return heading;
	}
});
Object.defineProperty(exports, "line", {
	enumerable: true,
	get: function() {
		return line;
	}
});
Object.defineProperty(exports, "linesOf", {
	enumerable: true,
	get: function() {
		return linesOf;
	}
});
Object.defineProperty(exports, "outline", {
	enumerable: true,
	get: function() {
		return outline;
	}
});
Object.defineProperty(exports, "paragraph", {
	enumerable: true,
	get: function() {
		return paragraph;
	}
});
Object.defineProperty(exports, "span", {
	enumerable: true,
	get: function() {
		return span;
	}
});
