function isInView(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

export const scrollToFocus = () => document.activeElement.scrollIntoView({ block: 'nearest' });

/**
 * Runs `update`, which may replace, hide or move the focused element. Focus goes back to the element with that ID, or
 * else to the nearest one around it that can take focus. It stays in view, unless the user had scrolled away from it.
 */
export function keepingFocus(update) {
  const ids = [];
  for (let element = document.activeElement; element; element = element.parentElement) ids.push(element.id);
  const wasInView = isInView(document.activeElement);
  update();
  const target = ids
    .map((id) => document.getElementById(id))
    .find((element) => element?.matches('button, input, textarea, summary, [tabindex]') && element.checkVisibility());
  target?.focus({ preventScroll: true });
  if (target && wasInView) scrollToFocus();
}
