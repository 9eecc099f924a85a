/**
 * A command line, as far as it can be known without running it. `parse.ts` makes the commands, `programs/`
 * says what particular programs do, `matching.ts` matches commands against a rule, and `effects.ts` works out
 * which files they touch.
 */
import type { Span } from '../events/event.ts';
import type { Environment } from './environment.ts';
import type { Shell } from './state.ts';
export interface Word {
    /** Without its quotes. An expansion whose value we cannot know stays as it is written. */
    value: string;
    /** It holds such an expansion. */
    isOpen?: boolean;
    /** The word's only such expansion, if that stands for a file's text, as `$(cat file)` does. */
    inserts?: {
        written: string;
        file: Word;
    };
    /** The word as a glob, if the shell would expand it as one. */
    pattern?: string;
    /** Where the shell's wildcards differ from bash's. */
    globOptions?: {
        nocase: boolean;
        dot: boolean;
    };
    /** For a loop's variable: the word as it is in each round. */
    rounds?: Word[];
    /** Where it stands in the line. Absent inside a script that the line hands to a shell. */
    span?: Span;
}
export interface Option {
    /** Such as `-r` or `--force`. A bundle gives one option for each letter. */
    name: string;
    value?: Word;
    /** The next word, where we do not know whether the option takes a value. */
    likelyValue?: Word;
    /** Its value is the folder that the program works in, as in `git -C sub`. */
    namesFolder?: boolean;
    /** It stands before the subcommand, and is the main program's, as in `git -c a=b switch`. */
    isOfMainProgram?: boolean;
}
export interface Operand extends Word {
    /** It follows an option of which we do not know whether it takes a value. */
    mayBeValue?: boolean;
    /** It is part of one of the program's `preambles`. */
    isPreamble?: boolean;
}
export interface CommandArguments {
    options: Option[];
    /** Subcommands too. */
    operands: Operand[];
    /** The operands after the subcommands that `program` stands for. */
    rest: Operand[];
    /** What we know of the program, or of its subcommand. */
    program: Program;
    /** For one of PowerShell's own commands: each name by which an entry may call it, in lower case. */
    aliases?: string[];
    /** For one of PowerShell's own commands: it gets objects from a pipeline. */
    isPiped?: boolean;
}
export interface Redirect {
    does: 'read' | 'write' | 'append';
    file: Word;
    /** It takes the standard output. */
    takesOutput?: boolean;
}
/** One program that the line would run. A wrapper such as `sudo` is one, and so is what it runs. */
export interface Command extends CommandArguments {
    /** The program's base name. Empty for a redirect that belongs to no one program. */
    name: string;
    args: Word[];
    span: Span;
    /** Its place among the line's commands, from 0. */
    order: number;
    /** That of the first command in its pipeline. */
    pipelineOrder: number;
    /** Where it runs, from the call's folder. Absent if that cannot be known. */
    folder?: string;
    /** PowerShell reads the line in which it stands. */
    isInPowerShell?: boolean;
    /** It runs on another machine or in a container, so its files are not ours. */
    isElsewhere: boolean;
    isBackground: boolean;
    /** Without those to or from a device. */
    redirects: Redirect[];
    /** Its standard output goes to a device such as `/dev/null`, by its own redirect or by one around it. */
    discardsOutput: boolean;
    environment?: Environment;
    /** Its standard input, if the line spells that out. */
    input?: Word;
    /** The texts of the files that a rule has asked for, by the word that names each file. */
    fileTexts?: Map<Word, string | undefined>;
    /** The commands in the next stage of its pipeline. */
    next: Command[];
    /** It ends before the next stage starts, as in PowerShell's `(Get-Content a) | sort`. */
    endsBeforePipe?: boolean;
    /** The commands that have succeeded if this one runs, as when `&&` joins them. */
    succeeded: readonly Command[];
    /** The failure of an earlier command may keep it from running, as after `&&` or `set -e`. */
    isConditional: boolean;
    /** Its line succeeds only if this command does. */
    isDecisive: boolean;
    /** The command that runs this one, directly or through a project's script. */
    wrapper?: Command;
    /** What it runs in turn. */
    inner: Command[];
    /** The command in whose words this command is substituted, as by `$(…)` or `<(…)`. */
    outer?: Command;
    /** It is spelled as a file of the project's, such as `./deploy` or `deploy.sh`, and not as an installed program. */
    isScript?: boolean;
}
export type FileEffect = 
/** `search` reads a file but not a folder, `modify` needs a file, and `touch` only makes a missing one. */
{
    does: 'read' | 'search' | 'modify';
    file: Word;
} | {
    does: 'write' | 'append' | 'touch';
    file: Word;
    text?: string;
} | {
    does: 'remove';
    file: Word;
    isRecursive: boolean;
} | {
    does: 'copy' | 'move';
    file: Word;
    target: Word;
    isRecursive: boolean;
    sparesTarget?: boolean;
};
export declare const isRead: ({ does }: FileEffect) => boolean;
/** What a program runs in turn: a command, or a script for a shell. */
export type Inner = Word[] | string;
/**
 * What we know of one program or subcommand. A list of options has blanks between them. In `valued`, `attached` and
 * `flags`, a `/` joins the spellings of one option, as in `-m/--message`.
 */
