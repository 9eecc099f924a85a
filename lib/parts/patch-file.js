import { parseDocument } from "yaml";
import { readNamed, sourceText } from "./cli.js";
// src/cli/patch-file.ts
const EXPRESSION = "\0!!js";
function readRows(path) {
	const document = parseDocument(sourceText(readNamed(path)), { customTags: [{
		tag: "tag:yaml.org,2002:js",
		resolve: () => EXPRESSION
	}] });
	if (document.errors[0]) throw new Error(`${path}: ${document.errors[0].message.split("\n", 1)[0]?.replace(/:$/, "")}`);
	const all = document.toJS() ?? [];
	if (!Array.isArray(all)) throw new Error(`${path} is not a cordis.patch.yml: it must be a list of rows, such as "- id: agents-rules"`);
	const rows = all.flatMap((row) => Array.isArray(row?.insert) ? row.insert : [row]).filter((row) => row?.id === "agents-rules");
	if (JSON.stringify(rows.map(({ config }) => config)).includes(JSON.stringify(EXPRESSION))) throw new Error(`${path}: the agents-rules row uses !!js, which only dsh can evaluate. Pass --config with plain values`);
	return rows;
}
export { readRows };
