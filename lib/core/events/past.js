export const deedAt = (event, time = 0) => ({
    event,
    time,
    isLaterThan: (other) => time > other,
});
