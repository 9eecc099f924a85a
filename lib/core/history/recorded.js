/**
 * Sessions that are over. A reader for each agent's format turns its records into these steps. `replay.ts` makes
 * events of them for the one judge, and `stats.ts` counts our own messages among them. Nothing recorded is run.
 */
import { asArguments, stringOf } from '../tools/tool.js';
export const listOf = (value) => (Array.isArray(value) ? value.map(asArguments) : []);
/** The text of a string, or of a list of blocks. */
export const textIn = (content, key = 'text') => stringOf(content) ??
    listOf(content)
        .map((block) => stringOf(block[key]) ?? '')
        .join('');
export const timeIn = (value) => typeof value === 'number' ? value : Date.parse(String(value)) || undefined;
/** Calls that wait for their results. One that never gets any was cut off, and did not run. */
export class OpenCalls {
    calls = new Map();
    open(key, call) {
        this.calls.set(key, { type: 'call', outcome: 'refused', ...call });
        return [];
    }
    close(key, result) {
        const call = this.calls.get(key);
        this.calls.delete(key);
        return call ? [Object.assign(call, result(call))] : [];
    }
    flush() {
        return [...this.calls.keys()].flatMap((key) => this.close(key, () => ({})));
    }
}
