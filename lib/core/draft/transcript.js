import { Player } from '../history/player.js';
import { transcriptOf } from '../judge/redact.js';
import { Rulebook } from '../judge/rulebook.js';
/** Each reply and call of a conversation as plain text, less those that may hold a secret. */
export async function transcriptsOf(steps, book, { parser }) {
    const player = new Player(new Rulebook([], book.root, { parser }));
    const transcripts = [];
    for (const step of steps) {
        const { output = [] } = (await player.play(step)) ?? {};
        const text = await transcriptOf(book, [output.filter(({ source }) => source !== 'thinking')]);
        if (text)
            transcripts.push(step.type === 'reply' ? `[text]\n${text}` : text);
    }
    return transcripts;
}
