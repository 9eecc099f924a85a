import { SOURCES } from '../../../core/events/event.js';
import { renderFrame } from '../../../core/render/frames.js';
import { summarizeBlock } from '../../../core/render/summary.js';
import { changesBetween } from '../../../core/report/changes.js';
import { problemLine } from '../../../core/report/problems.js';
import { PLAIN } from '../../../core/report/style.js';
import { runTrial, trialLines } from '../../../core/report/trial.js';
import { counted } from '../../../core/text.js';
import { readSnapshot, rulesFor } from '../../session/read-rules.js';
import { workspaceOf } from '../../files/workspace.js';
import { enterPackages } from '../../session/packages.js';
import { doctor, restart } from './doctor.js';
import { replay, stats } from './history.js';
import { currentRules, splitWord } from './invocation.js';
import { atMost, overview, rulesNamed, show } from './overview.js';
import { RULES_USAGE } from './usage.js';
const LEADING_FLAG = /^(?:(-v)|(-p|--path|--tool|--source)[=\s]+(?:"([^"]*)"|'([^']*)'|(\S+)))(?:\s+|$)/;
/** Flags come first, and the rest is the text as typed: a chat box has no shell quoting to undo. */
function readTestInput(input) {
    const flags = new Map();
    let text = input;
    for (let flag; (flag = LEADING_FLAG.exec(text)); text = text.slice(flag[0].length)) {
        flags.set(flag[1] ?? (flag[2] === '-p' ? '--path' : (flag[2] ?? '')), flag[3] ?? flag[4] ?? flag[5] ?? '');
    }
    return { flags, text: /^(['"])((?:(?!\1)[^])*)\1$/.exec(text)?.[2] ?? text };
}
async function test(invocation) {
    const { ctx, shared, agent } = invocation;
    const { flags, text } = readTestInput(invocation.input);
    const [path, tool] = [flags.get('--path'), flags.get('--tool')];
    const named = flags.get('--source') ?? ((path ?? tool) === undefined ? 'text' : 'tool');
    const source = SOURCES.find((known) => known === named);
    if (text === '' || !source)
        throw new Error('Usage: /rules test [-p PATH] [--tool NAME] [--source text|thinking|tool] [-v] TEXT');
    const start = await currentRules(invocation);
    await enterPackages(ctx, shared, invocation.state, await workspaceOf(ctx, agent, start).pathsOf(path));
    const rules = invocation.state.rules ?? start;
    const workspace = workspaceOf(ctx, agent, rules);
    const trial = await runTrial(rules, { source, tool, paths: await workspace.pathsOf(path), text }, workspace);
    const names = trial.fired.map(({ rule }) => rule.name).join(', ');
    return [
        ...(names ? [`Fires: ${names}.`] : ['Fires nothing.']),
        ...trialLines(trial, shared.config, PLAIN, flags.has('-v')),
    ];
}
async function use(invocation) {
    const { state, shared, input } = invocation;
    const named = rulesNamed(await currentRules(invocation), input);
    const usable = named.filter(({ kind }) => kind !== 'disabled');
    if (usable.length === 0)
        throw new Error(`${input} is disabled by ${named[0]?.disabledBy}.`);
    const lead = 'The user asks you to follow this rule.';
    const frames = usable.map((rule) => renderFrame({ tag: 'system-reminder', reason: 'user_request', rule, lead }, shared.config.maxBytes));
    state.outbox.post({ text: frames.join('\n\n'), summary: `Rule ${input}, at your request` });
    return [`The model gets ${input} with your next message.`];
}
async function reload(invocation) {
    const { ctx, shared, agent, state, signal } = invocation;
    const before = state.rules;
    if (!before)
        return overview(invocation);
    const snapshot = await readSnapshot(ctx, shared, agent, signal);
    if (snapshot.failed)
        throw new Error(`The rules stay as they were. ${snapshot.problems[0]?.message}`);
    const rules = rulesFor(ctx, shared, agent, snapshot);
    state.replaceRules(rules);
    state.packages.read.clear();
    const changes = changesBetween(before.snapshot, snapshot);
    const cost = shared.config.mode === 'system-prompt'
        ? "The system prompt changes, so the next request cannot use the provider's cached prefix."
        : 'The model gets the new block with your next message.';
    return [
        `Reloaded, ${counted(changes.length, 'file')} changed: ${summarizeBlock(rules)}.`,
        ...atMost(changes),
        ...atMost(rules.problems.map((problem) => problemLine(problem, PLAIN))),
        ...(rules.block.text === before.block.text ? [] : [cost]),
    ];
}
const SUBCOMMANDS = new Map([
    ['', overview],
    ['show', show],
    ['test', test],
    ['use', use],
    ['replay', replay],
    ['stats', stats],
    ['reload', reload],
    ['doctor', doctor],
    ['restart', restart],
]);
export function rulesCommand(invocation) {
    const [word, input] = splitWord(invocation.input);
    const subcommand = SUBCOMMANDS.get(word);
    if (!subcommand)
        throw new Error(`Usage: /rules ${RULES_USAGE}`);
    return subcommand({ ...invocation, input });
}
