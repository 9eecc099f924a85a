import type { PlainProblem } from '../problem.ts'
import { printable } from '../text.ts'
import type { Style } from './style.ts'

export const severityText = (severity: PlainProblem['severity'], style: Style): string =>
  (severity === 'error' ? style.red : style.yellow)(severity)

export function problemLine({ severity, path, line, message }: PlainProblem, style: Style): string {
  return `${printable(path)}:${line}: ${severityText(severity, style)}: ${printable(message)}`
}
