import { inEnglish, message } from "./core.js";
// src/core/agents/launcher.ts
const COMMAND = "dsh-agents-rules";
const IN_PROJECT = `node_modules/.bin/${COMMAND}`;
const HOW_TO_GET = inEnglish(message("howToInstall"));
const NOT_FOUND = `The rules in .agents/rules are not enforced, because the command ${COMMAND} was not found. ${HOW_TO_GET}`;
const NOT_FOUND_THROUGH_MODEL = {
	systemMessage: NOT_FOUND,
	hookSpecificOutput: {
		hookEventName: "SessionStart",
		additionalContext: `Tell the user: ${NOT_FOUND}`
	}
};
function launcher(args, root, ifMissing) {
	const runInSh = `{ "$dsh_cli" ${args} && exit; exit 1; }`;
	const runInPowershell = `& $dsh_cli ${args}; exit [int]($LASTEXITCODE -ne 0)`;
	const search = root ? {
		sh: `for dsh_cli in "${root.word.sh}/${IN_PROJECT}" ${COMMAND}; do command -v "$dsh_cli" >/dev/null && ${runInSh}; done`,
		powershell: `foreach ($dsh_cli in "${root.word.powershell}/${IN_PROJECT}.cmd", '${COMMAND}.cmd') { try { ${runInPowershell} } catch {} }`
	} : {
		sh: `cd /; dsh_cli=$(command -v ${COMMAND}); case "$dsh_cli" in */node_modules/.bin/*) ;; /*) ${runInSh};; esac`,
		powershell: `cd /; $dsh_sep = [IO.Path]::PathSeparator; \${env:PATH} = \${env:PATH}.Split($dsh_sep) -match '^(\\w:)?[/\\\\]' -notmatch 'node_modules.\\.bin' -join $dsh_sep; $dsh_cli = '${COMMAND}.cmd'; try { ${runInPowershell} } catch {}`
	};
	const reply = ifMissing && `echo '${JSON.stringify(ifMissing)}'`;
	const line = (...statements) => [...statements.filter(Boolean), "exit 0"].join("; ");
	return {
		sh: line(root?.first?.sh, search.sh, "cat >/dev/null", reply),
		powershell: line(root?.first?.powershell, search.powershell, reply)
	};
}
const forEitherShell = ({ sh, powershell }) => `echo \`# <#\` >/dev/null; ${sh} #> >$null; ${powershell}`;
const isOnlyOurs = (command) => /\bdsh_cli\b|^(?:"[^"]*"|\S*) hook \w+(?: --part \d+)?$/.test(String(command));
function agentCalledBy(command) {
	if (typeof command !== "string" || !command.includes("dsh-agents-rules")) return void 0;
	return /(?:dsh-agents-rules(?:\.cmd)?|\$dsh_cli)["']? hook (claude|codex|gemini)\b/.exec(command)?.[1];
}
export { COMMAND, HOW_TO_GET, IN_PROJECT, NOT_FOUND, NOT_FOUND_THROUGH_MODEL, agentCalledBy, forEitherShell, isOnlyOurs, launcher };
