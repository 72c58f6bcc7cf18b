// Builds elements. Text only ever becomes text nodes and attribute values, so no name can be read as markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  children.flat(Infinity).filter((child) => child).forEach((child) => element.append(child));
  return element;
}

const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

const address = (kind, item) => `#${kind}=${encodeURIComponent(item.id)}`;
const link = (kind, item) => h('a', { href: address(kind, item), title: item.id }, item.name);
const tag = (state, text) => h('span', { class: `tag ${state}` }, text);
const muted = (...text) => h('span', { class: 'muted' }, text);
const number = (n) => n.toLocaleString('en');
const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;
const joined = (items, between) => items.map((item, i) => [i > 0 && between, item]);
const section = (title, ...content) => h('section', {}, h('h2', {}, title), content);

/** The first few of some items, with a count of the rest. */
function few(items, render, most = 8) {
  return [joined(items.slice(0, most).map(render), ', '), items.length > most && muted(` and ${items.length - most} more`)];
}

/** Renders items into a holder a page at a time, so that no list is long enough to freeze the browser. */
function paged(holder, items, size, render) {
  let shown = 0;
  const more = h('button', { class: 'more', click: () => turn() });
  function turn() {
    fill(holder, {}, items.slice(shown, shown + size).map(render));
    shown += size;
    more.hidden = shown >= items.length;
    more.textContent = `Show more (${number(Math.max(0, items.length - shown))} left)`;
  }
  turn();
  return more;
}

function pagedList(items, size, render) {
  const holder = h('div', {});
  return [holder, paged(holder, items, size, render)];
}

function table(kind, headings, items, render) {
  const body = h('tbody', {});
  const more = paged(body, items, 100, render);
  const head = h('thead', {}, h('tr', {}, headings.map((heading) => h('th', {}, heading))));
  return h('div', { class: 'table' }, h('table', { class: kind }, head, body), more);
}

const row = (state, ...cells) => h('tr', { class: state }, cells.map((cell) => h('td', {}, cell)));

/** Buttons of which one is pressed. */
function choice(labels, chosen, choose) {
  const buttons = labels.map((label) => h('button', {
    'aria-pressed': label === chosen,
    click: () => {
      buttons.forEach((button) => button.setAttribute('aria-pressed', button.textContent === label));
      choose(label);
    },
  }, label));
  return h('div', { class: 'choice' }, buttons);
}
