import type { Source } from '../core/events/event.ts';
import { type ProjectOptions } from './project.ts';
interface TestOptions extends ProjectOptions {
    file?: string;
    was?: string;
    source?: Source;
    tool?: string;
    path?: string;
    agent: string[];
    rule?: string;
    verbose?: boolean;
    json?: boolean;
}
export declare function test(given: string | undefined, options: TestOptions): Promise<void>;
export {};
