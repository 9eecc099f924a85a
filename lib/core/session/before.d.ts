import type { Event } from '../events/event.ts';
import type { Decision } from '../judge/decide.ts';
import type { Finding } from '../judge/finding.ts';
import { type LineScripts } from '../shell/line.ts';
import { type Footprint } from '../work/footprint.ts';
import type { Context } from './context.ts';
import type { Call, Ruling } from './world.ts';
/** What is known of a call before it runs. */
export interface ReadCall {
    call: Call;
    events: readonly Event[];
    footprint: Footprint;
    scripts?: LineScripts;
}
/** The driver hands this ruling back to `Session.begin` or `Session.refuse`. */
export interface CallRuling extends Ruling, ReadCall {
    findings: Finding[];
    decision: Decision;
}
export declare function ruleOnCall(context: Context, call: Call): Promise<CallRuling>;
