import { printable } from "./core.js";
// src/core/report/problems.ts
const severityText = (severity, style) => (severity === "error" ? style.red : style.yellow)(severity);
function problemLine({ severity, path, line, message }, style) {
	return `${printable(path)}:${line}: ${severityText(severity, style)}: ${printable(message)}`;
}
export { problemLine, severityText };
