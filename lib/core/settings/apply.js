/** A rule as a session gets it: with the profile's and the project's settings applied, and its globs taken from the root. */
import { kindOf } from '../conditions/index.js';
import { expandHome } from '../discovery/places.js';
import { globBelow, projectPath } from '../globs.js';
import { nearMiss } from '../near-miss.js';
import { actionNamed } from '../rules/action.js';
import { isForAgent } from '../rules/agents.js';
import { withRole } from '../rules/stream.js';
import { SETTINGS_FILE } from './schema.js';
const withAction = (stream, action) => ({
    ...stream,
    action,
    interruptMode: undefined,
    // `always` would keep a block a block.
    repeatMode: stream.repeatMode === 'always' ? undefined : stream.repeatMode,
});
export const isNamedByProfile = ({ rules }, name) => Object.hasOwn(rules, name);
/** The profile's word comes first. A project has a say only over its own rules and the built-in ones. */
export function settingOf({ name, origin }, config, settings) {
    if (isNamedByProfile(config, name))
        return { value: config.rules[name] ?? 'off', by: "the profile's rules" };
    const own = origin === 'project' || origin === 'builtin'
        ? settings.rules.findLast((entry) => entry.name === name)
        : undefined;
    return own && { value: own.setting, by: SETTINGS_FILE };
}
function withSettings(rule, config, settings) {
    const { stream } = rule;
    const setting = settingOf(rule, config, settings);
    const action = setting && actionNamed(String(setting.value));
    if (setting && !action)
        return { ...rule, kind: 'disabled', disabledBy: setting.by };
    if (!stream)
        return rule;
    if (action)
        return {
            ...rule,
            kind: 'stream',
            disabledBy: undefined,
            isChosen: true,
            stream: withAction(stream, action),
        };
    // A header with just `repeatMode` has said enough to rule out the actions that take none.
    const mayDefault = rule.origin === 'project' &&
        !stream.namesAction &&
        !(stream.repeatMode && /block|ask/.test(settings.action ?? ''));
    return mayDefault && settings.action ? { ...rule, stream: { ...stream, action: settings.action } } : rule;
}
function withGlobsFromRoot(rule, root, home) {
    const { stream, inPackage } = rule;
    const fromHome = (glob) => glob.replace(/^(!?)(~\/.*)$/s, (_, not, path) => `${not}./${projectPath(expandHome(path, home), root)}${path.endsWith('/') ? '/' : ''}`);
    const fromRoot = (glob) => fromHome(inPackage ? globBelow(inPackage.folder, glob) : glob);
    if (!inPackage &&
        ![...rule.globs, ...(stream?.scopes ?? []).map(({ glob = '' }) => glob)].some((glob) => /^!?~\//.test(glob)))
        return rule;
    const needsFolder = inPackage &&
        rule.globs.every((glob) => glob.startsWith('!')) &&
        (rule.kind === 'stream' || rule.kind === 'path' || !inPackage.isHome);
    const arrivesLate = inPackage && !inPackage.isHome && (rule.kind === 'always' || rule.kind === 'on-demand');
    return {
        ...rule,
        kind: arrivesLate ? 'path' : rule.kind,
        globs: [...(needsFolder ? ['./**'] : []), ...rule.globs].map(fromRoot),
        stream: stream && {
            ...stream,
            takesFileless: inPackage?.isHome && rule.globs.length === 0,
            scopes: stream.scopes.map((scope) => scope.glob === undefined ? scope : { ...scope, glob: fromRoot(scope.glob) }),
            conditions: stream.conditions.map((condition) => ({
                ...condition,
                value: (inPackage && kindOf(condition).inPackage?.(condition.value, inPackage)) ?? condition.value,
            })),
        },
    };
}
function withConfig(rule, { ttsr, maxBytes, judge }, agentNames) {
    const disabled = (disabledBy) => ({ ...rule, kind: 'disabled', disabledBy });
    if (rule.kind === 'disabled')
        return rule;
    if (maxBytes <= 0)
        return disabled(`maxBytes: ${maxBytes}`);
    if (agentNames && !isForAgent(rule, agentNames))
        return disabled(`agents: ${rule.agents.join(', ')}`);
    if (ttsr.disabledRules.includes(rule.name))
        return disabled('ttsr.disabledRules');
    const needsModel = !judge.enabled && rule.stream && withRole(rule.stream, 'asks').length > 0;
    if (rule.kind !== 'stream' || (ttsr.enabled && !needsModel))
        return rule;
    return rule.alwaysApply
        ? { ...rule, kind: 'always' }
        : disabled(`${ttsr.enabled ? 'judge' : 'ttsr'}.enabled: false`);
}
export function configured(rule, { snapshot, config, home, agentNames }) {
    const set = rule.kind === 'disabled' && rule.origin !== 'builtin'
        ? rule
        : withSettings(rule, config, snapshot.settings);
    return withGlobsFromRoot(withConfig(set, config, agentNames), snapshot.place.root, home);
}
/** What is wrong with the names in the project's settings. `rules` are all that exist, before any setting. */
export function settingProblems(rules, { snapshot, config }) {
    return snapshot.settings.rules.flatMap(({ name, setting, line }) => {
        const named = rules.filter((rule) => rule.name === name);
        const own = named.filter(({ origin }) => origin === 'project' || origin === 'builtin');
        const meant = named.length === 0 &&
            nearMiss(name, rules.map((rule) => rule.name));
        const problem = (severity, message) => [
            { severity, path: SETTINGS_FILE, line, message },
        ];
        if (meant)
            return problem('error', `No rule is named ${name}. Did you mean ${meant}?`);
        // A session has yet to read most packages, so only the command line can be sure.
        if (named.length === 0)
            return snapshot.hasAllPackages ? problem('error', `No rule is named ${name}. Remove the line.`) : [];
        if (own.length === 0)
            return problem('warning', `${name} is not this project's rule, so the project cannot change it.`);
        const isAction = actionNamed(String(setting)) !== undefined && !isNamedByProfile(config, name);
        return isAction && own.every(({ stream }) => !stream)
            ? problem('warning', `${name} has no condition, so an action does nothing. It can only be off.`)
            : [];
    });
}
