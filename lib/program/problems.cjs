const require_core = require("./core.cjs");
// src/core/report/problems.ts
const severityText = (severity, style) => (severity === "error" ? style.red : style.yellow)(severity);
function problemLine({ severity, path, line, message }, style) {
	return `${require_core.printable(path)}:${line}: ${severityText(severity, style)}: ${require_core.printable(message)}`;
}
Object.defineProperty(exports, "problemLine", {
	enumerable: true,
	get: function() {
		return problemLine;
	}
});
Object.defineProperty(exports, "severityText", {
	enumerable: true,
	get: function() {
		return severityText;
	}
});
