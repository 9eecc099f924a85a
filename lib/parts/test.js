export { test } from "./cli.js";
