export const PLAIN = { bold: String, dim: String, red: String, yellow: String, green: String };
