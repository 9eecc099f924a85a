import { homedir } from 'node:os';
import { astParser } from './ast-grep.js';
import { builtinRules } from './builtin-rules.js';
export const nodePlatform = () => ({
    home: homedir(),
    defaultAgentsHome: process.env.DSH_AGENTS_HOME,
    parser: astParser,
    builtinRules,
});
