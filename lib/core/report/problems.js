import { printable } from '../text.js';
export const severityText = (severity, style) => (severity === 'error' ? style.red : style.yellow)(severity);
export function problemLine({ severity, path, line, message }, style) {
    return `${printable(path)}:${line}: ${severityText(severity, style)}: ${printable(message)}`;
}
