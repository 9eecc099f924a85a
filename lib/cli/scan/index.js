import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { contains, rulesFolders } from '../../core/discovery/places.js';
import { interrupts } from '../../core/judge/policy.js';
import { projectPath } from '../../core/globs.js';
import { summarizeProblems } from '../../core/render/summary.js';
import { judge } from '../../core/judge/judge.js';
import { byPlace, redact } from '../../core/judge/redact.js';
import { RULE_EXTENSION } from '../../core/rules/rule.js';
import { counted } from '../../core/text.js';
import { FINDINGS, note, UsageError, write } from '../output.js';
import { loadRules, openProject } from '../project.js';
import { causeOf, sourceText } from '../read-file.js';
import { addedLines } from './changed.js';
import { FORMATS } from './formats.js';
import { Progress } from './progress.js';
import { filesBelow } from './walk.js';
const FILES_UNDER_WAY = 128;
function* filesToScan(targets, changed, options) {
    if (changed) {
        const isWanted = (path) => targets.some((target) => contains(target, path)) && lstatSync(path, { throwIfNoEntry: false })?.isFile();
        return yield* [...changed.keys()].sort().filter(isWanted);
    }
    const folders = targets.filter((target) => statSync(target).isDirectory());
    for (const target of new Set(targets)) {
        if (folders.some((folder) => folder !== target && contains(folder, target)))
            continue;
        if (folders.includes(target))
            yield* filesBelow(target, options);
        else if (statSync(target).isFile())
            yield target;
    }
}
/** Rule files quote what they ban. */
function ruleFileTest({ place, config, platform }, { snapshot }) {
    const folders = rulesFolders(place, config, platform).map(({ path }) => path);
    const files = new Set(snapshot.rules.map(({ file }) => file));
    return (path) => files.has(path) || (RULE_EXTENSION.test(path) && folders.some((folder) => contains(folder, path)));
}
function summaryLine({ scannedFiles, errors, warnings, skipped }, maxBytes) {
    const large = skipped.large > 0 ? ` Skipped ${counted(skipped.large, 'file')} over --max-bytes ${maxBytes}.` : '';
    return `Scanned ${counted(scannedFiles, 'file')}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}.${large}`;
}
export async function scan(paths, options) {
    const project = await openProject(options);
    const { cwd, root } = project.place;
    const targets = (paths.length > 0 ? paths : ['.']).map((path) => resolve(cwd, path));
    const missing = targets.find((path) => !existsSync(path));
    if (missing)
        throw new UsageError(`cannot scan ${missing}: no such file or directory`);
    const rules = await loadRules(project, { ruleFile: options.rule, withoutGlobal: !options.global });
    if (rules.problems.length > 0)
        note(summarizeProblems(rules.problems));
    if (rules.book.rules.length === 0)
        note('There are no stream rules to scan with.');
    const changed = options.changed === undefined
        ? undefined
        : addedLines(root, options.changed === true ? undefined : options.changed, options.gitignore);
    const format = FORMATS[options.json ? 'json' : options.format](project.place, rules.book.rules);
    const summary = {
        scannedFiles: 0,
        matchedFiles: 0,
        totalMatches: 0,
        errors: 0,
        warnings: 0,
        unjudged: 0,
        skipped: { binary: 0, large: 0, unreadable: 0 },
    };
    const progress = new Progress();
    const isRuleFile = ruleFileTest(project, rules);
    const severityOf = (rule) => interrupts(rule, 'tool', project.config.ttsr) ? 'error' : 'warning';
    function complain(path, message) {
        progress.clear();
        note(`${relative(cwd, path)}: ${message}`);
    }
    function onUnreadable(path, error) {
        summary.skipped.unreadable++;
        complain(path, `cannot be read: ${causeOf(error)}`);
    }
    function read(path) {
        try {
            if (options.maxBytes > 0 && statSync(path).size > options.maxBytes)
                return void summary.skipped.large++;
            const text = sourceText(readFileSync(path));
            return text.includes('\0') ? void summary.skipped.binary++ : text;
        }
        catch (error) {
            return onUnreadable(path, error);
        }
    }
    async function scanFile(path, text) {
        const { book } = rules;
        const paths = [projectPath(path, root)];
        const event = { type: 'change', source: 'tool', scopes: ['write', 'edit'], paths, text };
        return redact(book, await judge(book, event, book.narrowed.size > 0 ? (rule) => !book.narrowed.has(rule) : undefined));
    }
    async function report(path, violations) {
        progress.update(++summary.scannedFiles);
        for (const { rule, failure } of violations.filter((violation) => violation.failure !== undefined)) {
            summary.unjudged++;
            complain(path, `${rule.name} could not be judged: ${failure}`);
            if (severityOf(rule) === 'error')
                process.exitCode = FINDINGS;
        }
        const places = new Set();
        const results = violations
            .filter(({ failure }) => failure === undefined)
            .sort(byPlace)
            .map((hit) => ({ ...hit, line: 1, column: 1, ...hit.place, severity: severityOf(hit.rule) }))
            .filter(({ line, place }) => changed?.get(path)?.some(([first, last]) => !place || (first <= line && line <= last)) ?? true)
            // Two conditions of one rule may find the same thing.
            .filter(({ rule, line, column }) => places.size < places.add(`${line}:${column} ${rule.path}`).size);
        if (results.length === 0)
            return;
        for (const { severity } of results)
            summary[severity === 'error' ? 'errors' : 'warnings']++;
        summary.totalMatches += results.length;
        // Set before writing, because a closed pipe ends the command.
        if (summary.errors > 0 || summary.warnings > (options.maxWarnings ?? Infinity))
            process.exitCode = FINDINGS;
        progress.clear();
        await write(format.file(path, results, summary.matchedFiles++ === 0));
    }
    await write(format.opening ?? '');
    // Files are reported in order, while later ones are matched and their syntax trees are built on other threads.
    const underWay = [];
    for (const path of filesToScan(targets, changed, { root, gitignore: options.gitignore, onUnreadable })) {
        const text = isRuleFile(path) ? undefined : read(path);
        if (text === undefined)
            continue;
        const scanning = scanFile(path, text);
        underWay.push(async () => report(path, await scanning));
        if (underWay.length > FILES_UNDER_WAY)
            await underWay.shift()?.();
    }
    for (const finish of underWay)
        await finish();
    progress.clear();
    await write(format.closing?.(summary) ?? '');
    note(summaryLine(summary, options.maxBytes));
}
