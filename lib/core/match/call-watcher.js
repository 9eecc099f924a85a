import { ArgumentDecoder } from '../tools/arguments.js';
import { NO_FINDINGS } from './finding.js';
import { projectPath } from '../globs.js';
import { TextWatcher } from './text-watcher.js';
import { actionOf, shapeOf } from './tools.js';
import { FirstPerRule } from './verdicts.js';
import { applyWhen, waitsForEnd } from './when.js';
import { findFiles, findPatterns } from './whole-text.js';
function compact(json) {
    try {
        return JSON.stringify(JSON.parse(json));
    }
    catch {
        return undefined;
    }
}
/** Watches a tool call's JSON as it streams. Findings wait for what they depend on: the file, or an edit's old text. */
export class CallWatcher {
    /** The file as the call spells it, once that is complete. */
    spelledPath;
    /** The file's paths from the project root. */
    paths = [];
    /** Whether the JSON has closed. Some adapters say so only when the whole reply ends. */
    isComplete = false;
    matcher;
    tool;
    shape;
    cwd;
    wants;
    decoder = new ArgumentDecoder();
    once = new FirstPerRule();
    watched = [];
    /** The top-level strings that say what the call does, as opposed to those that are matched. */
    facts = new Map();
    open = { value: '' };
    json = '';
    changed = false;
    constructor(matcher, tool, cwd = matcher.root, wants = () => true) {
        this.matcher = matcher;
        this.tool = tool.toLowerCase();
        this.shape = shapeOf(this.tool);
        this.cwd = cwd;
        this.wants = wants;
    }
    get channel() {
        return { source: 'tool', tool: this.tool, action: actionOf(this.tool, this.facts.get('command')) };
    }
    get texts() {
        return this.watched.map(({ watcher }) => watcher.text);
    }
    get transcript() {
        const heading = `[${[this.tool, this.spelledPath].filter(Boolean).join(' ')}]`;
        return [heading, ...this.texts].join('\n');
    }
    push(piece) {
        this.json += piece;
        for (const event of this.decoder.push(piece))
            this.take(event);
        return this.changed ? this.release() : NO_FINDINGS;
    }
    /** Adds another path of the same file, such as where a link really leads. */
    addPath(path) {
        if (!this.paths.includes(path))
            this.paths.push(path);
        return this.release();
    }
    async end() {
        const { matcher, paths, wants } = this;
        // An insert replaces nothing, whatever old text it names.
        const oldText = this.facts.get('command') === 'insert' && this.tool !== 'edit'
            ? undefined
            : this.facts.get(this.shape.oldText ?? '');
        // What is found in the call as a whole is judged by `when` together with its first text.
        const inWhole = [...findFiles(matcher, this.channel, paths), ...(await this.findInJson())];
        const findings = [];
        for (const { watcher, held } of this.watched) {
            const { channel } = watcher;
            const found = this.applying([...held.splice(0), ...(await watcher.end(paths))]);
            const isEdit = channel.action === 'edit' && found.length > 0;
            const own = isEdit && oldText ? this.applying(await watcher.addedSince(oldText, found, paths)) : found;
            findings.push(await applyWhen(matcher, channel, paths, watcher.text, [...own, ...inWhole.splice(0)], wants));
        }
        if (this.watched.length === 0)
            findings.push(await applyWhen(matcher, this.channel, paths, '', inWhole, wants));
        return this.once.filter(findings.flat().filter(({ rule }) => wants(rule)));
    }
    async findInJson() {
        const { matcher, channel } = this;
        const raw = matcher.rawPatternsFor(channel, (check) => this.wants(check.rule, check));
        const json = raw.length > 0 ? compact(this.json) : undefined;
        return json === undefined ? [] : this.applying(await findPatterns(matcher, channel, raw, json));
    }
    take(event) {
        const { open } = this;
        if (event.type === 'text') {
            if (open.fact !== undefined)
                open.value += event.text;
            this.hold(open.argument?.watcher.push(event.text));
        }
        else if (event.type === 'open') {
            this.begin(event.key, event.nested);
        }
        else if (event.type === 'close') {
            this.hold(open.argument?.watcher.close());
            if (open.fact !== undefined)
                this.learn(open.fact, open.value);
        }
        else {
            this.isComplete = true;
        }
    }
    begin(key, nested) {
        const { texts, oldText, paths } = this.shape;
        const action = texts ? (nested ? undefined : texts.get(key)) : this.tool;
        const watcher = action === undefined
            ? undefined
            : new TextWatcher(this.matcher, { source: 'tool', tool: this.tool, action }, this.wants);
        const argument = watcher && { watcher, held: [] };
        if (argument)
            this.watched.push(argument);
        const isFact = !nested && (key === 'command' || key === oldText || paths.includes(key));
        this.open = { fact: isFact ? key : undefined, value: '', argument };
    }
    learn(key, value) {
        this.facts.set(key, value);
        this.changed = true;
        if (!this.shape.paths.includes(key))
            return;
        this.spelledPath = value;
        this.paths.push(projectPath(value, this.matcher.root, this.cwd));
    }
    hold(findings) {
        if (!findings?.length)
            return;
        this.open.argument?.held.push(...findings);
        this.changed = true;
    }
    applying(findings) {
        return findings.filter(({ rule, channel }) => !this.once.hasFired(rule) && !this.matcher.missOf(rule, channel, this.paths));
    }
    release() {
        this.changed = false;
        const ready = this.watched.flatMap(({ watcher, held }) => this.applying(held).filter((finding) => this.isSettled(watcher, finding)));
        const files = findFiles(this.matcher, this.channel, this.paths).filter(({ rule }) => this.wants(rule));
        return this.once.filter([...files, ...ready].filter((finding) => !waitsForEnd(finding)));
    }
    isSettled(watcher, finding) {
        const { action } = watcher.channel;
        if (action === 'edit') {
            // If the old text matches too, the two are compared at the end.
            const oldText = this.facts.get(this.shape.oldText ?? '');
            return this.paths.length > 0 && oldText !== undefined && watcher.isAbsentFrom(oldText, finding);
        }
        // A write that opens like a rule file may be the rule's own, so it waits for its path.
        return (action !== 'write' || this.paths.length > 0 || !/^\s*(?:---|-{0,2}$)/.test(watcher.text.slice(0, 64)));
    }
}
