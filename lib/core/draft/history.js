import { CallWatcher } from '../match/call-watcher.js';
import { isHit } from '../match/finding.js';
import { Watcher } from '../match/watcher.js';
/** The first hit in an output, judged as it would have been while it streamed. */
export async function catchIn(matcher, output, cwd) {
    if ('tool' in output) {
        const call = new CallWatcher(matcher, output.tool, cwd);
        const hit = [...call.push(output.json), ...(await call.end())].find(isHit);
        return hit && { hit, file: call.paths[0] };
    }
    for (const source of ['text', 'thinking']) {
        const watcher = new Watcher(matcher, { source });
        const hit = output[source] === ''
            ? undefined
            : [...watcher.push(output[source]), ...(await watcher.end())].find(isHit);
        if (hit)
            return { hit };
    }
    return undefined;
}
/** The text that rules are matched against, under a line that says where it stood. */
export function transcriptOf(matcher, output) {
    if (!('tool' in output))
        return output.text && `[text]\n${output.text}`;
    const call = new CallWatcher(matcher, output.tool, matcher.root, () => false);
    call.push(output.json);
    return call.transcript;
}
