/* global document, window, requestAnimationFrame, MouseEvent, WheelEvent */

/** Runs in the page: one step of a drag, or of the wheel in and out, on each frame. Gives each frame's time. */
export async function gesture([zooming, frames]) {
  const chart = document.querySelector('[data-planet]').closest('[role=group]');
  const { x, y, width, height } = chart.getBoundingClientRect();
  const middle = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true, view: window };
  const times = [];
  if (!zooming) chart.dispatchEvent(new MouseEvent('mousedown', middle));
  for (let frame = 0; frame < frames; frame++) {
    const began = performance.now();
    chart.dispatchEvent(
      zooming
        ? new WheelEvent('wheel', { ...middle, deltaY: frame < frames / 2 ? -12 : 12 })
        : new MouseEvent('mousemove', { ...middle, clientX: middle.clientX + 150 * Math.sin(frame / 10) }),
    );
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - began);
  }
  chart.dispatchEvent(new MouseEvent('mouseup', middle));
  return times.sort((a, b) => a - b);
}
