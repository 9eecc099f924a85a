import type { Context } from '@deepseek-ai/cordis';
import { type Common, type Shared, type WordedHealth } from './shared.ts';
export interface Feature {
    name: string;
    apply(ctx: Context, shared: Shared): void | Promise<void>;
    /** If it cannot start, the whole plugin fails. */
    critical?: boolean;
    /** The feature that it needs. */
    needs?: string;
    hostServices?: string[];
}
/** The features as cordis child plugins. Cordis orders, disposes and restarts them; this only keeps their health. */
export declare class Supervisor {
    private readonly statuses;
    start(parent: Context, features: Feature[], common: Common): Promise<void>;
    health(): Record<string, WordedHealth>;
    restart(name: string): Promise<void>;
    /** In order, since a feature starts only after the one that it needs. */
    private settled;
}
