const all = selector => [...document.querySelectorAll(selector)];

let zoomed;
for (const box of all('.flame div')) {
  box.onclick = () => {
    zoomed = zoomed === box ? undefined : box;
    box.parentNode.style.setProperty('--from', zoomed ? box.style.getPropertyValue('--x') : 0);
    box.parentNode.style.setProperty('--span', zoomed ? box.style.getPropertyValue('--w') : 100);
  };
}

// Pointing at a routine of the worst frame picks it out in the raster picture.
const pickOut = routine => all('.raster [data-r]').forEach(
  path => path.classList.toggle('faded', routine !== undefined && path.dataset.r !== routine));
for (const row of all('tr[data-r], div[data-r]')) {
  row.onmouseenter = () => pickOut(row.dataset.r);
  row.onmouseleave = () => pickOut();
}

for (const head of all('.sortable th')) {
  const text = row => row.cells[head.cellIndex].textContent;
  const number = row => Number(text(row).replaceAll(',', ''));
  const order = head.cellIndex ? (a, b) => number(b) - number(a) : (a, b) => text(a).localeCompare(text(b));
  const body = head.closest('table').tBodies[0];
  head.onclick = () => body.append(...[...body.rows].sort(order));
}

for (const link of all('main a')) {
  link.onclick = () => document.querySelector(link.hash)?.closest('details').setAttribute('open', '');
}
