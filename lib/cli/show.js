import { summarizeProblems } from '../core/render/summary.js';
import { printable } from '../core/text.js';
import { note, print } from './output.js';
import { loadRules, openProject } from './project.js';
export async function show(options) {
    const { block, problems } = await loadRules(await openProject(options), {
        agentNames: options.agent,
        isAtStart: true,
    });
    if (problems.length > 0)
        note(summarizeProblems(problems));
    if (block.text === undefined)
        return note('A new session would get no rules block.');
    // A pipe gets the exact bytes, and a terminal must not obey any of them.
    await print([process.stdout.isTTY ? block.text.replace(/[^\n\t]+/g, printable) : block.text]);
}
