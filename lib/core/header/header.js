import { readEntry, splitEntries } from './fields.js';
import { nearMiss, squash } from '../near-miss.js';
import { QUOTED, splitList, stripQuotes } from './quotes.js';
const CLOSED = new RegExp(String.raw `^(?:${QUOTED}|\[[^[]*\])$`);
const BOOLEANS = new Map([
    ...['true', 'yes', 'on', '1'].map((word) => [word, true]),
    ...['false', 'no', 'off', '0'].map((word) => [word, false]),
]);
/** The keys that mean something, however they are spelled. */
export class Keys {
    names;
    bySpelling;
    constructor(keys) {
        const named = keys.flatMap((key) => [key.key, ...(key.spellings ?? [])].map((name) => ({ name, key })));
        this.names = named.filter(({ key }) => !key.isForeign).map(({ name }) => name);
        this.bySpelling = new Map(named.map(({ name, key }) => [squash(name), key]));
    }
    find(written) {
        return this.bySpelling.get(squash(written));
    }
    /** Whether an indented key of ours cannot be meant as part of the field above it. */
    isMisplaced = (written, under) => {
        if (!this.find(written))
            return false;
        const [above, inline = ''] = [this.find(under.key), under.lines[0]?.trim()];
        if (inline === '')
            return above !== undefined && !above.nests;
        return !/^[|>"'[{]/.test(inline) || CLOSED.test(inline);
    };
}
const isEmpty = (value) => value.type === 'text' && (value.text.trim() === '' || (value.typed === null && value.text !== 'NULL'));
/** A rule file's header, with a reader for each type of value. A wrong value is reported and reads as absent. */
export class Header {
    report;
    /** The keys that mean nothing here, and are like none that does. */
    unknown = [];
    /** By key, then by spelling. */
    values = new Map();
    constructor(section, keys, report) {
        this.report = report;
        for (const entry of section
            ? splitEntries(section.text.split('\n'), section.line, keys.isMisplaced)
            : []) {
            const key = keys.find(entry.key)?.key;
            if (!key) {
                const meant = nearMiss(entry.key, keys.names);
                if (meant)
                    report('warning', entry.line, `The key ${entry.key} is unknown, so it is ignored. Did you mean ${meant}?`);
                else
                    this.unknown.push({ text: entry.key, line: entry.line });
                continue;
            }
            const spellings = this.values.get(key) ?? new Map();
            if (spellings.has(squash(entry.key))) {
                report('warning', entry.line, `The key ${entry.key} is given twice, and the last one wins. Remove the other.`);
            }
            this.values.set(key, spellings.set(squash(entry.key), readEntry(entry, report)));
        }
        if (section)
            this.checkUnread(section, keys);
    }
    /** A key of ours that lacks its colon would otherwise vanish into the entry above it. */
    checkUnread({ text, line }, keys) {
        for (const [offset, row] of text.split('\n').entries()) {
            const word = /^([\w-]+)(?:\s*=|\s+[^\s:：])/.exec(row)?.[1];
            if (word && keys.find(word))
                this.report('warning', line + offset, `${word} is ignored without a colon. Write "${word}: value".`);
        }
    }
    /** Whether the key is there, even with no value. */
    lineOf(key) {
        return [...(this.values.get(key)?.values() ?? [])][0]?.line;
    }
    /** What the key holds under each of its spellings, less the empty ones. */
    all(key) {
        return [...(this.values.get(key)?.values() ?? [])].filter((value) => !isEmpty(value));
    }
    text(key) {
        const value = this.all(key).at(-1);
        return value && (value.type === 'text' ? value.text : value.raw).trim();
    }
    /** A YAML list or one string, split at commas. */
    words(key) {
        const split = (value) => {
            if (value.type === 'list')
                return value.items.flatMap(split);
            if (isEmpty(value))
                return [];
            // YAML would join the lines of a list that was typed without dashes.
            const text = value.type === 'text' && value.quoted ? value.text : value.raw;
            // An unquoted `[*.ts, *.js]` is a list that YAML cannot read; `[ab]*.[ch]` is a glob.
            const inner = /^\[([^]*)\]$/.exec(text)?.[1];
            const isList = inner !== undefined && !/^[^[]*\]/.test(inner);
            return splitList(isList ? inner : text).map((word) => ({ text: word, line: value.line }));
        };
        return this.all(key).flatMap(split);
    }
    flag(key, severity = 'error') {
        return this.read(key, 'true or false', (word) => BOOLEANS.get(word.toLowerCase()), severity);
    }
    choice(key, choices) {
        return this.read(key, `one of ${choices.join(', ')}`, (word) => choices.find((choice) => squash(choice) === squash(word)));
    }
    count(key) {
        return this.read(key, 'a whole number, 0 or more', (word) => /^\d+(?:\.0*)?$/.test(word) ? Number(word) : undefined);
    }
    read(key, takes, convert, severity = 'error') {
        const word = this.text(key);
        const result = word === undefined ? undefined : convert(stripQuotes(word));
        if (word !== undefined && result === undefined) {
            this.report(severity, this.all(key).at(-1)?.line ?? 1, `${key} takes ${takes}, so "${word}" is ignored.`);
        }
        return result;
    }
}
