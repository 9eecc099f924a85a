import { byteLength } from '../text.js';
import { escapeAttribute, fitText } from './escape.js';
// A closing tag is always ours, so an opening tag that follows one is too.
const FRAME_START = /(?:^|<\/system-\w+>\s*)<system-\w+ (reason="\w+" rule="[^"]*" path="[^"]*")>/g;
/** A frame's attributes. The path tells a global rule from a project's of the same name. */
export const frameKey = (reason, { name, path }) => `reason="${reason}" rule="${escapeAttribute(name)}" path="${escapeAttribute(path)}"`;
/** The keys of the frames in one of our messages. */
export const framesIn = (text) => [...text.matchAll(FRAME_START)].flatMap(([, key]) => key ?? []);
/** Text between tags, escaped and cut to `maxBytes`. The tags are kept even if they alone are over. */
export function wrap(tag, attributes, text, maxBytes) {
    const around = (inside) => `<${tag}${attributes && ` ${attributes}`}>\n${inside}\n</${tag}>`;
    return around(fitText(text, maxBytes - byteLength(around(''))));
}
export function renderFrame({ tag, reason, rule, lead, appendix }, maxBytes) {
    // The web page takes the first blank line for the start of the body.
    const paragraph = lead.replace(/\n{2,}/g, '\n');
    return wrap(tag, frameKey(reason, rule), [paragraph, rule.body, appendix].filter(Boolean).join('\n\n'), maxBytes);
}
/** The leading frames that fit in `maxBytes` together, and `atLeast` so many. */
export function fitFrames(frames, maxBytes, atLeast = 1) {
    const gap = '\n\n';
    let room = maxBytes + gap.length;
    const fitting = frames.filter((frame, index) => (room -= byteLength(frame) + gap.length) >= 0 || index < atLeast);
    return { text: fitting.join(gap), count: fitting.length };
}
