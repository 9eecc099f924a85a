import { type AgentName } from '../../core/agents/hooked.ts';
import { type ProjectOptions } from '../project.ts';
type Options = ProjectOptions & {
    global?: boolean;
};
export declare function install(named: AgentName[], options: Options): Promise<void>;
export declare function uninstall(named: AgentName[], options: Options): Promise<void>;
export {};
