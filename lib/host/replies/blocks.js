/** Evens out how adapters stream: a call's name may come late, and a block may come whole, with no deltas. */
export class Blocks {
    blocks = new Map();
    read(chunk) {
        if (!('index' in chunk) || chunk.type === 'block-start')
            return undefined;
        const { index } = chunk;
        let block = this.blocks.get(index);
        if (!block)
            this.blocks.set(index, (block = { tool: '', streamed: false, held: '' }));
        if (chunk.type === 'block-end') {
            const whole = chunk.block;
            if (whole.type === 'tool-call')
                return {
                    index,
                    source: 'tool',
                    tool: whole.name,
                    piece: block.streamed ? '' : whole.arguments,
                    ends: true,
                };
            if (whole.type !== 'text' && whole.type !== 'reasoning')
                return undefined;
            return {
                index,
                source: whole.type === 'text' ? 'text' : 'thinking',
                tool: '',
                piece: block.streamed ? '' : whole.text,
                ends: true,
            };
        }
        if (chunk.type !== 'tool-call-delta') {
            block.streamed ||= chunk.text !== '';
            return {
                index,
                source: chunk.type === 'text-delta' ? 'text' : 'thinking',
                tool: '',
                piece: chunk.text,
                ends: false,
            };
        }
        block.tool ||= chunk.name ?? '';
        const piece = block.held + chunk.argumentsDelta;
        block.held = block.tool === '' ? piece : '';
        if (block.tool === '' || piece === '')
            return undefined;
        block.streamed = true;
        return { index, source: 'tool', tool: block.tool, piece, ends: false };
    }
}
