import { readFileSync, statSync } from 'node:fs';
import { ruleFileTest } from '../../core/discovery/rule-files.js';
import { projectPath } from '../../core/globs.js';
import { causeOf, sourceIfText } from '../read-file.js';
/** Gives files' texts, and counts in the report those that have none to judge. */
export class Reader {
    root;
    maxBytes;
    report;
    skipped;
    holdsRules;
    constructor({ place, config, platform }, { snapshot }, maxBytes, report) {
        this.root = place.root;
        this.maxBytes = maxBytes || Infinity;
        this.report = report;
        this.skipped = report?.summary.skipped ?? { binary: 0, large: 0, unreadable: 0 };
        this.holdsRules = ruleFileTest(snapshot, config, platform);
    }
    pathsOf(path) {
        return [projectPath(path, this.root)];
    }
    /** Rule files quote what they ban, so their text is not judged. */
    isRuleFile(path) {
        return this.holdsRules(projectPath(path, this.root));
    }
    /** No bytes means too many. */
    textOf(bytes) {
        const { skipped } = this;
        return bytes ? (sourceIfText(bytes) ?? void skipped.binary++) : void skipped.large++;
    }
    textOnDisk(path) {
        try {
            return this.textOf(statSync(path).size > this.maxBytes ? undefined : readFileSync(path));
        }
        catch (error) {
            return this.skipUnreadable(path, error);
        }
    }
    skipUnreadable(path, error) {
        this.skipped.unreadable++;
        this.report?.complain(path, `cannot be read: ${causeOf(error)}`);
    }
}
