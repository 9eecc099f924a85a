import { nearMiss } from '../../../core/near-miss.js';
import { renderFrame } from '../../../core/render/frames.js';
import { summarizeBlock } from '../../../core/render/summary.js';
import { changesBetween } from '../../../core/report/changes.js';
import { problemLines } from '../../../core/report/list.js';
import { atMost } from '../../../core/report/status.js';
import { PLAIN } from '../../../core/report/style.js';
import { counted } from '../../../core/text.js';
import { startFolderOf } from '../../compat/folders.js';
import { readSnapshot, rulesFor } from '../../session/read-rules.js';
import { liveStatus } from '../../session/status.js';
import { doctor, restart } from './doctor.js';
import { replay, stats } from './history.js';
import { currentRules, splitWord } from './invocation.js';
import { rulesNamed, show } from './show.js';
import { test } from './test.js';
import { RULES_HELP } from './usage.js';
async function overview({ ctx, shared, agent, signal }) {
    return [(await liveStatus(ctx, shared, agent, signal)).text];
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
    const snapshot = await readSnapshot(ctx, shared, startFolderOf(agent), signal);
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
        '',
        ...problemLines(rules.problems, PLAIN),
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
    ['help', async () => RULES_HELP],
]);
export function rulesCommand(invocation) {
    const [word, input] = splitWord(invocation.input);
    const subcommand = SUBCOMMANDS.get(word
        .toLowerCase()
        .replace(/^(?:--help|-h|\?)$/, 'help')
        .replace(/^list$/, ''));
    if (!subcommand) {
        const meant = nearMiss(word, [...SUBCOMMANDS.keys()]);
        throw new Error([`There is no /rules ${word}.${meant ? ` Did you mean ${meant}?` : ''}`, ...RULES_HELP].join('\n'));
    }
    return subcommand({ ...invocation, input });
}
