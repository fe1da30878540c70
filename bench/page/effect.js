/* global document, window, requestAnimationFrame, addEventListener, MutationObserver */
// Plain JavaScript, since tsx adds calls to a named function that would not be there in the page.

/** Runs in the page. `window.shown` gives the time from the next click to the end of the frame that has its answer. */
export function awaitEffect() {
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
