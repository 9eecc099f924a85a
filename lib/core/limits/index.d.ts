import type { ConditionKind } from '../conditions/kind.ts';
import type { Globs } from '../globs.ts';
import type { Header } from '../header/header.ts';
import { type Finding } from '../judge/finding.ts';
import type { Package } from '../rules/rule.ts';
import type { Limit, LimitKind } from './kind.ts';
export declare const LIMITS: readonly LimitKind[];
/** The limits of a rule whose conditions are of these kinds. */
export declare function readLimits(header: Header, all: ConditionKind[]): Limit[];
export declare const limitInPackage: (limit: Limit, home: Package) => Limit;
/** Of the findings in one event, gives those that stand under their rules' limits of this stage. */
export declare function withinLimits(stage: LimitKind['stage'], findings: Finding[], globs: Globs): Promise<Finding[]>;
