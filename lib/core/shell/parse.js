/** Walks a command line's syntax tree, and lists each command that it would run, in order. */
import * as bash from 'unbash';
import { readArguments } from './arguments.js';
import { baseName } from './command.js';
import { splitPlainly } from './plain.js';
import { assign, follow, workFolderOf } from './state.js';
import { redirectsOf, wordsOf } from './words.js';
const MAX_WRAPPERS = 32;
/** Keeps a very long `&&` chain linear. */
const MAX_SUCCEEDED = 64;
const DEVICE = /^(?:\/dev\/|\$null$|nul$)/i;
const inSubshell = (setting) => ({
    ...setting,
    shell: { ...setting.shell, variables: new Map(setting.shell.variables) },
});
const after = (setting, commands) => commands.length === 0
    ? setting
    : { ...setting, succeeded: [...setting.succeeded, ...commands].slice(-MAX_SUCCEEDED) };
/** Each method that returns commands gives those that must succeed for its part of the line to succeed. */
class Walk {
    commands = [];
    script(text, setting) {
        const script = bash.parse(text);
        const decisive = this.list(script.commands, setting);
        const brokenAt = script.errors?.[0]?.pos;
        if (brokenAt !== undefined)
            this.plainly(text, text.lastIndexOf('\n', brokenAt - 1) + 1, setting);
        return decisive;
    }
    plainly(text, from, setting) {
        let [previous, chain] = [[], []];
        for (const { words, redirects, span, joiner } of splitPlainly(text, from)) {
            const first = this.commands.length;
            const own = setting.span ? words.map((word) => ({ ...word, span: undefined })) : words;
            chain = joiner === '&&' ? chain.slice(-MAX_SUCCEEDED) : [];
            chain.push(...this.add(own, redirects, setting.span ?? span, after(setting, chain)));
            const added = this.commands.slice(first);
            if (joiner === '|')
                for (const command of previous)
                    command.next = added;
            previous = added;
        }
    }
    visit(node, setting) {
        switch (node.type) {
            case 'Command':
                return this.simple(node, setting);
            case 'Script':
                return this.list(node.commands, inSubshell({ ...setting, input: undefined }));
            case 'CommandExpansion': {
                // Between backticks, positions may be those of a text of its own.
                const span = node.script?.source === undefined
                    ? setting.span
                    : (setting.span ?? { start: node.pos, end: node.end });
                if (node.script)
                    this.visit(node.script, { ...setting, span });
                return [];
            }
            case 'CompoundList':
                return this.list(node.commands, setting);
            case 'BraceGroup':
                return this.visit(node.body, setting);
            case 'Subshell':
                return this.visit(node.body, inSubshell(setting));
            case 'AndOr':
                return this.chain(node, setting);
            case 'Pipeline':
                return this.pipeline(node, setting);
            case 'Redirected': {
                for (const redirect of node.redirects)
                    this.visit(redirect, setting);
                const { redirects } = redirectsOf(node.redirects, setting.shell.variables);
                this.add([], redirects.map(({ does, file }) => ({ does, file })), setting.span ?? { start: node.pos, end: node.end }, setting);
                return this.visit(node.command, setting);
            }
            case 'If':
            case 'Elif': {
                const maybe = { ...setting, isUncertain: true };
                this.visit(node.then, after(maybe, this.visit(node.clause, setting)));
                if (node.type === 'If')
                    for (const other of [...node.elif, node.else])
                        if (other)
                            this.visit(other, maybe);
                return [];
            }
            default: {
                if (node.type === 'For' || node.type === 'Select')
                    setting.shell.variables.delete(node.name.value);
                const own = node.type === 'Function'
                    ? { ...setting, shell: { variables: new Map(), folder: setting.shell.folder } }
                    : setting;
                const maybe = own.isUncertain ? own : { ...own, isUncertain: true };
                bash.forEachChild(node, (child) => void this.visit(child, maybe));
                return [];
            }
        }
    }
    list(statements, start) {
        let [setting, decisive] = [start, []];
        for (const { command, background } of statements) {
            decisive = this.visit(command, background ? { ...inSubshell(setting), isBackground: true } : setting);
            if (background)
                decisive = [];
            // `set -e` does not stop at a failure in the middle of an `&&` chain.
            if (setting.shell.stopsOnError && command.type !== 'AndOr')
                setting = after(setting, decisive);
        }
        return decisive;
    }
    chain({ commands, operators }, setting) {
        let decisive = [];
        for (const [at, command] of commands.entries()) {
            const isFallback = operators[at - 1] === '||';
            const own = this.visit(command, isFallback ? { ...setting, isUncertain: true } : after(setting, decisive));
            decisive = isFallback ? [] : [...decisive, ...own].slice(-MAX_SUCCEEDED);
        }
        return decisive;
    }
    pipeline({ commands, prefixes }, setting) {
        let [previous, decisive] = [[], []];
        let { input } = setting;
        const start = this.commands.length;
        for (const stage of commands) {
            const first = this.commands.length;
            const own = this.visit(stage, commands.length > 1 ? { ...inSubshell(setting), input } : setting);
            const added = this.commands.slice(first);
            if (commands.length > 1)
                for (const command of added)
                    command.pipelineOrder = start;
            for (const command of previous)
                if (command.next.length === 0)
                    command.next = added;
            const speaker = stage.type === 'Command' ? own[0] : undefined;
            input = speaker?.redirects.some(({ takesOutput }) => takesOutput)
                ? undefined
                : speaker?.program.prints?.(speaker);
            [previous, decisive] = [
                added,
                setting.shell.hasPipefail ? [...decisive, ...own].slice(-MAX_SUCCEEDED) : own,
            ];
        }
        return prefixes.some(({ type }) => type === 'Negation') ? [] : decisive;
    }
    simple(node, setting) {
        const { variables } = setting.shell;
        // Substitutions run first.
        bash.forEachChild(node, (child) => void this.visit(child, setting));
        const words = [...(node.name ? [node.name] : []), ...node.args].flatMap((arg) => {
            const span = setting.span ? undefined : { start: arg.pos, end: arg.end };
            return arg.type === 'Word'
                ? wordsOf(arg, variables).map((word) => ({ span, ...word }))
                : [{ value: arg.text, span }];
        });
        const { redirects, input = redirects.some(({ does }) => does === 'read') ? undefined : setting.input } = redirectsOf(node.redirects, setting.shell.variables);
        for (const assignment of node.name ? node.args : node.prefix)
            if (assignment.type === 'Assignment')
                assign(assignment, setting.shell, setting.isUncertain);
        return this.add(words, redirects, setting.span ?? { start: node.pos, end: node.end }, {
            ...setting,
            input,
        });
    }
    add([first, ...args], redirects, span, setting) {
        if (!first && redirects.length === 0)
            return [];
        if (setting.depth > MAX_WRAPPERS)
            throw new RangeError(`the command has more than ${MAX_WRAPPERS} levels of wrappers`);
        const { shell, succeeded, isBackground, isElsewhere, wrapper, input } = setting;
        const { options, operands, rest, program } = readArguments(first?.value ?? ':', args);
        const command = {
            options,
            operands,
            rest,
            program,
            args,
            span,
            succeeded,
            isBackground,
            isElsewhere,
            wrapper,
            input,
            next: [],
            inner: [],
            order: this.commands.length,
            pipelineOrder: wrapper?.pipelineOrder ?? this.commands.length,
            name: baseName(first?.value ?? ''),
            folder: shell.folder,
            redirects: redirects.filter(({ file }) => !DEVICE.test(file.value)),
        };
        this.commands.push(command);
        follow(command, shell);
        if (!program.runs)
            return [command];
        const within = {
            ...setting,
            span,
            shell: { folder: workFolderOf(command), variables: new Map() },
            isElsewhere: isElsewhere || (program.runsElsewhere ?? false),
            wrapper: command,
            depth: setting.depth + 1,
        };
        const count = this.commands.length;
        const decisive = program
            .runs(command)
            .flatMap((inner) => typeof inner === 'string'
            ? this.script(inner, { ...within, input: undefined })
            : this.add(inner, [], span, { ...within, span: setting.span }));
        command.inner = this.commands.slice(count);
        return [command, ...(program.hidesStatus ? [] : decisive)];
    }
}
let latest;
/** Several parts ask about each call, so the latest answer is kept. It throws past `MAX_WRAPPERS`. */
export function commandsIn(line, syntax = 'bash') {
    if (latest?.line === line && latest.syntax === syntax)
        return latest.commands;
    const walk = new Walk();
    const setting = {
        shell: { folder: '.', variables: new Map() },
        succeeded: [],
        isBackground: false,
        isElsewhere: false,
        depth: 0,
        // Named from the start, since V8 is slow to copy an object and add a key to it.
        input: undefined,
        isUncertain: false,
    };
    if (syntax === 'bash')
        walk.script(line, setting);
    else
        walk.plainly(line, 0, setting);
    latest = { line, syntax, commands: walk.commands };
    return walk.commands;
}
