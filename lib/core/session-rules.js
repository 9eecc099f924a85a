import { Rulebook } from './judge/rulebook.js';
import { reasonOf, reportTo } from './problem.js';
import { renderBlock } from './render/block.js';
import { isStreamRule } from './rules/rule.js';
import { triggersOf } from './rules/stream.js';
import { configured, isNamedByProfile, settingOf, settingProblems, } from './settings/apply.js';
function budgetProblems(block, maxBytes) {
    const problem = ({ path }, message) => ({
        severity: 'error',
        path,
        line: 1,
        message,
    });
    const dropped = block.text === undefined
        ? `Not sent: maxBytes (${maxBytes}) is too small for any rule. Raise it.`
        : `Not sent: the rules are over maxBytes (${maxBytes}). Shorten them, or raise it.`;
    const unlisted = `Not listed, so the model cannot know of it: the listing may take a quarter of maxBytes (${maxBytes}). Raise it.`;
    const cut = `Cut short: the rule is over maxBytes (${maxBytes}). Shorten it, or raise the limit.`;
    return [
        ...(block.truncated ? [problem(block.truncated, cut)] : []),
        ...block.dropped.map((rule) => problem(rule, dropped)),
        ...block.unlisted.filter(({ kind }) => kind === 'on-demand').map((rule) => problem(rule, unlisted)),
    ];
}
function readBuiltins({ frontmatter }, platform, problems) {
    try {
        return frontmatter === 'interpret' ? platform.builtinRules() : [];
    }
    catch (error) {
        reportTo(problems, 'builtin:')('error', 1, `The built-in rules cannot be read. Reinstall the plugin (${reasonOf(error)}).`);
        return [];
    }
}
/** A rule of the same name replaces a built-in one. But no project can do that to one that the profile names. */
function builtinsInUse(all, { snapshot, config }) {
    const replaces = ({ name, origin, inPackage }) => !inPackage && !(origin === 'project' && isNamedByProfile(config, name));
    const taken = new Set(snapshot.rules.filter(replaces).map(({ name }) => name));
    return all.filter((rule) => !taken.has(rule.name) && (config.ttsr.builtinRules || settingOf(rule, config, snapshot.settings)));
}
const obstaclesIn = (book, rules) => rules.filter(isStreamRule).flatMap((rule) => book.obstaclesTo(rule));
/** `agentNames` are what `agents` keys are matched against: `main` or `sub`, and the preset. Absent: any agent. */
export function sessionRules(snapshot, config, platform, agentNames) {
    const problems = [...snapshot.problems];
    const surroundings = { snapshot, config, home: platform.home, agentNames };
    const builtins = readBuiltins(config, platform, problems);
    const rules = [...snapshot.rules, ...builtinsInUse(builtins, surroundings)].map((rule) => configured(rule, surroundings));
    // The block is the same whichever other packages have been read.
    const atStart = rules.filter(({ inPackage }) => inPackage?.isHome !== false);
    const inBlock = atStart.filter(({ kind, alwaysApply }) => kind === 'always' || (kind === 'stream' && alwaysApply));
    const toList = atStart.filter(({ kind }) => kind === 'path' || kind === 'on-demand');
    const block = renderBlock(inBlock, snapshot.oversized, config.maxBytes, toList);
    const book = new Rulebook(rules, snapshot.place.root, platform);
    problems.push(...settingProblems([...snapshot.rules, ...builtins], surroundings), ...obstaclesIn(book, rules), ...budgetProblems(block, config.maxBytes));
    return { snapshot, rules, block, book, problems, surroundings };
}
/** The same rules, and those of packages that the agent has come to since. */
export function withPackages(earlier, loaded, platform) {
    const added = loaded.rules.map((rule) => configured(rule, earlier.surroundings));
    const rules = [...earlier.rules, ...added];
    const book = added.some(isStreamRule) ? new Rulebook(rules, earlier.book.root, platform) : earlier.book;
    return {
        ...earlier,
        rules,
        book,
        problems: [...earlier.problems, ...loaded.problems, ...obstaclesIn(book, added)],
    };
}
/** The rules that are meant to be on, but that have an error or could not be read. */
export function brokenRules({ rules, problems, snapshot }) {
    const faulty = new Set(problems.filter(({ severity }) => severity === 'error').map(({ path }) => path));
    const isBroken = ({ path, kind, stream }) => kind !== 'disabled' && (faulty.has(path) || (stream && triggersOf(stream).length === 0));
    return new Set([...rules.filter(isBroken), ...snapshot.unread]);
}
