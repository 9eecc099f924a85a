/**
 * What each of the agent's tools does. A tool's name and a call's arguments go in, and acts come out, which
 * `call-events.ts` turns into events. To teach the plugin another tool, describe it in a file of its own and
 * add it to `TOOLS`.
 */
import { anyTool } from './any-tool.js';
import { applyPatch } from './apply-patch.js';
import { edit, read, strReplaceEditor, write } from './file-tools.js';
import { mcpEdit, mcpMove, mcpWrite } from './mcp-files.js';
import { shell } from './shell.js';
import { asArguments } from './tool.js';
const TOOLS = [
    write,
    edit,
    strReplaceEditor,
    read,
    applyPatch,
    mcpWrite,
    mcpEdit,
    mcpMove,
    shell,
    // The calls that a `run_code` program makes are judged one by one.
    anyTool(/^(?:grep|glob|todo_write|run_code)$/, 'always'),
    // Plans, goals and the tasks of other agents have to name what is to be removed.
    anyTool(/^(?:exit_plan_mode|(?:create|update)_goal|subagent\w*|send_message|report|ralph|workflow)$/, 'unless-secret'),
];
const UNKNOWN = anyTool(/^/);
export const toolNamed = (name) => TOOLS.find((tool) => tool.name.test(name.toLowerCase())) ?? UNKNOWN;
/** For a finished call. */
export const actsOf = (tool, args) => toolNamed(tool).acts(asArguments(args)) ?? UNKNOWN.acts(asArguments(args)) ?? [];
