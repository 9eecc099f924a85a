/** A header for each kind of rule, as a model is shown them. The tests run each one's examples. */
interface SampleHeader {
    /** What the kind is for, and what its keys take. */
    lead: string;
    header: string;
}
export declare const SAMPLE_HEADERS: SampleHeader[];
export {};
