import type { Controls } from '../../shared-words.ts';
import type { HookedAgent, HookEvent } from '../agents/hooked.ts';
import type { Logged } from '../history/recorded.ts';
import { type Notice } from '../render/notices.ts';
import type { Rules } from '../session/rules.ts';
import type { Lane } from './kept.ts';
export declare const lineForUser: (text: string) => string;
interface Wording {
    agent: HookedAgent;
    controls: Controls;
    maxBytes: number;
}
export declare class Messenger {
    readonly log: Logged[];
    private readonly userLines;
    private readonly lane;
    private readonly wording;
    constructor(lane: Lane, { agent, controls, rules }: Omit<Wording, 'maxBytes'> & {
        rules: Rules;
    });
    get forUser(): string | undefined;
    tellUser(line: string): void;
    /** `isInReason` picks the notices that the model gets in a denial's reason instead. */
    tell(notices: Notice[], isInReason?: (notice: Notice) => boolean): void;
    count(notice: Notice): void;
    reasonFor(cause: Notice): string;
    /** Empties the outbox, for a reason that the agent shows whole. */
    takeAll(...first: string[]): string;
    /** As much of the outbox as this event's answer can carry. */
    takeContext({ takesContext }: HookEvent): string | undefined;
    /** Context that the conversation does not keep. So the outbox keeps its messages, for an answer that lasts. */
    forOneRequest(block: string | undefined): string | undefined;
    /** The model's context has begun anew, or has been taken up from an earlier process. */
    noteStart(context: 'fresh' | 'resumed', hook: number): void;
    /** What start hook number `hook` hands over of the rules block. The last hook takes any parts that are left. */
    takeBlockPart(block: string | undefined, hook: number): string | undefined;
    /** For a model that no start hook could give the block, as when the hooks are installed in mid-session. */
    queueBlock(block: string | undefined): void;
    private blockDue;
}
export {};
