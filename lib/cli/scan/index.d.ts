import { type ProjectOptions } from '../project.ts';
import { FORMATS } from './formats.ts';
interface ScanOptions extends ProjectOptions {
    global?: boolean;
    rule?: string;
    gitignore: boolean;
    maxBytes: number;
    maxWarnings?: number;
    changed?: string | true;
    staged?: boolean;
    rulesFrom?: string;
    summary?: boolean;
    samples: number;
    format: keyof typeof FORMATS;
    json?: boolean;
}
export declare function scan(paths: string[], options: ScanOptions): Promise<void>;
export {};
