/**
 * A command line, as far as it can be known without running it. `parse.ts` makes the commands, `programs/`
 * says what particular programs do, `matching.ts` matches commands against a rule, and `effects.ts` works out
 * which files they touch.
 */
import type { Span } from '../events/event.ts';
import type { Environment } from './environment.ts';
import type { Shell } from './state.ts';
export interface Word {
    /** The word without its quotes. An expansion whose value we cannot know stays as it is written. */
    value: string;
    /** The word holds an expansion whose value we cannot know, such as `$1`. */
    isOpen?: boolean;
    /** The word's only unknown expansion, if that stands for a file's text, as `$(cat file)` does. */
    inserts?: {
        written: string;
        file: Word;
    };
    /** The word as a glob, if the shell would expand it as one. */
    pattern?: string;
    /** How to match `pattern`, in a shell whose wildcards differ from bash's. */
    globOptions?: {
        nocase: boolean;
        dot: boolean;
    };
    /** For a loop's variable: the word as it is in each round. */
    rounds?: Word[];
    /** Where the word stands in the line. Absent inside a script that the line hands to a shell. */
    span?: Span;
}
export interface Option {
    /** The option's name, such as `-r` or `--force`. A bundle such as `-rf` gives one option for each letter. */
    name: string;
    value?: Word;
    /** The next word, where we do not know whether the option takes a value. */
    likelyValue?: Word;
    /** The option's value is the folder that the program works in, as in `git -C sub`. */
    namesFolder?: boolean;
    /** The option stands before the subcommand, and belongs to the main program, as in `git -c a=b switch`. */
    isOfMainProgram?: boolean;
}
export interface Operand extends Word {
    /** The operand follows an option that we do not know, and so may be that option's value. */
    mayBeValue?: boolean;
    /** The operand is part of one of the program's `preambles`. */
    isPreamble?: boolean;
}
export interface CommandArguments {
    options: Option[];
    /** The words that are neither options nor known to be their values. Subcommands are among them. */
    operands: Operand[];
    /** The operands after the subcommands that `program` stands for. */
    rest: Operand[];
    /** What we know of the program, or of its subcommand. */
    program: Program;
    /** For a PowerShell cmdlet: each name by which a rule may call the cmdlet, in lower case. */
    aliases?: string[];
    /** For a PowerShell cmdlet: whether the cmdlet gets objects from a pipeline. */
    isPiped?: boolean;
}
export interface Redirect {
    does: 'read' | 'write' | 'append';
    file: Word;
    /** The redirect takes the command's standard output. */
    takesOutput?: boolean;
}
/** One program that the line would run. `sudo rm x` makes two commands: the wrapper `sudo`, and `rm`. */
export interface Command extends CommandArguments {
    /** The program's base name. Empty for a redirect that belongs to no one program. */
    name: string;
    args: Word[];
    span: Span;
    /** The command's position among the line's commands, from 0. */
    order: number;
    /** The position, in the line, of the first command of this command's pipeline. */
    pipelineOrder: number;
    /** The folder that the command runs in, from the call's folder. Absent if that cannot be known. */
    folder?: string;
    /** The command stands in a line that PowerShell reads. */
    isInPowerShell?: boolean;
    /** The command runs on another machine or in a container, so its files are not the project's. */
    isElsewhere: boolean;
    isBackground: boolean;
    /** The command's redirects, less those to or from a device such as `/dev/null`. */
    redirects: Redirect[];
    /** The standard output goes to a device such as `/dev/null`, by the command's own redirect or by one around it. */
    discardsOutput: boolean;
    environment?: Environment;
    /** The command's standard input, if the line spells that out. */
    input?: Word;
    /** The texts of the files that a rule has asked for, by the word that names each file. */
    fileTexts?: Map<Word, string | undefined>;
    /** The commands in the next stage of this command's pipeline. */
    next: Command[];
    /** The command ends before the next stage starts, as in PowerShell's `(Get-Content a) | sort`. */
    endsBeforePipe?: boolean;
    /** The commands that have succeeded if this one runs, as when `&&` joins them. */
    succeeded: readonly Command[];
    /** The failure of an earlier command may keep this command from running, as after `&&` or `set -e`. */
    isConditional: boolean;
    /** The whole line succeeds only if this command does. */
    isDecisive: boolean;
    /** The command that runs this one, directly or through a project's script. */
    wrapper?: Command;
    /** The commands that this command runs in turn, as `sudo` or `sh -c` does. */
    inner: Command[];
    /** The command in whose words this command is substituted, as by `$(…)` or `<(…)`. */
    outer?: Command;
    /** The program is a file of the project's, such as `./deploy` or `deploy.sh`, and not an installed one. */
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
    /**
     * The program accepts the start of a long option. Each real option that is the start of a listed one must be listed
     * too.
     */
    takesAbbreviations?: boolean;
    /** The program takes `--name` and `-name` for the same option. */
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
    /** The row lists every option that takes a value, so the word after any other option is an operand. */
    isExact?: boolean;
    /** The program's options are words after one dash, as in `-name`, and never bundles. */
    hasWordOptions?: boolean;
    /** Case does not matter in the program's name and words, as on Windows. Its options are read in lower case. */
    ignoresCase?: boolean;
    /** The option that an abbreviation or an alias stands for. */
    parameterNamed?(spelled: string): string | undefined;
    /** The program's own options end at the first operand, or after this option's value. */
    optionsEndAt?: 'operand' | `-${string}`;
    /**
     * How the program takes a message, as `git commit` does: the option for the text, the options that read the text
     * from a file, the options with which the program rewords it, and whether several texts are joined.
     */
    message?: {
        option: string;
        fromFile: string;
        rewordedBy?: string;
        isJoined?: boolean;
    };
    /** A message that is not given is empty, unless one of these options has the program find a text. */
    findsMessageWith?: string;
    /** The options that name the folder that the program works in. */
    folderOptions?: string;
    runs?(command: Command): Inner[];
    /** The syntax of the scripts that the program runs, if that is not bash's. */
    speaks?: 'powershell' | 'cmd';
    /** Applies what the command changes in its shell, such as the current folder. */
    changesShell?(command: Command, shell: Shell): void;
    /** The words in which a substitution does the work of a pipe into the program, as in `sh -c "$(…)"`. */
    wordsLikePipes?(command: Command): Word[];
    /** The variables that the program gives to the commands that it runs, if those differ from its own. */
    passesOn?(command: Command): Environment | undefined;
    /** The commands that the program runs are run on another machine or in a container. */
    runsElsewhere?: boolean;
    /** The program's exit status is not that of the commands that it runs. */
    hidesStatus?: boolean;
    /** The command's output, if the line spells that out. */
    prints?(command: Command): string | undefined;
    effects?(command: Command): FileEffect[];
    /** The words that say what to search for, or what to remove. */
    searchesFor?(command: Command): Span[];
    /** Whether the command leaves the work tree as it is, apart from its redirects and from the commands that it runs. */
    isReadOnly?(command: Command): boolean;
    /**
     * For a command that takes its changes from git's history, so that the model did not write them: the commits that
     * it names.
     */
    bringsIn?(command: Command): string[];
}
/** Whether `name` is one of `names`, a list with blanks between its items. */
export declare const isAmong: (names: string | undefined, name: string) => boolean;
export declare const optionsNamed: ({ options }: Pick<CommandArguments, 'options'>, names: string) => Option[];
export declare const has: (command: Pick<CommandArguments, 'options'>, names: string) => boolean;
export declare const valuesOf: (command: Pick<CommandArguments, 'options'>, names: string) => Word[];
/** What a command passes to a pipe or a substitution, if the line spells that out. */
export declare function printedBy(command: Command): Word | undefined;
/** A command whose name starts with this stands for a call of that tool. */
export declare const TOOL_PREFIX = "tool:";
export declare const baseName: (program: string) => string;
/** The commands in every later stage of a command's pipeline. */
export declare function pipedFrom(command: Command): Command[];
/**
 * The options without the main program's. The `-C` of `git -C x switch` is git's own, and not that of `git switch
 * -C`.
 */
export declare const subcommandOptions: ({ options }: Command) => Pick<Command, 'options'>;
export declare const withWrappers: (command: Command) => Command[];
export declare const isDevice: ({ value }: Word) => boolean;
/**
 * Whether a path or a glob spells the start of a file's name. `.env*` does, while `*.ts` and `.*` give only a kind of
 * file.
 */
export declare const spellsName: ({ value }: Word) => boolean;
/** The path that a word names in a folder, if both are known. The home folder is left as `~`. */
export declare function pathIn(folder: string | undefined, { value, isOpen }: Word): string | undefined;
/** A text as one word of a bash command line. */
export declare const singleQuoted: (text: string) => string;
