const at = (...paths) => paths.map((path) => ({ path }));
const OMP_RULES = /^RULES\.md$/;
/** Where other tools keep their rules: below the project root, and below the home folder. */
export const OTHER_TOOLS = {
    omp: {
        project: [...at('.omp/rules'), { path: '.omp', only: OMP_RULES }],
        global: [...at('~/.omp/agent/rules'), { path: '~/.omp/agent', only: OMP_RULES }],
    },
    claude: { project: at('.claude/rules'), global: at('~/.claude/rules') },
    cursor: { project: at('.cursor/rules'), global: [] },
    windsurf: { project: at('.windsurf/rules', '.agent/rules'), global: [] },
    copilot: { project: at('.github/instructions'), global: [] },
    cline: { project: at('.clinerules'), global: [] },
    kiro: { project: at('.kiro/steering'), global: at('~/.kiro/steering') },
    augment: { project: at('.augment/rules'), global: at('~/.augment/rules') },
    hookify: { project: [{ path: '.claude', only: /^hookify\..*\.local\.md$/ }], global: [] },
};
export const isDialect = (source) => Object.hasOwn(OTHER_TOOLS, source);
