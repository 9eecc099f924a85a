export { loadRules, openProject, readSnapshot, withOnlyFile } from "./cli.js";
