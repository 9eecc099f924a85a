import { jsonParser } from 'stream-json/core/parser.js';
const PLAIN_TEXT = /^[ !#-[\]-\uD7FF]+$/;
/** Decodes a call's JSON as it streams, in time linear in its length. Once the JSON is invalid, it falls silent. */
export class ArgumentDecoder {
    tokenize = jsonParser({
        packStrings: false,
        packNumbers: false,
        streamKeys: false,
        maxDepth: Infinity,
    });
    depth = 0;
    key = '';
    over = false;
    /** The tokenizer is inside a string and holds nothing back, so plain text can go past it. */
    inPlainText = false;
    push(piece) {
        const isPlain = PLAIN_TEXT.test(piece);
        if (isPlain && this.inPlainText)
            return [{ type: 'text', text: piece }];
        const parts = this.decode(piece);
        this.inPlainText = isPlain && parts[0]?.type === 'text' && parts[0].text === piece;
        return parts;
    }
    decode(piece) {
        const parts = [];
        for (const token of this.tokensOf(piece)) {
            if (token.name === 'stringChunk') {
                const last = parts.at(-1);
                if (last?.type === 'text')
                    last.text += token.value;
                else
                    parts.push({ type: 'text', text: token.value });
            }
            else if (token.name === 'startString')
                parts.push({ type: 'open', key: this.key, nested: this.depth !== 1 });
            else if (token.name === 'endString')
                parts.push({ type: 'close' });
            else if (token.name === 'keyValue' && this.depth === 1)
                this.key = token.value;
            else if (token.name === 'startObject' || token.name === 'startArray')
                this.depth++;
            else if ((token.name === 'endObject' || token.name === 'endArray') && --this.depth === 0) {
                this.over = true;
                parts.push({ type: 'complete' });
            }
        }
        return parts;
    }
    tokensOf(piece) {
        try {
            const tokens = this.over ? undefined : this.tokenize(piece);
            return typeof tokens === 'object' ? tokens.values : [];
        }
        catch {
            // The host refuses to run a call whose JSON is invalid.
            this.over = true;
            return [];
        }
    }
}
/** Nothing if the text is not JSON, in which case the host refuses the call. */
export function parseArguments(json) {
    try {
        return JSON.parse(json);
    }
    catch {
        return undefined;
    }
}
