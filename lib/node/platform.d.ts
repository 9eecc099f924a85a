import type { Platform } from '../core/platform.ts';
export declare const nodePlatform: () => Platform;
