// @ts-check

/** @param {string} selector */
const all = selector => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @type {HTMLElement | undefined} */
let zoomed;
for (const box of all('.flame div')) {
  box.onclick = () => {
    zoomed = zoomed === box ? undefined : box;
    box.parentElement?.style.setProperty('--from', zoomed ? box.style.getPropertyValue('--x') : '0');
    box.parentElement?.style.setProperty('--span', zoomed ? box.style.getPropertyValue('--w') : '100');
  };
}

/**
 * Pointing at a routine of the worst frame picks it out in the raster picture.
 * @param {string} [routine]
 */
function pickOut(routine) {
  for (const path of all('.raster [data-r]')) {
    path.classList.toggle('faded', routine !== undefined && path.dataset.r !== routine);
  }
}
for (const row of all('tr[data-r], div[data-r]')) {
  row.onmouseenter = () => pickOut(row.dataset.r);
  row.onmouseleave = () => pickOut();
}

for (const [column, head] of all('.sortable th').entries()) {
  /** @param {Element} row */
  const text = row => row.children[column]?.textContent ?? '';
  /** @param {Element} row */
  const number = row => Number(text(row).replaceAll(',', ''));
  /** @type {(a: Element, b: Element) => number} */
  const order = column ? (a, b) => number(b) - number(a) : (a, b) => text(a).localeCompare(text(b));
  const body = head.closest('table')?.tBodies[0];
  head.onclick = () => body?.append(...[...body.rows].sort(order));
}

for (const link of all('main a')) {
  link.onclick = () => document.querySelector(link.getAttribute('href') ?? '')?.closest('details')?.setAttribute('open', '');
}
