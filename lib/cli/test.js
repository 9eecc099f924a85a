import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Workspace } from '../core/events/workspace.js';
import { summarizeProblems } from '../core/render/summary.js';
import { runTrial, trialJson, trialLines } from '../core/report/trial.js';
import { localFiles } from '../node/files.js';
import { FINDINGS, note, print, printJson, style, UsageError } from './output.js';
import { loadRules, openProject } from './project.js';
import { readNamed, sourceText } from './read-file.js';
async function readText(text, file, cwd) {
    if (text !== undefined && file !== undefined)
        throw new UsageError('give either TEXT or --file, not both');
    if (text !== undefined) {
        if (/^[\w./\\-]+\.\w+$/.test(text) && existsSync(resolve(cwd, text)))
            note(`Judging the words "${text}". To judge that file, use --file.`);
        return text;
    }
    if (file === undefined && process.stdin.isTTY)
        throw new UsageError('give the text to judge, or --file FILE');
    return sourceText(file === undefined || file === '-' ? await buffer(process.stdin) : readNamed(resolve(cwd, file)));
}
export async function test(given, options) {
    const project = await openProject(options);
    const { cwd, root } = project.place;
    const path = options.path ?? (options.file === '-' ? undefined : options.file);
    const source = options.source ?? ((path ?? options.tool ?? options.was) === undefined ? 'text' : 'tool');
    const rules = await loadRules(project, { agentNames: options.agent, ruleFile: options.rule });
    const text = await readText(given, options.file, cwd);
    if (rules.problems.length > 0)
        note(summarizeProblems(rules.problems));
    const workspace = new Workspace(root, cwd, localFiles(cwd, rules.snapshot.realRoot), rules.book.mattersBelow);
    const paths = await workspace.pathsOf(source === 'tool' ? path : undefined);
    const trial = await runTrial(rules, { source, tool: options.tool, paths, text, was: options.was }, workspace);
    if (options.rule !== undefined && trial.fired.length === 0)
        process.exitCode = FINDINGS;
    await (options.json
        ? printJson(trialJson(trial))
        : print(trialLines(trial, project.config, style, options.verbose ?? false)));
}
