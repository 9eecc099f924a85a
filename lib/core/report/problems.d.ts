import type { PlainProblem } from '../problem.ts';
import type { Style } from './style.ts';
export declare const severityText: (severity: PlainProblem['severity'], style: Style) => string;
export declare function problemLine({ severity, path, line, message }: PlainProblem, style: Style): string;
