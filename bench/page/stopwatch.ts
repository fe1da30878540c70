/* global document, window, requestAnimationFrame, addEventListener, MutationObserver */

/** How long a finger holds the button down. */
const PRESS_MS = 80;

/** Runs in the page. `window.shown` gives the time from the next click to the end of the frame that has its answer. */
function awaitEffect() {
  const isBusy = () => document.querySelector('[aria-busy=true]');
  const clicked = new Promise((resolve) => addEventListener('click', resolve, { once: true, capture: true }));
  window.shown = clicked.then(async ({ timeStamp }) => {
    // Asking at every frame would itself make the browser draw more of them.
    await new Promise((resolve) => {
      const look = () => isBusy() || requestAnimationFrame(() => isBusy() || resolve(watcher.disconnect()));
      const watcher = new MutationObserver(look);
      watcher.observe(document.body, { subtree: true, attributeFilter: ['aria-busy'] });
      look();
    });
    // A message that is posted before a frame is drawn arrives after it.
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    await new Promise((resolve) => (port1.onmessage = resolve));
    return performance.now() - timeStamp;
  });
}

/** Times what is done in a page, with the processor slowed only meanwhile. */
export async function stopwatchOf(page, slowdown) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const clicks = new Map();

  async function slowly(work) {
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    const before = await busy();
    const result = await work();
    const cpu = (await busy()) - before;
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return { result, cpu };
  }

  async function click(kind, control) {
    await control.hover();
    await page.waitForTimeout(400);
    // The camera may have glided since.
    await control.hover();
    await page.evaluate(awaitEffect);
    const { result, cpu } = await slowly(async () => {
      await page.mouse.down();
      await page.waitForTimeout(PRESS_MS);
      await page.mouse.up();
      return page.evaluate(() => window.shown);
    });
    clicks.set(kind, [...(clicks.get(kind) ?? []), { milliseconds: result, cpu }]);
  }

  return { slowly, click, clicks };
}
