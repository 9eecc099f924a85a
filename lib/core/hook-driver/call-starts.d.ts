import type { HookAnswer, CallStart } from '../agents/hooked.ts';
import type { Scene } from './scene.ts';
export declare function startCall(scene: Scene, start: CallStart): Promise<HookAnswer>;
