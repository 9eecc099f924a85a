import { NO_FINDINGS } from './finding.js';
import { TextWatcher } from './text-watcher.js';
import { FirstPerRule } from './verdicts.js';
import { applyWhen, waitsForEnd } from './when.js';
import { findFiles } from './whole-text.js';
/** Watches a text whose channel and file are known from the start. */
export class Watcher {
    matcher;
    text;
    paths;
    wants;
    once = new FirstPerRule();
    forTheEnd = [];
    aboutTheFile;
    constructor(matcher, channel, paths = [], wants = () => true) {
        this.matcher = matcher;
        this.paths = paths;
        this.wants = (rule, check) => wants(rule, check) && !matcher.missOf(rule, channel, paths);
        this.text = new TextWatcher(matcher, channel, this.wants);
        this.aboutTheFile = findFiles(matcher, channel, paths).filter(({ rule }) => wants(rule));
    }
    get texts() {
        return [this.text.text];
    }
    get transcript() {
        return this.text.text;
    }
    push(piece) {
        const inPiece = this.text.push(piece);
        if (inPiece.length + this.aboutTheFile.length === 0)
            return NO_FINDINGS;
        const findings = [...this.aboutTheFile, ...inPiece];
        this.aboutTheFile = NO_FINDINGS;
        this.forTheEnd.push(...findings.filter(waitsForEnd));
        return this.once.filter(findings.filter((finding) => !waitsForEnd(finding)));
    }
    async end() {
        const { matcher, text, paths } = this;
        const findings = [...this.aboutTheFile, ...this.forTheEnd, ...(await text.end(paths))];
        return this.once.filter(await applyWhen(matcher, text.channel, paths, text.text, findings, this.wants));
    }
}