export interface Program {
    /** The options that take the next word as their value. */
    valued?: string;
    /** The options that take a value only in the same word, as in `-uno`. */
    attached?: string;
    /** The options that take no value. */
    flags?: string;
    /** The options that stand for several others, as `-D` does in `git branch`. */
    shorthands?: Record<string, string>;
    /** The start of a long option will do. Each real option that is the start of a listed one must be listed too. */
    takesAbbreviations?: boolean;
    /** `--name` is `-name`. */
    takesEitherDashes?: boolean;
    /** A word that starts with `+` is an option too. */
    takesPlusOptions?: boolean;
    /** Words that may come before the subcommand, such as `workspace *`. A word that ends in `*` may have any end. */
    preambles?: string[];
    /** The subcommand that a command amounts to without naming it, as a bare `yarn` does to `install`. */
    standsFor?(command: Command): string | undefined;
    /** Whether the later options go to a script, which may take no notice of `--help`. */
    handsOptionsOn?(command: Command): boolean;
    /** Each operand is a goal of its own, so an entry may name one in any place. */
    takesGoals?: boolean;
    /** No other option takes a value. */
    isExact?: boolean;
    /** Its options are words after one dash, as in `-name`, and never bundles. */
    hasWordOptions?: boolean;
    /** Its name and its words have any case, as on Windows. Its options are read in lower case. */
    ignoresCase?: boolean;
    /** The option that an abbreviation or an alias stands for. */
    parameterNamed?(spelled: string): string | undefined;
    /** Its own options end at the first operand, or at this option's value. */
    optionsEndAt?: 'operand' | `-${string}`;
    /** Its message's option, the options that give that text from a file, and those with which it rewords the text. */
    message?: {
        option: string;
        fromFile: string;
        rewordedBy?: string;
        isJoined?: boolean;
    };
    /** A message that is not given is empty, unless one of these options has the program find a text. */
    findsMessageWith?: string;
    /** The options that name the folder that it works in. */
    folderOptions?: string;
    runs?(command: Command): Inner[];
    /** The syntax of the scripts that it runs, if that is not bash's. */
    speaks?: 'powershell' | 'cmd';
    /** What it changes in the shell that runs it. */
    changesShell?(command: Command, shell: Shell): void;
    /** The words in which a substitution does the work of a pipe into the program, as in `sh -c "$(…)"`. */
    wordsLikePipes?(command: Command): Word[];
    /** The variables that it gives to what it runs, if they are not just its own. */
    passesOn?(command: Command): Environment | undefined;
    /** What it runs, it runs on another machine or in a container. */
    runsElsewhere?: boolean;
    /** Its exit status is not that of what it runs. */
    hidesStatus?: boolean;
    /** Its output, if the line spells that out. */
    prints?(command: Command): string | undefined;
    effects?(command: Command): FileEffect[];
    /** The words that say what to search for, or what to remove. */
    searchesFor?(command: Command): Span[];
    /** Whether it leaves the work tree as it is, apart from its redirects and from what it runs. */
    isReadOnly?(command: Command): boolean;
    /** It takes its changes from git's history, so they are not the model's words. Gives the commits, where it names them. */
    bringsIn?(command: Command): string[];
}
/** `names` has blanks between them. */
export declare const isAmong: (names: string | undefined, name: string) => boolean;
export declare const optionsNamed: ({ options }: Pick<CommandArguments, 'options'>, names: string) => Option[];
export declare const has: (command: Pick<CommandArguments, 'options'>, names: string) => boolean;
export declare const valuesOf: (command: Pick<CommandArguments, 'options'>, names: string) => Word[];
/** What a command passes to a pipe or a substitution, if the line spells that out. */
export declare function printedBy(command: Command): Word | undefined;
/** A command whose name starts with this stands for a call of that tool. */
export declare const TOOL_PREFIX = "tool:";
export declare const baseName: (program: string) => string;
/** The commands of every later stage of its pipeline. */
export declare function pipedFrom(command: Command): Command[];
/** The `-C` of `git -C x switch` is git's own, and not that of `git switch -C`. */
export declare const subcommandOptions: ({ options }: Command) => Pick<Command, 'options'>;
export declare const withWrappers: (command: Command) => Command[];
export declare const isDevice: ({ value }: Word) => boolean;
/** `.env*` names files, where `*.ts` and `.*` only say of what kind they are. */
export declare const spellsName: ({ value }: Word) => boolean;
/** The path that a word names in a folder, if both are known. The home folder is left as `~`. */
export declare function pathIn(folder: string | undefined, { value, isOpen }: Word): string | undefined;
/** A text as one word of a bash command line. */
export declare const singleQuoted: (text: string) => string;
