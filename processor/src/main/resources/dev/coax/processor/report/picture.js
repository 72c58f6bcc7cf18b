// Draws edges as a graph. Dagre lays out each connected part, and the parts are packed in rows.

// Layout time grows faster than the graph does, and a bigger picture cannot be read anyway.
const MOST_LINES = 80;
const NODE_HEIGHT = 28;
const GAP = { x: 36, y: 16 };

const ruler = document.createElement('canvas').getContext('2d');
function widthOf(text, size) {
  ruler.font = `${size}px ${getComputedStyle(document.body).fontFamily}`;
  return Math.ceil(ruler.measureText(text).width);
}
const shortened = (text) => (text.length > 40 ? `${text.slice(0, 18)}…${text.slice(-20)}` : text);

// Messages stand left and right of the ontology by turns, one package at a time, so that two systems face each other.
const sides = new Map();
const packages = new Map();
for (const system of systems.values()) {
  if (system.kind === 'message') {
    const name = system.id.slice(0, -system.name.length);
    if (!packages.has(name)) packages.set(name, packages.size % 2 ? 1 : -1);
    sides.set(system.id, packages.get(name));
  }
}

function columnOf(type, other) {
  if (type.kind === 'table') return 2 * (sides.get(other.id) ?? -1);
  return type.kind === 'scalar' ? -2 : sides.get(type.id) ?? 0;
}

/** One line for all the edges between two types. Each scalar is drawn once per line, so as not to become a hub. */
function linesOf(some) {
  const lines = new Map();
  for (const edge of some) {
    const key = [edge.source.id, edge.target.id].sort().join(' | ');
    if (!lines.has(key)) lines.set(key, { key, from: edge.source, to: edge.target, edges: [] });
    lines.get(key).edges.push(edge);
  }
  for (const line of lines.values()) {
    const { from, to } = line;
    if (line.edges.some((edge) => edge.source !== from) && columnOf(from, to) > columnOf(to, from)) {
      Object.assign(line, { from: to, to: from });
    }
    line.ends = [line.from, line.to].map((type) => (type.kind === 'scalar' ? `${type.id} in ${line.key}` : type.id));
  }
  return [...lines.values()];
}

function partsOf(lines) {
  const touching = new Map(lines.flatMap((line) => line.ends).map((end) => [end, []]));
  lines.forEach((line) => line.ends.forEach((end) => touching.get(end).push(line)));
  const left = new Set(lines);
  const parts = [];
  left.forEach((start) => {
    const part = [...closure([start], (line) => line.ends.flatMap((end) => touching.get(end)))];
    part.forEach((line) => left.delete(line));
    parts.push(part);
  });
  return parts;
}

/** How a line looks, and what it says. */
function captionOf(line) {
  if (line.edges.some((edge) => edge.kind === 'missing')) return { state: 'error missing', text: '✕ no route' };
  if (line.edges.some((edge) => blocked.has(edge))) {
    const names = new Set(line.edges.flatMap((edge) => [
      ...edge.diagnostics.filter(isError).flatMap((diagnostic) => diagnostic.property ?? []),
      ...edge.needs.filter((need) => need.steps.some(stepIsBlocked)).map((need) => need.property),
    ]));
    return { state: 'error', text: `✕ ${shortened([...names].join(', ')) || 'error'}` };
  }
  const drops = new Set(line.edges.flatMap((edge) => edge.drops.map((drop) => `${edge.source.id} ${drop.property}`)));
  const state = line.edges.some((edge) => fallible.has(edge)) ? 'risk' : 'safe';
  if (drops.size > 0) return { state: `${state} drop`, text: `drops ${drops.size}` };
  return { state, text: line.edges.every((edge) => edge.kind === 'function') ? 'function' : '' };
}

function layOut(part) {
  const graph = new dagre.graphlib.Graph().setGraph({ rankdir: 'LR', nodesep: 12, edgesep: 12, ranksep: 56 });
  // Dagre keeps nodes in plain objects, where a type named like one of their own members would be lost.
  const keyOf = (end) => `:${end}`;
  for (const line of part) {
    [line.from, line.to].forEach((type, i) => graph.setNode(keyOf(line.ends[i]), {
      type, width: Math.max(type.kind === 'scalar' ? 56 : 112, widthOf(shortened(type.name), 13) + 22), height: NODE_HEIGHT,
    }));
    const caption = captionOf(line);
    const width = caption.text ? widthOf(caption.text, 11) + 12 : 0;
    graph.setEdge(...line.ends.map(keyOf), { line, caption, width, height: 16, labelpos: 'c' });
  }
  dagre.layout(graph);
  return graph;
}

