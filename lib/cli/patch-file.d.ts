import { Config } from '../core/config.ts';
/** The last file that has a config for the plugin decides. */
export declare function configIn(files: string[]): {
    config: Config;
    configFile?: string;
};
