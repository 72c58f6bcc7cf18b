// The header, the index with its search, and navigation.

const [verdict, search, index, view] = ['verdict', 'search', 'index', 'view'].map((id) => document.getElementById(id));

const entry = (title, href, state, text, name, aside) => ({ title, href, state, text: text.toLowerCase(), name, aside });
const entries = [
  ...orderedSystems.map((system) =>
    entry(`${system.kind}s`, address('system', system), system.state, system.id, system.name)),
  ...[...types.values()]
    .filter((type) => type.kind !== 'scalar' && type.kind !== 'sources' && !systems.has(type.id))
    .map((type) => entry(`${type.kind}s`, address('type', type), stateOf(type.edges), type.id, type.name)),
];

let propertyEntries;
function properties() {
  propertyEntries ??= [...edges.values()].flatMap((edge) => {
    const names = [...edge.needs.flatMap((need) => [need.property, ...need.from]), ...edge.unused.map((it) => it.property)];
    const href = address('conversion', edge);
    return [...new Set(names)].filter((name) => name)
      .map((name) => entry('properties', href, stateOf([edge]), name, name, edge.name));
  });
  return propertyEntries;
}

function entryLink({ href, state, name, aside }) {
  return h('a', { href, class: state, title: state === 'ok' ? undefined : state === 'drop' ? 'Drops data' : 'Fails the build' },
    name, aside && h('small', {}, aside));
}

function showIndex() {
  const wanted = search.value.trim().toLowerCase();
  const found = wanted ? [...entries, ...properties()].filter((it) => it.text.includes(wanted)) : entries;
  // What is called exactly that comes first, for Enter to choose.
  const isExact = (it) => it.name.toLowerCase() === wanted;
  const groups = new Map();
  for (const it of [...found.filter(isExact), ...found.filter((other) => !isExact(other))]) {
    if (!groups.has(it.title)) groups.set(it.title, []);
    groups.get(it.title).push(it);
  }
  index.replaceChildren();
  index.classList.toggle('searching', wanted !== '');
  fill(index, {}, [
    !wanted && h('a', { href: '#' }, 'Overview'),
    [...groups].map(([title, group]) => [h('h2', {}, title, muted(number(group.length))), pagedList(group, 50, entryLink)]),
    found.length === 0 && wanted && h('p', { class: 'muted' }, 'Nothing matches.'),
  ]);
  markCurrent();
}

function markCurrent() {
  index.querySelectorAll('a').forEach((a) => a.setAttribute('aria-current', a.hash === location.hash));
}

function showView() {
  view.replaceChildren();
  fill(view, {}, viewOf(location.hash));
  document.title = `${view.querySelector('h1').textContent} · Coax report`;
  scrollTo(0, 0);
  centreFocus();
  markCurrent();
}

const errors = facts.diagnostics.filter(isError).length;
const warnings = facts.diagnostics.length - errors;
fill(verdict, {}, [
  errors > 0 && tag('error', count(errors, 'error')),
  warnings > 0 && tag('drop', count(warnings, 'warning')),
  facts.unexamined.length > 0 ? tag('drop', 'incomplete') : errors === 0 && tag('ok', 'every route found'),
]);

search.addEventListener('input', showIndex);
search.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && search.value.trim()) index.querySelector('a')?.click();
});
addEventListener('keydown', (event) => {
  if (event.key === '/' && event.target !== search) {
    event.preventDefault();
    search.select();
  }
});
addEventListener('hashchange', showView);
showIndex();
showView();
