import { relative } from 'node:path';
import { byRule } from '../../core/judge/finding.js';
import { actionOf, stops } from '../../core/judge/policy.js';
import { byPlace } from '../../core/judge/redact.js';
import { counted } from '../../core/text.js';
import { FINDINGS, note, write } from '../output.js';
import { Progress } from '../progress.js';
/** Prints each file's violations as they come, keeps the totals, and sets the exit code. */
export class Report {
    summary = {
        scannedFiles: 0,
        matchedFiles: 0,
        totalMatches: 0,
        errors: 0,
        warnings: 0,
        unjudged: 0,
        ignored: 0,
        skipped: { binary: 0, large: 0, unreadable: 0 },
    };
    totals = new Map();
    progress = new Progress('Scanned', 'files');
    format;
    setting;
    constructor(format, setting) {
        this.format = format;
        this.setting = setting;
    }
    open() {
        return write(this.format.opening ?? '');
    }
    complain(path, message) {
        this.progress.clear();
        note(`${relative(this.setting.cwd, path)}: ${message}`);
    }
    async add(path, violations, wasRead) {
        const { summary } = this;
        if (wasRead)
            this.progress.update(++summary.scannedFiles);
        for (const violation of violations)
            if (violation.failure !== undefined)
                this.addUnjudged(path, violation);
        const places = new Set();
        const results = violations
            .filter(({ failure }) => failure === undefined)
            .sort(byPlace)
            .map((hit) => ({ ...hit, line: 1, column: 1, ...hit.place, severity: this.severityOf(hit.rule) }))
            // Two conditions of one rule may find the same thing.
            .filter(({ rule, line, column }) => places.size < places.add(`${line}:${column} ${rule.path}`).size);
        if (results.length === 0)
            return;
        for (const { severity } of results)
            summary[severity === 'error' ? 'errors' : 'warnings']++;
        for (const [rule, own] of byRule(results)) {
            this.totalsOf(rule).matches += own.length;
            this.totalsOf(rule).files++;
        }
        summary.totalMatches += results.length;
        // Set before writing, because a closed pipe ends the command.
        if (summary.errors > 0 || summary.warnings > (this.setting.maxWarnings ?? Infinity))
            process.exitCode = FINDINGS;
        this.progress.clear();
        await write(this.format.file(path, results, summary.matchedFiles++ === 0));
    }
    addIgnored(rule) {
        this.summary.ignored++;
        this.totalsOf(rule).ignored++;
    }
    async close(maxBytes) {
        const { scannedFiles, errors, warnings, unjudged, ignored, skipped } = this.summary;
        if (this.setting.byRule)
            this.summary.rules = [...this.totals.values()].sort((a, b) => b.matches - a.matches || (a.path < b.path ? -1 : 1));
        this.progress.clear();
        await write(this.format.closing?.(this.summary) ?? '');
        const counts = [
            counted(errors, 'error'),
            counted(warnings, 'warning'),
            ...(ignored > 0 ? [`${ignored} ignored`] : []),
            ...(unjudged > 0 ? [`${counted(unjudged, 'verdict')} missing`] : []),
        ];
        const large = skipped.large > 0 ? ` Skipped ${counted(skipped.large, 'file')} over --max-bytes ${maxBytes}.` : '';
        note(`Scanned ${counted(scannedFiles, 'file')}: ${counts.join(', ')}.${large}`);
    }
    totalsOf({ name, path }) {
        const totals = this.totals.get(path) ?? { name, path, matches: 0, files: 0, ignored: 0 };
        this.totals.set(path, totals);
        return totals;
    }
    severityOf(rule) {
        return stops(actionOf(rule, 'tool', this.setting.defaults)) ? 'error' : 'warning';
    }
    addUnjudged(path, { rule, failure }) {
        const { defaults, unjudgeable } = this.setting;
        this.summary.unjudged++;
        // A rule that only a session can judge would fail every scan, which is right only if it must never be passed by.
        const fails = unjudgeable.has(rule)
            ? actionOf(rule, 'tool', defaults) === 'block'
            : this.severityOf(rule) === 'error';
        if (fails)
            process.exitCode = FINDINGS;
        if (fails || !unjudgeable.has(rule))
            this.complain(path, `${rule.name} could not be judged: ${failure}`);
    }
}
