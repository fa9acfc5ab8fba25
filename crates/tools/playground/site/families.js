// The choice of a family, which is a kind of random board.
import { menu } from "./engine/client.js";

const { families } = await menu;

export const FAMILIES = families.map(({ name }) => name);

/**
 * @param {HTMLElement & {value: string}} select
 * @param {HTMLElement} about says what the chosen family is
 * @returns {() => void} says so again, after a script has set the choice
 */
export function offerFamilies(select, about) {
  const describe = () => {
    const { name, about: meaning } = families[FAMILIES.indexOf(select.value)];
    about.textContent = `A family is a kind of random board. The ${name} ones are ${meaning}.`;
  };
  select.append(...FAMILIES.map((name) => new Option(name)));
  select.addEventListener("change", describe);
  describe();
  return describe;
}
