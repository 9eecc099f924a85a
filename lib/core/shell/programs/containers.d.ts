/** Programs that run a command on another machine or in a container, and those that manage containers. */
import { type Program } from '../command.ts';
export declare const CONTAINERS: Record<string, Program>;
