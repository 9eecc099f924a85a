import { has } from '../shell/command.js';
import { isReadOnly, spelledIn } from '../shell/effects.js';
import { isOneOf } from '../shell/entries.js';
import { workFolderOf } from '../shell/state.js';
import { toolNamed } from '../tools/index.js';
import { folderOfCommand, workdirOf } from '../tools/shell.js';
import { asArguments } from '../tools/tool.js';
const MAX_NAMED = 200;
const MAX_FOLDERS = 4;
const LIKE_A_PATH = /[\p{L}\p{N}_@.~+/\\-]+/gu;
export const commandsOf = (events) => events.flatMap(({ commandsIn, text = '' }) => commandsIn?.(text) ?? []);
const isGit = (command, ...subcommands) => !command.isElsewhere && isOneOf([{ run: subcommands.map((word) => ['git', word]) }], command);
/** Whether a command runs in this project or above it, as far as we can tell. */
export function runsHere(command, args, workspace) {
    const folder = folderOfCommand(command, args, workspace) ?? '';
    return !/^(?:\.\.\/)+(?!\.\.(?:\/|$))./.test(folder);
}
export const publishes = (events, args, workspace) => commandsOf(events).some((command) => isGit(command, 'commit', 'push') && runsHere(command, args, workspace));
/** Whether the line puts the work tree's version of files into the index. */
export const stages = (events) => commandsOf(events).some((command) => isGit(command, 'add') || (isGit(command, 'commit') && has(command, '-a --all')));
function wordsLikePaths(texts) {
    const words = texts
        .flatMap((text) => text.match(LIKE_A_PATH) ?? [])
        .filter((word) => word.length < 256 && /[./]\w/.test(word));
    return [...new Set(words)].slice(0, MAX_NAMED);
}
const scriptsOf = (command) => /^(?:python[\d.]*|node|ruby|perl|php|bun|deno)$/.test(command.name)
    ? [...command.args.map(({ value }) => value).filter((word) => /[('"]/.test(word)), command.input ?? '']
    : [];
export function footprintOf(tool, args, events, workspace) {
    const { isReadOnly: onlyReads, changesFiles, runsCommands } = toolNamed(tool);
    const commands = commandsOf(events);
    const writers = commands.filter((command) => !isReadOnly(command));
    const bringers = writers.filter(({ program }) => program.bringsIn);
    const others = writers.filter(({ program, redirects }) => !program.bringsIn || redirects.length > 0);
    const changes = events.filter(({ type }) => type === 'change');
    const isOpaque = runsCommands ? others.length > 0 : !onlyReads && !(changesFiles && changes.length > 0);
    const workdir = runsCommands ? workdirOf(asArguments(args)) : '.';
    const folders = runsCommands ? [...new Set(others.map(workFolderOf))].slice(0, MAX_FOLDERS) : ['.'];
    const texts = runsCommands
        ? others.flatMap(({ args: words, input = '' }) => [...words.map(({ value }) => value), input])
        : events.map(({ text = '' }) => text);
    const pathsIn = (some) => wordsLikePaths(some).flatMap((value) => folders.flatMap((folder) => workspace.pathsAsSpelled(spelledIn(workdir, folder, { value }))));
    const mentioned = isOpaque ? pathsIn(texts) : [];
    const scripts = new Map(others.flatMap((command) => pathsIn(scriptsOf(command)).map((path) => [path, command])));
    return {
        commands,
        isOpaque,
        firstWriter: others[0],
        scripts,
        lingers: isOpaque && (tool === 'terminal_send' || others.some(({ isBackground }) => isBackground)),
        named: [...changes.flatMap(({ paths }) => paths.at(-1) ?? []), ...mentioned],
        commits: writers.some((command) => isGit(command, 'commit')),
        bringsIn: bringers.length > 0
            ? bringers.flatMap((command) => command.program.bringsIn?.(command) ?? [])
            : undefined,
    };
}
