import { isStreamRule } from '../rules/rule.js';
import { AstSearch } from './ast/search.js';
import { Globs, projectPath } from './globs.js';
import { PatternSet } from './regex/scanner.js';
import { isOwnFile, listensTo, missOf } from './target.js';
/** A quoted key and a colon, as in `"command":`, mark a pattern that was written for a call's raw JSON. */
const RAW_ARGUMENTS = /"\w+\\?"(?:\\s[*+?]?| [*?])?:/;
/** A set of stream rules, compiled. It holds only caches, so any number of texts and sessions can share it. */
export class Matcher {
    rules;
    root;
    patterns;
    globs = new Globs();
    ast;
    builtSet;
    byChannel = new Map();
    ownPaths = new Map();
    constructor(rules, { parser, root }) {
        this.rules = rules.filter(isStreamRule);
        this.root = root;
        this.patterns = this.rules.flatMap((rule) => rule.stream.patterns.map(({ value, line }) => ({ value, line, rule })));
        this.ast = new AstSearch(parser);
    }
    get set() {
        return (this.builtSet ??= new PatternSet(this.patterns.map(({ value }) => value)));
    }
    checksFor(channel) {
        const key = `${channel.source} ${channel.tool} ${channel.action}`;
        let checks = this.byChannel.get(key);
        if (!checks) {
            const listening = new Set(this.rules.filter((rule) => listensTo(rule, channel)));
            checks = {
                patterns: this.patterns.flatMap(({ rule }, index) => (listening.has(rule) ? [index] : [])),
                queries: [...listening].flatMap((rule) => rule.stream.queries.map((query) => ({ ...query, rule }))),
            };
            this.byChannel.set(key, checks);
        }
        return checks;
    }
    rawPatternsFor(channel) {
        return this.checksFor(channel).patterns.filter((index) => RAW_ARGUMENTS.test(this.patterns[index]?.value ?? ''));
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
    isOwnFile(rule, channel, paths) {
        if (!paths.some((path) => /\.mdc?$/i.test(path)))
            return false;
        let own = this.ownPaths.get(rule);
        if (!own)
            this.ownPaths.set(rule, (own = [rule.path, rule.file ?? rule.path].map((path) => projectPath(path, this.root))));
        return isOwnFile(own, channel, paths);
    }
}
