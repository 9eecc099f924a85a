// src/contract.ts
const VERBATIM = "    ";
const CHANNEL = "/agents-rules";
const ENDPOINT = "status";
export { CHANNEL, ENDPOINT, VERBATIM };
