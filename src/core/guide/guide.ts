/** All that an agent needs to turn a project's written instructions into rules, with no other help. */
import { RULE_FORMAT } from './rule-format.ts'

interface GuideOptions {
  /** The shell words that start our command line. An agent that has run `guide` itself knows them. */
  program?: string
  /** The file to adopt. Default: every AGENTS.md and CLAUDE.md. */
  file?: string
  /** The agent runs in dsh with the plugin, where the user can reload the rules. */
  isInSession?: boolean
}

export function adoptionGuide({ program, file, isInSession }: GuideOptions): string {
  const takesEffect = isInSession
    ? 'when they type /rules reload'
    : 'in new sessions: in dsh with the plugin, and in Claude Code, Codex and Gemini CLI once they have run `RULES install`'
  const command = program
    ? `this:\n\n    ${program}`
    : 'what you put before `guide` to print this text, such as `dsh-agents-rules`.'
  return `# Turn this project's written instructions into enforced rules

Write rules for the instructions in ${file ?? "this project's AGENTS.md and CLAUDE.md files"} that a program can decide. Each rule is one file, .agents/rules/NAME.md. Change nothing outside .agents, commit nothing, and do not run the project's builds or tests. Aim to finish within ten minutes, so write many files in one step.

Run the commands below in the project's root. In them, RULES stands for ${command}

## The loop

1. **List.** Read the instructions, and any file of rules that they tell an agent to follow. \`RULES coverage FILE\` lists a file's instructions one by one, and with no FILE those of every AGENTS.md and CLAUDE.md, which may be many. Look at the project's scripts and its linter's config. If there is no .agents/rules.yml, run \`RULES init\`, delete the example-*.md files that it makes, and come back here. It turns on built-in rules in that file, and \`RULES list\` describes them all. Write no second rule for what one of them does. Set one to off or remind if the instructions, or the evidence below, go against it.
2. **Choose.** Most of such a file describes the project, or needs judgement. Leave that where it is, and copy none of it into a rule with no condition. Leave out what the project's linter, formatter or type checker already enforces: one requireCommand rule for that tool covers it all. A listed command is no duty unless the file says to run it. Agents load the root's AGENTS.md by themselves, so no rule should require reading that. Enforce what the words say, and no more.
3. **Draft.** Tie each rule to its file, and to words copied from there. Quote the part of the instruction that the rule enforces. \`enforces\` takes a list too:

       enforces: { file: AGENTS.md, says: 'Use pnpm, never npm' }

   For a built-in rule, put that in .agents/rules.yml, as \`enforces: { run-tests: { file: AGENTS.md, says: '…' } }\`.

   Before you write an ast-grep rule, \`RULES tree FILE:LINE\` shows the kinds of node on a real line. \`RULES test -p PATH 'TEXT'\` and \`RULES test --tool bash 'COMMAND'\` show what fires, and why the rest does not. Add \`-r .agents/rules/NAME.md\` to try one rule.
4. **Check.** \`RULES check\` runs the examples. Mend each error and each warning. Your examples share your blind spots, so this proves little. The next two steps are the evidence.
5. **Scan.** \`RULES scan --summary\` shows what each rule matches in today's code. Read the samples. A real breach of the instruction is old code, and does no harm, though the scan exits with 1. Anything else is a false alarm. \`RULES scan -r .agents/rules/NAME.md\` shows all of one rule's matches.
6. **Replay.** \`RULES replay --from git\` judges the last 100 commits. People merged those, so a hit is a false alarm unless you can see that it breaks the instruction.
7. **Narrow,** and go back to step 4. Mend the kind of false alarm, not the one file. The usual kinds are generated and vendored files, tests, fixtures and examples, a mention in a comment or a string, and an exception that the instruction itself makes. A duty that holds only for some changes, such as a changelog entry or a test for each change, needs a condition that picks those changes. If none can, or if merged commits often do otherwise, give the rule \`action: remind\`, or delete it.

The rules that replay lists as not judged have no evidence yet. Try each of those on the commands that the project's own docs and CI use. An honest way to do the work must never be stopped.

## Finish

End with a short report for the user: the rules that you wrote, the hits that remain and why they are right, and what you could enforce only in part or not at all, and why. \`RULES coverage FILE\` shows what is left. Tell them that the rules take effect ${takesEffect}.

${RULE_FORMAT}`
}
