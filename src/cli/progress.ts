import { Worker } from 'node:worker_threads';

const [WAITING, DRAWING, STOPPED] = [0, 1, 2];
const CLEAR_LINE = '\r\u001b[K';

/** The library's work is synchronous and would starve a timer, so another thread draws. */
const TICKER = `
const { workerData: shared } = require('node:worker_threads');
for (let seconds = 1; ; seconds++) {
  Atomics.wait(shared, 0, ${WAITING}, 1000);
  if (Atomics.compareExchange(shared, 0, ${WAITING}, ${DRAWING}) === ${STOPPED}) break;
  try {
    require('node:fs').writeSync(2, ${JSON.stringify(CLEAR_LINE)} + 'Working: ' + seconds + ' s');
  } finally {
    Atomics.store(shared, 1, 1);
    Atomics.store(shared, 0, ${WAITING});
  }
}`;

/** From one second on, counts the seconds on the standard error. Gives the function that stops it and clears the line. */
export function showProgress(): () => void {
  // The state, and whether anything has been drawn.
  const shared = new Int32Array(new SharedArrayBuffer(8));
  new Worker(TICKER, { eval: true, workerData: shared }).on('error', () => {}).unref();
  return () => {
    while (Atomics.compareExchange(shared, 0, WAITING, STOPPED) === DRAWING) Atomics.wait(shared, 0, DRAWING, 1);
    Atomics.notify(shared, 0);
    if (Atomics.exchange(shared, 1, 0) === 1) process.stderr.write(CLEAR_LINE);
  };
}
