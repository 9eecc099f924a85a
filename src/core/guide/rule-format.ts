/** The one description of rules that a model is given, whether it drafts for `/omfg` or follows `guide`. */
import { type Language, LANGUAGES } from '../languages/index.ts'
import { SAMPLE_HEADERS } from './samples.ts'

const extensionsOf = (isWanted: (language: Language) => boolean | undefined): string =>
  LANGUAGES.filter(isWanted)
    .map(({ extensions }) => `.${extensions[0]}`)
    .join(' ')

export const RULE_FORMAT = String.raw`## A rule file

A rule is judged against what the agent writes and runs. When it fires, the agent is stopped, reads the rule's body and tries again. Until then it costs nothing. A false alarm interrupts good work, so a narrow rule is better than a wide one.

---
name: no-focused-tests
description: No focused tests
condition: '\b(?:describe|it)\.only\('
globs: ['*.{js,ts}']
examples:
  invalid: ["it.only('adds', () => {})"]
  valid: ["it('adds', () => {})", 'const only = items[0]']
---
A focused test silently skips all the others. Use the test runner's filter instead.

The header is YAML. Put each pattern and glob in single quotes, where a backslash is only a backslash and '' is a quote. The body says in two or three sentences what to do instead, and that has to get the agent past the rule.

A change is judged by the whole file that it leaves, whatever tool made it, and only new matches fire. Old code is not blamed, but a match whose own text changes is new, so match the smallest thing that shows the mistake.

## The kinds of rule

Each key takes one value or a list.

${SAMPLE_HEADERS.map(({ lead, header }) => `${lead}\n${header.replace(/^/gm, '    ')}`).join('\n\n')}

## Keys that narrow a rule

- globs: the files, from the project root. One with no slash holds at any depth, '/README.md' is the root's alone, and '!…' leaves files out. They do not narrow command.
- in: code, comments, strings, or logic (what a test could notice), or a list. Only a match, or a change, in that part of a file counts.
- unless: a regular expression that excuses a match on its line or the next, such as a linter's own suppression. Taking the excuse away makes the match new.
- allowCommand: commands whose changes to files are excused, such as a generator. Git does not show what made a change, so scan and replay then skip the rule.
- branch: globs, such as main or '!release/*'. For git push, it is the branch pushed to.
- cwd: for command, the folders that it runs in. '.' is the root, and '!.' any other.
- ifPackageHas: for requireCommand, only in packages that hold such a file, such as '*.test.ts'.
- scope: where condition looks, out of text (the agent's prose), tool:write, tool:edit, tool:bash and tool:NAME. For code, globs are enough.

astCondition and in know ${extensionsOf(({ mustBeNamed, grammar }) => !mustBeNamed && !grammar?.isOptional)} files and their kin, and the scripts in .vue and .svelte files. They know ${extensionsOf(({ mustBeNamed, grammar }) => mustBeNamed && !grammar?.isOptional)} if a glob names the extension, though Markdown has no parts for in. For ${extensionsOf(({ grammar }) => grammar?.isOptional)} the user has to add a grammar, so prefer condition there.

## What happens on a match

- action: interrupt (the default) stops the agent once, and lets it insist. remind only tells it. ask waits for the user's approval. block stops it every time, so keep that for what has no exception.
- redact: true never quotes the match. Use it for secrets.

## Examples

Give at least one invalid example, on which the rule must fire, and one valid near miss. A string is a text, a command or a path, and is taken to be in scope. To test globs, or to say more, write { path, text, was, branch, by: COMMAND }. A turn is { steps: […] } of { change: PATH, text, was }, { run: COMMAND, fails }, { read: PATH } and { say: TEXT }. For a line break, write \n in double quotes. Unlike a session, an example sees none of the project's own files, links or scripts.`
