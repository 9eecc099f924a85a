import type { Value } from './value.ts';
/** What follows a key's colon, read as YAML. Nothing if it is not valid, or uses tags, anchors or aliases. */
export declare function readYaml(source: string, firstLine: number): Value | undefined;
