import { budgetLine, listLines, ruleRows } from '../core/report/list.js';
import { problemLine } from '../core/report/problems.js';
import { unreadFolders } from './other-tools.js';
import { note, print, printJson, style } from './output.js';
import { loadRules, openProject } from './project.js';
export async function list(options) {
    const project = await openProject(options);
    const rules = await loadRules(project);
    if (options.json)
        await printJson(ruleRows(rules));
    else {
        const problems = rules.problems.map((problem) => problemLine(problem, style));
        await print([
            ...listLines([...rules.rules, ...rules.snapshot.unread], style),
            ...(problems.length > 0 ? [style.bold('Problems'), ...problems.map((line) => `  ${line}`), ''] : []),
            budgetLine(rules, project.config.maxBytes),
        ]);
    }
    const why = (options.profile ?? options.config) === undefined
        ? '--profile NAME or --config FILE reads your own.'
        : 'No agents-rules row sets any.';
    note(project.configFile ? `Config: ${project.configFile}` : `Config: the defaults. ${why}`);
    for (const { tool, paths } of unreadFolders(project, rules.snapshot))
        note(`Not read: ${paths.join(', ')}. To load those rules, add "${tool}" to sources.`);
}
