let yaml = require("yaml");
const require_config = require("./config.cjs");
const require_project = require("./project.cjs");
// src/cli/patch-file.ts
const EXPRESSION = "\0!!js";
function readRows(path) {
	const document = (0, yaml.parseDocument)(require_project.sourceText(require_project.readNamed(path)), { customTags: [{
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
function configIn(files) {
	let written;
	let configFile;
	for (const file of files) for (const row of readRows(file)) {
		if (row.disabled === true) require_project.note(`${file} disables the plugin, so sessions get no rules.`);
		if (row.config !== void 0) [written, configFile] = [row.config, file];
	}
	const result = require_config.Config["~standard"].validate(written);
	if ("issues" in result) throw new Error(`${configFile}: ${result.issues.map(({ message }) => message).join("; ")}`);
	return {
		config: result.value,
		configFile
	};
}
exports.configIn = configIn;
