/** Our folder among the user's data. The packages that know these places are too slow to load in every hook. */
export declare function dataFolder({ platform, env }?: Pick<NodeJS.Process, 'platform' | 'env'>): string;
