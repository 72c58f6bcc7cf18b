// Only the rows in sight are in the document, so the size of the type does not matter. Data is only ever textContent.
{
  const KINDS = ['boolean', 'number', 'string', 'array', 'object', 'null'];
  const ROW_HEIGHT = 24;
  const OPEN_AT_FIRST = 200;
  const FILTERS = {
    'All places': () => true,
    'Sometimes null': (row) => row.counts.at(-1) > 0,
    'Sometimes absent': (row) => row.absent > 0,
    'Mixed kinds': (row) => row.counts.slice(0, -1).filter(Boolean).length > 1,
    'Maps': (row) => row.map,
    'Coarsened': (row) => row.coarsened,
  };

  const find = (selector) => document.querySelector(selector);
  const make = (tag, className, textContent = '') =>
    Object.assign(document.createElement(tag), { className, textContent });
  const grouped = new Intl.NumberFormat('en').format;
  const data = JSON.parse(find('#data').textContent);
  const main = find('main');

  const ancestors = [];
  const rows = data.rows.map(([depth, name, step, share, description, whole, absent, counts, map, coarsened], id) => {
    const parent = ancestors[depth - 1];
    const path = (parent?.path ?? '') + step;
    const row = { id, depth, name, step, share, description, whole, absent, counts, map, coarsened, parent, path };
    return (ancestors[depth] = row);
  });
  let shown = [];
  let chosen = rows[0];
  const firstDepth = depthThatFits();

  // Keeps the rows that match and those above them. A search opens the way to each match.
  function search() {
    const words = find('#search').value.toLowerCase().split(/\s+/).filter(Boolean);
    const passes = FILTERS[find('#filter').value];
    const narrowed = words.length > 0 || find('#filter').selectedIndex > 0;
    let matches = 0;
    for (const row of rows) row.kept = row.branches = false;
    for (const row of rows.toReversed()) {
      const text = words.length ? `${row.path} ${row.name} ${row.description}`.toLowerCase() : '';
      row.matches = passes(row) && words.every((word) => text.includes(word));
      matches += row.matches ? 1 : 0;
      row.kept ||= row.matches;
      if (row.kept && row.parent) row.parent.kept = row.parent.branches = true;
    }
    // What a match holds can be opened, whether or not it matches too.
    for (const row of rows) {
      row.open = narrowed ? row.branches : row.depth < firstDepth;
      row.inMatch = row.parent && (row.parent.matches || row.parent.inMatch);
      if (row.inMatch) row.kept = row.parent.branches = true;
    }
    find('#status').textContent = `${narrowed ? `${grouped(matches)} of ` : ''}${grouped(rows.length)} rows`;
    main.scrollTop = 0;
    list();
  }

  function depthThatFits() {
    const perDepth = [];
    for (const row of rows) perDepth[row.depth] = (perDepth[row.depth] ?? 0) + 1;
    let total = 0;
    const tooDeep = perDepth.findIndex((count) => (total += count) > OPEN_AT_FIRST);
    return tooDeep < 0 ? Infinity : Math.max(1, tooDeep - 1);
  }

  function openTo(depth) {
    for (const row of rows) row.open = row.depth < depth;
    main.scrollTop = 0;
    list();
  }

  function list() {
    shown = rows.filter((row) => (row.shown = row.kept && (!row.parent || (row.parent.shown && row.parent.open))));
    if (!chosen.shown) chosen = shown[0] ?? rows[0];
    find('#extent').style.height = `${shown.length * ROW_HEIGHT}px`;
    draw();
  }

  function draw() {
    const first = Math.floor(main.scrollTop / ROW_HEIGHT);
    const inSight = shown.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT));
    find('#rows').style.top = `${first * ROW_HEIGHT}px`;
    find('#rows').replaceChildren(...inSight.map(element));
    main.setAttribute('aria-activedescendant', `row-${chosen.id}`);
    find('#path').textContent = chosen.path || rows[0].name;
    find('#details').textContent = chosen.description;
  }

  function element(row) {
    const line = make('div', row.matches ? 'row' : 'row context');
    Object.assign(line, { id: `row-${row.id}`, role: 'treeitem', ariaLevel: row.depth + 1 });
    line.ariaSelected = row === chosen;
    if (row.branches) line.ariaExpanded = row.open;
    const name = make('span', row.step ? 'name' : 'name shape', row.name);
    name.style.paddingLeft = `min(${row.depth * 16}px, 20vw)`;
    const bar = make('span', row.absent > 0 ? 'bar absent' : 'bar');
    row.counts.forEach((count, kind) => {
      if (count === 0) return;
      const part = bar.appendChild(make('i', KINDS[kind]));
      part.style.width = `${(100 * count) / row.whole}%`;
      part.title = `${KINDS[kind]}: ${grouped(count)}`;
    });
    const count = make('span', 'count', grouped(row.counts.reduce((sum, part) => sum + part)));
    line.append(name, count, make('span', 'share', row.share), bar, make('span', 'type', row.description));
    line.onclick = () => choose(row, !row.open);
    return line;
  }

  function choose(row = chosen, open = row.open) {
    chosen = row;
    row.open = open;
    list();
    const top = shown.indexOf(row) * ROW_HEIGHT;
    main.scrollTop = Math.min(top, Math.max(main.scrollTop, top + ROW_HEIGHT - main.clientHeight));
    main.focus({ preventScroll: true });
  }

  const KEYS = {
    ArrowDown: () => choose(shown[shown.indexOf(chosen) + 1]),
    ArrowUp: () => choose(shown[shown.indexOf(chosen) - 1]),
    ArrowRight: () => choose(chosen, true),
    ArrowLeft: () => (chosen.branches && chosen.open ? choose(chosen, false) : choose(chosen.parent)),
    Enter: () => choose(chosen, !chosen.open),
    Home: () => choose(shown[0]),
    End: () => choose(shown.at(-1)),
    '/': () => find('#search').focus(),
  };
  main.onkeydown = (event) => {
    if (Object.hasOwn(KEYS, event.key) && !event.altKey && !event.metaKey) {
      event.preventDefault();
      KEYS[event.key]();
    }
  };
  main.onscroll = window.onresize = draw;
  find('#search').oninput = find('#filter').onchange = search;
  find('#expand').onclick = () => openTo(Infinity);
  find('#collapse').onclick = () => openTo(1);

  document.title = find('h1').textContent = data.title;
  find('#heading').textContent = data.heading;
  find('#notes').hidden = data.notes.length === 0;
  for (const note of data.notes) find('#notes ul').append(make('li', '', note));
  for (const name of Object.keys(FILTERS)) find('#filter').append(make('option', '', name));
  for (const kind of [...KINDS, 'absent']) find('#legend').append(make('i', kind), kind);
  search();
}
