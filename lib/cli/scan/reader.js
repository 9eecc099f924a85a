import { readFileSync, statSync } from 'node:fs';
import { contains, rulesFolders } from '../../core/discovery/places.js';
import { projectPath } from '../../core/globs.js';
import { RULE_EXTENSION } from '../../core/rules/rule.js';
import { causeOf, sourceIfText } from '../read-file.js';
/** Gives files' texts, and counts in the report those that have none to judge. */
export class Reader {
    root;
    maxBytes;
    report;
    rulesFolders;
    ruleFiles;
    constructor({ place, config, platform }, { snapshot }, maxBytes, report) {
        this.root = place.root;
        this.maxBytes = maxBytes || Infinity;
        this.report = report;
        this.rulesFolders = rulesFolders(place, config, platform).map(({ path }) => path);
        this.ruleFiles = new Set(snapshot.rules.map(({ file }) => file));
    }
    pathsOf(path) {
        return [projectPath(path, this.root)];
    }
    /** Rule files quote what they ban, so their text is not judged. */
    isRuleFile(path) {
        return (this.ruleFiles.has(path) ||
            (RULE_EXTENSION.test(path) && this.rulesFolders.some((folder) => contains(folder, path))));
    }
    /** No bytes means too many. */
    textOf(bytes) {
        const { skipped } = this.report.summary;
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
        this.report.summary.skipped.unreadable++;
        this.report.complain(path, `cannot be read: ${causeOf(error)}`);
    }
}
