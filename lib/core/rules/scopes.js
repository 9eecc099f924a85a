import { globProblem } from '../match/globs.js';
import { nearMiss } from './header/near-miss.js';
import { stripQuotes } from './header/quotes.js';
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
        const glob = globs && stripQuotes(globs);
        const problem = !whole || tool === 'text' || tool === 'thinking' ? FORMS : glob && globProblem(glob);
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
        return [{ source: 'tool', ...(tool && { tool }), ...(glob && { glob }) }];
    });
}
export function scopeText({ source, tool, glob }) {
    return source + (tool ? `:${tool}` : '') + (glob ? `(${glob})` : '');
}
