import { NO_FINDINGS } from './finding.js';
import { TextWatcher } from './text-watcher.js';
import { FirstPerRule } from './verdicts.js';
import { findFiles } from './whole-text.js';
/** Watches a text whose channel and file are known from the start. */
export class Watcher {
    text;
    paths;
    once = new FirstPerRule();
    waiting;
    constructor(matcher, channel, paths = [], wants = () => true) {
        this.paths = paths;
        this.text = new TextWatcher(matcher, channel, (rule, check) => wants(rule, check) && !matcher.missOf(rule, channel, paths));
        this.waiting = findFiles(matcher, channel, paths).filter(({ rule }) => wants(rule));
    }
    get transcript() {
        return this.text.text;
    }
    push(piece) {
        const findings = this.text.push(piece);
        return findings.length + this.waiting.length === 0 ? NO_FINDINGS : this.release(findings);
    }
    async end() {
        return this.release(await this.text.end(this.paths));
    }
    release(findings) {
        const all = [...this.waiting, ...findings];
        this.waiting = NO_FINDINGS;
        return this.once.filter(all);
    }
}
