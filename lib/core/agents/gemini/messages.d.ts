import type { HookedAgent } from '../hooked.ts';
export declare const gemini: HookedAgent;
