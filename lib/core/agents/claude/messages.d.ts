import { type HookedAgent } from '../hooked.ts';
export declare const claude: HookedAgent;
