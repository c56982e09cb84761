const WHEEL_PIXELS_TO_DOUBLE = 400;

/**
 * Calls `move(from, to, factor)` for two fingers, and for the wheel with Ctrl. One finger and the plain wheel scroll
 * the page. Cytoscape gets no touches, since it takes two fingers that are close together for a right click. A tap
 * still reaches it, as a click.
 */
export function onGesture(container, move) {
  let previous;

  function pointAt(clientX, clientY) {
    const { x, y } = container.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  function pinchOf([a, b]) {
    const center = pointAt((a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
    return { center, distance: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1 };
  }

  function onTouch(event) {
    if (!container.contains(event.target)) return;
    event.stopPropagation();
    // An event cannot be cancelled once the first finger is scrolling the page.
    const pinch = event.touches.length > 1 && event.cancelable ? pinchOf(event.touches) : undefined;
    if (pinch) event.preventDefault();
    if (pinch && previous && event.type === 'touchmove') {
      move(previous.center, pinch.center, pinch.distance / previous.distance);
    }
    previous = pinch;
  }

  function onWheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const point = pointAt(event.clientX, event.clientY);
    move(point, point, 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
  }

  for (const type of ['touchstart', 'touchmove', 'touchend']) {
    container.parentElement.addEventListener(type, onTouch, { capture: true });
  }
  container.addEventListener('wheel', onWheel);
}
