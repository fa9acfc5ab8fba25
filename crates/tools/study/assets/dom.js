// Builds elements. Text goes in as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {string} text
 * @param {() => void} onClick
 * @returns {HTMLButtonElement}
 */
export function button(className, text, onClick) {
  const element = make("button", className, text);
  element.type = "button";
  element.addEventListener("click", onClick);
  return element;
}

/**
 * Greys a button out. A `disabled` one would drop the focus, and the keys with it.
 * @param {HTMLButtonElement} element
 * @param {boolean} usable
 */
export function setUsable(element, usable) {
  element.ariaDisabled = String(!usable);
}

/**
 * Draws a canvas once it has a width, and again when that or the colour scheme changes.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} draw
 */
export function keepDrawn(canvas, draw) {
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  let drawnAcross = 0;
  const sizes = new ResizeObserver(() => {
    if (!canvas.isConnected) {
      sizes.disconnect();
      scheme.removeEventListener("change", draw);
    } else if (canvas.clientWidth !== drawnAcross) {
      drawnAcross = canvas.clientWidth;
      scheme.addEventListener("change", draw);
      draw();
    }
  });
  sizes.observe(canvas);
}
