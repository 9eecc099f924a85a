import { isStreamRule, RULE_EXTENSION } from '../rules/rule.js';
import { AstSearch } from '../conditions/ast/search.js';
import { Globs, projectPath } from '../globs.js';
import { PatternSet } from '../regex/scanner.js';
import { listensTo, missOf } from './target.js';
import { changesFile } from './tools.js';
/** A quoted key and a colon, as in `"command":`, mark a pattern that was written for a call's raw JSON. */
const RAW_ARGUMENTS = /"\w+\\?"(?:\\s[*+?]?| [*?])?:/;
const isMarkdown = (path) => RULE_EXTENSION.test(path);
/** A set of stream rules, compiled. It holds only caches, so any number of texts and sessions can share it. */
export class Matcher {
    rules;
    root;
    patterns;
    /** The rules that have a glob as a condition. */
    fileRules;
    whenRules;
    conditions;
    globs = new Globs();
    ast;
    builtSet;
    /** One rule for each distinct combination of globs and scopes. */
    samples;
    selections = new Map();
    ownPaths = new Map();
    constructor(rules, { parser, root, conditions }) {
        this.rules = rules.filter(isStreamRule);
        this.root = root;
        this.conditions = conditions;
        this.whenRules = this.rules.filter(({ stream }) => stream.when.length > 0);
        this.fileRules = this.rules.filter(({ stream }) => stream.files.length > 0);
        this.patterns = this.rules.flatMap((rule) => rule.stream.patterns.map(({ value, line }) => ({ value, line, rule })));
        this.ast = new AstSearch(parser);
    }
    get set() {
        return (this.builtSet ??= new PatternSet(this.patterns.map(({ value }) => value)));
    }
    /** The conditions that can apply to a channel, whatever the file. */
    checksFor(channel) {
        return this.select(channel, '', (rule) => listensTo(rule, channel));
    }
    /** The conditions that apply to one file. Most files are alike in that, so each selection is made once. */
    checksForFile(channel, paths) {
        this.samples ??= [
            ...new Map(this.rules.map((rule) => [JSON.stringify([rule.globs, rule.stream.scopes]), rule])).values(),
        ];
        const covered = this.samples.map((rule) => (missOf(rule, channel, paths, this.globs) ? 0 : 1)).join('');
        const own = paths.some(isMarkdown)
            ? this.rules.findIndex((rule) => this.isOwnFile(rule, channel, paths))
            : -1;
        return this.select(channel, `${covered} ${own}`, (rule) => !this.missOf(rule, channel, paths));
    }
    select(channel, selection, isSelected) {
        const key = `${channel.source} ${channel.tool} ${channel.action} ${selection}`;
        let checks = this.selections.get(key);
        if (!checks) {
            const listening = new Set(this.rules.filter(isSelected));
            checks = {
                patterns: this.patterns.flatMap(({ rule }, index) => (listening.has(rule) ? [index] : [])),
                queries: [...listening].flatMap((rule) => rule.stream.queries.map((query) => ({ ...query, rule }))),
            };
            this.selections.set(key, checks);
        }
        return checks;
    }
    /** The places of the channel's patterns that `keeps` accepts. */
    patternsFor(channel, keeps) {
        return this.checksFor(channel).patterns.filter((index) => {
            const check = this.patterns[index];
            return check && keeps(check);
        });
    }
    rawPatternsFor(channel, keeps) {
        return this.patternsFor(channel, (check) => RAW_ARGUMENTS.test(check.value) && keeps(check));
    }
    /** Why a rule does not apply to a text about the file with these paths, if it does not. */
    missOf(rule, channel, paths) {
        return (missOf(rule, channel, paths, this.globs) ??
            (this.isOwnFile(rule, channel, paths) ? 'own file' : undefined));
    }
    /** The condition by which merely changing this file breaks the rule. */
    fileCondition(rule, channel, paths) {
        if (this.isOwnFile(rule, channel, paths))
            return undefined;
        const covered = paths.filter((path) => this.globs.cover(rule.globs, path));
        return rule.stream.files.find(({ value }) => covered.some((path) => this.globs.cover([value], path)));
    }
    /** A rule has to quote what it bans, so writing the rule itself is no offence. */
    isOwnFile(rule, channel, paths) {
        if (!changesFile(channel.action) || !paths.some(isMarkdown))
            return false;
        const own = this.ownPaths.get(rule) ??
            [rule.path, rule.file ?? rule.path].map((path) => projectPath(path, this.root));
        this.ownPaths.set(rule, own);
        return paths.some((path) => own.includes(path));
    }
}
