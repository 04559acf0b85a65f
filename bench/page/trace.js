// Reads Chromium's traces by the main thread's CPU time, which a loaded machine stretches less than the clock.

/** When an event of this name, or a `console.timeStamp` of it, took place: in order, in microseconds. */
export function timesOf(trace, mark) {
  return JSON.parse(trace)
    .traceEvents.filter((event) => 'tts' in event)
    .filter(({ name, args }) => name === mark || args?.data?.message === mark)
    .map(({ tts }) => tts)
    .sort((a, b) => a - b);
}

export function gapsBetween(times) {
  return times.slice(1).map((time, index) => time - times[index]);
}

export function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}
