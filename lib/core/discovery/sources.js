/** Where other tools keep their rules: below the project root, and below the home folder. */
export const OTHER_TOOLS = {
    omp: { project: ['.omp/rules'], global: ['~/.omp/agent/rules'] },
    claude: { project: ['.claude/rules'], global: ['~/.claude/rules'] },
    cursor: { project: ['.cursor/rules'], global: [] },
    windsurf: { project: ['.windsurf/rules', '.agent/rules'], global: [] },
    copilot: { project: ['.github/instructions'], global: [] },
    cline: { project: ['.clinerules'], global: [] },
};
export const isDialect = (source) => Object.hasOwn(OTHER_TOOLS, source);
