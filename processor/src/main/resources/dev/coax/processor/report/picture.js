// Draws a layout as SVG.

const LEAST_SCALE = 0.7;

/** A curve from the side of one box, through the layout's points, to the side of the other. */
function curve(from, points, to, upright) {
  if (from === to) {
    return upright
      ? `M${from.x + from.width / 2},${from.y - 7} c36,-10 36,24 0,14`
      : `M${from.x - 10},${from.y + from.height / 2} c-10,26 30,26 20,0`;
  }
  const [axis, extent] = upright ? ['y', 'height'] : ['x', 'width'];
  const way = Math.sign(to[axis] - from[axis]);
  const sideOf = (box, sign) => ({ x: box.x, y: box.y, [axis]: box[axis] + sign * (box[extent] / 2 + 1) });
  const all = [sideOf(from, way), ...points.slice(1, -1), sideOf(to, -way)];
  const at = ({ x, y }) => `${x},${y}`;
  return all.map((point, i) => {
    if (i === 0) return `M${at(point)}`;
    const middle = { [axis]: (all[i - 1][axis] + point[axis]) / 2 };
    return `C${at({ ...all[i - 1], ...middle })} ${at({ ...point, ...middle })} ${at(point)}`;
  }).join(' ');
}

const boxAt = ({ x, y, width, height }, rx) => svg('rect', { x: x - width / 2, y: y - height / 2, width, height, rx });
const labelAt = (place, text) => text && [boxAt(place, 8), svg('text', { x: place.x, y: place.y }, text)];

function drawLine({ graph, upright }, ends, focus) {
  const place = graph.edge(ends);
  const { line, caption } = place;
  const d = curve(graph.node(ends.v), place.points, graph.node(ends.w), upright);
  const head = (type) =>
    (line.edges.some((edge) => edge.target === type) ? `url(#head-${caption.state.split(' ')[0]})` : undefined);
  const [first] = brokenFirst(line.edges);
  const hint = [...new Set(line.edges.flatMap((edge) => [edge.name, ...edge.diagnostics.map((it) => it.headline)]))];
  return svg('a',
    { href: address('conversion', first), class: `line ${caption.state}${line.edges.includes(focus) ? ' focus' : ''}` },
    svg('title', {}, hint.slice(0, 8).join('\n')),
    svg('path', { d, class: 'reach' }),
    svg('path', { d, class: 'stroke', 'marker-start': head(line.from), 'marker-end': head(line.to) }),
    labelAt(place, caption.text));
}

function drawNode(box, focus) {
  const { type, x, y } = box;
  const kind = sides.has(type.id) ? 'message' : type.kind;
  return svg('a', { href: address('type', type), class: `node ${kind}${type === focus ? ' focus' : ''}` },
    svg('title', {}, type.id),
    boxAt(box, kind === 'scalar' ? 14 : 6),
    svg('text', { x, y }, shortened(type.name)));
}

function drawFamily(family, focus) {
  const { graph, isTied, x, y, width, height } = family;
  return svg('g', { class: 'family' },
    isTied && boxAt(family, 10),
    svg('g', { transform: `translate(${x - width / 2},${y - height / 2})` },
      graph.edges().map((ends) => drawLine(family, ends, focus)),
      graph.nodes().map((key) => drawNode(graph.node(key), focus))));
}

function drawTie(graph, ends) {
  const place = graph.edge(ends);
  const state = place.tie.isBlocked ? 'error' : 'safe';
  const d = curve(graph.node(ends.v), place.points, graph.node(ends.w), false);
  return svg('g', { class: `tie ${state}` },
    svg('path', { d, 'marker-end': `url(#head-${state})` }), labelAt(place, place.text));
}

function draw(lines, focus, room) {
  const { clusters, width, height } = layOut(lines, room);
  const heads = ['safe', 'risk', 'error'].map((state) => svg('marker', {
    id: `head-${state}`, class: state, viewBox: '0 0 8 8', refX: 8, refY: 4,
    markerWidth: 7, markerHeight: 7, markerUnits: 'userSpaceOnUse', orient: 'auto-start-reverse',
  }, svg('path', { d: 'M0,0 L8,4 L0,8 z' })));
  // It shrinks to fit only while it stays legible, and scrolls after that.
  const toWidth = Math.min(1, room / width);
  const toFit = Math.min(toWidth, (0.76 * innerHeight - 40) / height);
  const scale = toFit >= LEAST_SCALE ? toFit : Math.max(LEAST_SCALE, toWidth);
  return svg('svg',
    { viewBox: `0 0 ${width} ${height}`, width: width * scale, height: height * scale, 'aria-label': 'Types and routes' },
    svg('defs', {}, heads),
    clusters.map(({ graph, x, y }) => svg('g', { transform: `translate(${x},${y})` },
      graph.edges().map((ends) => drawTie(graph, ends)),
      graph.nodes().map((key) => drawFamily(graph.node(key), focus)))));
}

const LEGEND = [
  ['box message', 'message'], ['box type', 'other type'],
  ['rule safe', 'cannot fail'], ['rule risk', 'can fail on data'], ['rule error', 'fails the build'],
  ['rule safe dotted', 'holds'],
];

/** Scrolls the picture, once it is on the page, to what is in focus. */
function centreFocus() {
  const focus = document.querySelector('.canvas .focus');
  if (focus) {
    const canvas = focus.closest('.canvas');
    const [inner, outer] = [focus, canvas].map((element) => element.getBoundingClientRect());
    canvas.scrollBy(inner.x + inner.width / 2 - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  }
}

/** The picture of some edges, of which the first are drawn if there are too many. */
function picture(some, focus, controls) {
  const lines = linesOf(some);
  if (lines.length === 0) return null;
  const room = document.getElementById('view').clientWidth - (innerWidth > 760 ? 100 : 56);
  const cut = lines.length > MOST_LINES
    && `Showing ${MOST_LINES} of ${number(lines.length)} lines. Search, or choose a type, to see the others.`;
  return h('figure', {},
    h('div', { class: 'canvas', tabindex: 0 }, draw(lines.slice(0, MOST_LINES), focus, room)),
    h('figcaption', {},
      LEGEND.map(([look, meaning]) => h('span', {}, h('i', { class: look }), meaning)),
      cut && h('span', { class: 'cut' }, cut),
      controls));
}
