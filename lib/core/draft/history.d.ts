import { type Event } from '../events/event.ts';
/** One thing that the model produced: the prose of a reply, or a call. */
export type Output = {
    text: string;
    thinking: string;
} | {
    tool: string;
    json: string;
};
/** The files have moved on since, so a call is judged by its own words. */
export declare function eventsOfOutput(output: Output, root: string, cwd: string): Promise<Event[]>;
