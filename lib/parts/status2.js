export { liveStatus, storedStatus } from "./status.js";
