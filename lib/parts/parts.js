import { inEnglish, printable } from "./core.js";
import { tableLines, verbatim } from "./table.js";
// src/core/report/parts.ts
const paragraph = (text) => ({
	type: "text",
	text
});
const heading = (text) => ({
	type: "heading",
	text
});
const englishOf = (cell) => inEnglish(typeof cell === "object" && "isBad" in cell ? cell.text : cell);
function linesOfPart(part, style) {
	if (part.type === "verbatim") return verbatim(part.text);
	if (part.type !== "table") return [(part.type === "heading" ? style.bold : String)(printable(inEnglish(part.text)))];
	const [titles, rows] = [part.columns.map(({ title = "" }) => inEnglish(title)), part.rows.map((row) => row.map(englishOf))];
	return titles.some(Boolean) ? tableLines(titles, rows, style) : rows.map((row) => "  " + printable(row.join("  ")));
}
function linesOf(parts, style) {
	return parts.flatMap((part, at) => {
		const before = parts[at - 1]?.type;
		return [...!before || before === "heading" || before === "text" && part.type === "text" ? [] : [""], ...linesOfPart(part, style)];
	});
}
export { heading, linesOf, paragraph };
