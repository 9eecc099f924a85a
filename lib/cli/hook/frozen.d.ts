import { type HookedAgent } from '../../core/agents/hooked.ts';
import type { Config } from '../../core/config.ts';
import type { Snapshot } from '../../core/discovery/load.ts';
import type { HookSetting } from '../../core/hook-driver/index.ts';
import { type PackageRules } from '../../core/session/rules.ts';
import type { Store } from '../../core/session/world.ts';
import type { ProjectOptions } from '../project.ts';
export interface StoredRules {
    /** Parsed rules have the shape of the release that parsed them, so another release reads the files again. */
    version: string;
    config: Config;
    snapshot: Snapshot;
    packages: [string, PackageRules | null][];
}
export declare function readRules(options: ProjectOptions): Promise<StoredRules>;
/** No `rules` if there are none that this release can use. */
export declare function storedRules(store: Store): {
    rules?: StoredRules;
    isDamaged?: boolean;
};
export declare const storeRules: (store: Store, rules: StoredRules) => void;
export declare function hookSettingOf(agent: HookedAgent, { config, snapshot, packages }: StoredRules, store?: Store): HookSetting;
