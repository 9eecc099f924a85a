import type { Problem } from '../problem.ts';
import type { Style } from './style.ts';
export declare const severityText: (severity: Problem['severity'], style: Style) => string;
export declare function problemLine({ severity, path, line, message }: Problem, style: Style): string;
