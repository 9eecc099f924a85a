import type { CallRuling } from '../session/before.ts';
import type { Scene } from './scene.ts';
export declare const FOR_USER_ONLY: string;
export declare const isForUserOnly: ({ footprint }: CallRuling) => boolean;
/** A change counts as the agent's only if one of its calls is under way. Any other change is the user's. */
export declare function lookAtHooks(scene: Scene): Promise<void>;
/** Claude Code stops calling a hook as soon as the hook is gone, so the user is told before the call if we can tell. */
export declare function watchHooksDuring(scene: Scene, ruling: CallRuling): Promise<void>;
