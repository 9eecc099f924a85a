import widthOf from "string-width";
import { VERBATIM, printable } from "./core.js";
// src/core/report/table.ts
const MAX_COLUMN = 32;
function tableLines(titles, rows, style) {
	const columns = [...titles.keys()].filter((at) => rows.some((row) => row[at]));
	const cells = [titles.map((title) => title.toUpperCase()), ...rows].map((row) => columns.map((at) => printable(row[at] || "-")));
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
export { tableLines, verbatim };
