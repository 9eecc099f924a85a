import type { AgentSettings, InstallScope, Trust } from '../settings.ts';
export declare const codexSettings: AgentSettings;
/** The lines of a config.toml that turn hooks off. Only Codex knows whose hook an entry of `hooks.state` is. */
export declare function switchesInToml(text: string): string[];
/** Reads what Codex answers to `hooks/list` for one folder. */
export declare function trustInListing(result: unknown, scopes: InstallScope[]): Trust;
