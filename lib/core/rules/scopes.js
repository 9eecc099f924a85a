import { globProblem } from '../globs.js';
import { nearMiss } from '../near-miss.js';
import { splitList } from '../header/quotes.js';
const DEFAULT_SCOPES = [{ source: 'text' }, { source: 'tool' }];
const TOOL_SCOPE = /^(?:(?:tool|toolcall)(?:\s*:\s*([\w.-]+))?|([\w.-]+))\s*(?:\((.+)\))?$/i;
const COMMON_NAMES = ['text', 'thinking', 'tool', 'write', 'edit', 'bash'];
const OTHER_TOOLS = ['pwsh', 'read', 'grep', 'glob'];
const FORMS = 'Use text, thinking, tool, tool:NAME, tool:NAME(glob) or tool(glob).';
export function readScopes(header) {
    const words = header.words('scope');
    if (words.length === 0)
        return DEFAULT_SCOPES;
    return words.flatMap(({ text, line }) => {
        const lower = text.toLowerCase();
        if (lower === 'text' || lower === 'thinking')
            return [{ source: lower }];
        const [whole, prefixed, bare, globs] = TOOL_SCOPE.exec(text) ?? [];
        const tool = (prefixed ?? bare)?.toLowerCase();
        const files = splitList(globs ?? '');
        const problem = !whole || tool === 'text' || tool === 'thinking' ? FORMS : files.map(globProblem).find(Boolean);
        if (problem) {
            header.report('error', line, `The scope "${text}" is ignored. ${problem}`);
            return [];
        }
        const isKnown = tool === undefined || COMMON_NAMES.includes(tool) || OTHER_TOOLS.includes(tool);
        const meant = isKnown
            ? undefined
            : /^(?:prose|all|any)$/.test(tool)
                ? 'text'
                : nearMiss(tool, COMMON_NAMES);
        if (meant)
            header.report('warning', line, `The scope "${text}" means a tool named ${tool}. Did you mean ${meant}?`);
        const scope = { source: 'tool', ...(tool && { tool }) };
        return files.length > 0 ? files.map((glob) => ({ ...scope, glob })) : [scope];
    });
}
export function scopeText({ source, tool, glob }) {
    return source + (tool ? `:${tool}` : '') + (glob ? `(${glob})` : '');
}
