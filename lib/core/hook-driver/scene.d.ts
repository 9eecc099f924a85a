import type { HookedAgent } from '../agents/hooked.ts';
import type { Session } from '../session/session.ts';
import type { World } from '../session/world.ts';
import type { Kept, Lane } from './kept.ts';
import type { Messenger } from './messenger.ts';
/** All that one hook works with. The session and the lane are those of the model that the event is about. */
export interface Scene {
    agent: HookedAgent;
    session: Session;
    kept: Kept;
    lane: Lane;
    messenger: Messenger;
    world: World;
    settingsFiles: string[];
    /** Nothing can be remembered from one hook to the next. */
    isStateless?: boolean;
}
