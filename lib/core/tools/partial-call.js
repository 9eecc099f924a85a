import { ArgumentDecoder } from './arguments.js';
import { toolNamed } from './index.js';
/** No tool that we know has more, and each one makes the call's acts be worked out again. */
const MAX_KNOWN_ARGUMENTS = 32;
const PLACEHOLDER = '\0';
/** A call whose JSON is still streaming, and what it is known to do so far. */
export class PartialCall {
    tool;
    json = '';
    /** Whether the JSON has closed. Some adapters say so only when the whole reply ends. */
    isComplete = false;
    /** By the top-level strings that are finished. It is a new list each time that one is added. */
    acts = [];
    decoder = new ArgumentDecoder();
    known = new Map();
    open;
    constructor(tool) {
        this.tool = tool;
    }
    push(piece) {
        this.json += piece;
        const parts = this.decoder.push(piece);
        for (const part of parts) {
            if (part.type === 'text') {
                if (this.open)
                    this.open.text += part.text;
            }
            else if (part.type === 'open') {
                const isKept = !part.nested && this.known.size < MAX_KNOWN_ARGUMENTS;
                this.open = isKept ? { key: part.key, text: '' } : undefined;
            }
            else if (part.type === 'complete') {
                this.isComplete = true;
            }
            else if (this.open) {
                this.known.set(this.open.key, this.open.text);
                this.acts = toolNamed(this.tool).acts(Object.fromEntries(this.known)) ?? [];
            }
        }
        return parts;
    }
    /** The act whose text is the string in this slot, if any. The tool is asked what it would do with one there. */
    actAt({ key, nested }) {
        const args = { ...Object.fromEntries(this.known), [key]: nested ? [PLACEHOLDER] : PLACEHOLDER };
        return toolNamed(this.tool)
            .acts(args)
            ?.find(({ text }) => text === PLACEHOLDER);
    }
}