/** A curve from the side of one box, through the layout's points, to the side of the other. */
function curve(from, points, to) {
  if (from === to) {
    const x = from.x + from.width / 2;
    return `M${x},${from.y - 7} c36,-10 36,24 0,14`;
  }
  const way = Math.sign(to.x - from.x);
  const sideOf = (box, sign) => ({ x: box.x + sign * (box.width / 2 + 1), y: box.y });
  const all = [sideOf(from, way), ...points.slice(1, -1), sideOf(to, -way)];
  return all.map(({ x, y }, i) => {
    if (i === 0) return `M${x},${y}`;
    const middle = (all[i - 1].x + x) / 2;
    return `C${middle},${all[i - 1].y} ${middle},${y} ${x},${y}`;
  }).join(' ');
}

function drawLine(graph, ends, focus) {
  const { line, caption, points, x, y, width } = graph.edge(ends);
  const d = curve(graph.node(ends.v), points, graph.node(ends.w));
  const head = (type) =>
    (line.edges.some((edge) => edge.target === type) ? `url(#head-${caption.state.split(' ')[0]})` : undefined);
  const [first] = brokenFirst(line.edges);
  const hint = [...new Set(line.edges.flatMap((edge) => [edge.name, ...edge.diagnostics.map((it) => it.headline)]))];
  return svg('a',
    { href: address('conversion', first), class: `line ${caption.state}${line.edges.includes(focus) ? ' focus' : ''}` },
    svg('title', {}, hint.slice(0, 8).join('\n')),
    svg('path', { d, class: 'reach' }),
    svg('path', { d, class: 'stroke', 'marker-start': head(line.from), 'marker-end': head(line.to) }),
    caption.text && [
      svg('rect', { x: x - width / 2, y: y - 8, width, height: 16, rx: 8 }),
      svg('text', { x, y }, caption.text),
    ]);
}

function drawNode({ type, x, y, width, height }, focus) {
  const kind = sides.has(type.id) ? 'message' : type.kind;
  return svg('a', { href: address('type', type), class: `node ${kind}${type === focus ? ' focus' : ''}` },
    svg('title', {}, type.id),
    svg('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: kind === 'scalar' ? 14 : 6 }),
    svg('text', { x, y }, shortened(type.name)));
}

/** Packs the parts into as many columns as fit, each part at the foot of the shortest. */
function draw(lines, focus, room) {
  const graphs = partsOf(lines).map(layOut);
  const widest = Math.max(...graphs.map((graph) => graph.graph().width));
  const fitting = Math.floor((room / 0.85 + GAP.x) / (widest + GAP.x));
  const heights = Array(Math.max(1, Math.min(graphs.length, fitting))).fill(0);
  const groups = graphs.map((graph) => {
    const { width, height } = graph.graph();
    const column = heights.indexOf(Math.min(...heights));
    const transform = `translate(${column * (widest + GAP.x) + (widest - width) / 2},${heights[column]})`;
    heights[column] += height + GAP.y;
    return svg('g', { transform },
      graph.edges().map((ends) => drawLine(graph, ends, focus)),
      graph.nodes().map((key) => drawNode(graph.node(key), focus)));
  });
  const heads = ['safe', 'risk', 'error'].map((state) => svg('marker', {
    id: `head-${state}`, class: state, viewBox: '0 0 8 8', refX: 8, refY: 4,
    markerWidth: 8, markerHeight: 8, markerUnits: 'userSpaceOnUse', orient: 'auto-start-reverse',
  }, svg('path', { d: 'M0,0 L8,4 L0,8 z' })));
  const width = heights.length * (widest + GAP.x) - GAP.x + 4;
  const height = Math.max(...heights) - GAP.y + 4;
  // It shrinks to fit only while it stays legible, and scrolls after that.
  const scale = Math.min(1, Math.max(0.7, room / width));
  return svg('svg',
    { viewBox: `-2 -2 ${width} ${height}`, width: width * scale, height: height * scale, 'aria-label': 'Types and routes' },
    svg('defs', {}, heads), groups);
}

const LEGEND = [
  ['box message', 'message'], ['box type', 'other type'],
  ['rule safe', 'cannot fail'], ['rule risk', 'can fail on data'], ['rule error', 'fails the build'],
];

/** The picture of some edges, of which the first are drawn if there are too many. */
function picture(some, focus, controls) {
  const lines = linesOf(some);
  if (lines.length === 0) return null;
  const room = document.getElementById('view').clientWidth - 100;
  const cut = lines.length > MOST_LINES
    && `Showing ${MOST_LINES} of ${number(lines.length)} lines. Search, or choose a type, to see the others.`;
  return h('figure', {},
    h('div', { class: 'canvas', tabindex: 0 }, draw(lines.slice(0, MOST_LINES), focus, room)),
    h('figcaption', {},
      LEGEND.map(([look, meaning]) => h('span', {}, h('i', { class: look }), meaning)),
      cut && h('span', { class: 'cut' }, cut),
      controls));
}
