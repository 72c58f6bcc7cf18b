// Lays edges out as a graph. Types that convert to each other form a family. Dagre lays out each family, and then the
// families that hold one another.

// Layout time grows faster than the graph does, and a bigger picture cannot be read anyway.
const MOST_LINES = 80;
const MOST_TIES = 100;
const NODE_HEIGHT = 28;
const GAP = 14;

const ruler = document.createElement('canvas').getContext('2d');
function widthOf(text, size) {
  ruler.font = `${size}px ${getComputedStyle(document.body).fontFamily}`;
  return Math.ceil(ruler.measureText(text).width);
}
const shortened = (text) => (text.length > 40 ? `${text.slice(0, 18)}…${text.slice(-20)}` : text);

// Messages stand before and after the ontology by turns, one package at a time, so that two systems face each other.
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

/** The items in groups, where two that share an end are in one. */
function connected(items, endsOf) {
  const touching = new Map(items.flatMap(endsOf).map((end) => [end, []]));
  items.forEach((item) => endsOf(item).forEach((end) => touching.get(end).push(item)));
  const left = new Set(items);
  const groups = [];
  left.forEach((start) => {
    const group = [...closure([start], (item) => endsOf(item).flatMap((end) => touching.get(end)))];
    group.forEach((item) => left.delete(item));
    groups.push(group);
  });
  return groups;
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
  return { state, text: ['function', 'update'].find((kind) => line.edges.every((edge) => edge.kind === kind)) ?? '' };
}

/** Which family holds which: by a property's conversion, or by a connector's link. */
function tiesOf(families) {
  const homes = new Map(families.flatMap((family) => family.lines
    .flatMap((line) => [...line.edges, line.from.id, line.to.id]).map((member) => [member, family])));
  const ties = new Map();
  function tie(from, to, name, isBlocked) {
    const key = from && to && from !== to && `${from.key} ${to.key}`;
    if (key && (ties.has(key) || ties.size < MOST_TIES)) {
      ties.set(key, { from, to, name, ...ties.get(key), isBlocked: isBlocked || ties.get(key)?.isBlocked });
    }
  }
  for (const family of families) {
    for (const need of family.lines.flatMap((line) => line.edges).flatMap((edge) => edge.needs)) {
      need.steps.forEach((step) => tie(family, homes.get(edges.get(step.conversion)), need.property, stepIsBlocked(step)));
    }
  }
  // A link that is written has the ontology's name, and one that is read has the message's.
  const links = [...systems.values()].flatMap((system) => system.links);
  for (const it of links.sort((a, b) => b.direction.localeCompare(a.direction))) {
    tie(homes.get(it.type), homes.get(it.target), it.name, false);
  }
  return [...ties.values()];
}

const labelSize = (text) => ({ width: text ? widthOf(text, 11) + 12 : 0, height: text ? 16 : 0, labelpos: 'c' });

function layOutFamily(family, isTied) {
  // Ties run across, so a small family stands upright, out of their way.
  const upright = isTied && family.lines.length <= 4;
  const margin = isTied ? 8 : 2;
  const graph = new dagre.graphlib.Graph().setGraph({
    rankdir: upright ? 'TB' : 'LR', ranksep: upright ? 26 : 56, nodesep: 12, edgesep: 12, marginx: margin, marginy: margin,
  });
  // Dagre keeps nodes in plain objects, where a type named like one of their own members would be lost.
  const keyOf = (end) => `:${end}`;
  for (const line of family.lines) {
    [line.from, line.to].forEach((type, i) => graph.setNode(keyOf(line.ends[i]), {
      type, width: Math.max(96, widthOf(shortened(type.name), 13) + 20), height: NODE_HEIGHT,
    }));
    const caption = captionOf(line);
    graph.setEdge(...line.ends.map(keyOf), { line, caption, ...labelSize(caption.text) });
  }
  dagre.layout(graph);
  return { graph, upright, isTied, width: graph.graph().width, height: graph.graph().height };
}

function layOutCluster(families, ties) {
  const graph = new dagre.graphlib.Graph().setGraph({ rankdir: 'LR', ranksep: 40, nodesep: GAP, edgesep: 6 });
  families.forEach((family) => graph.setNode(family.key, layOutFamily(family, families.length > 1)));
  for (const tie of ties.filter((it) => families.includes(it.from))) {
    const text = shortened(tie.name);
    graph.setEdge(tie.from.key, tie.to.key, { tie, text, ...labelSize(text) });
  }
  dagre.layout(graph);
  return { graph, width: graph.graph().width, height: graph.graph().height };
}

/** Puts each box at the highest corner of those before it where it fits. */
function pack(boxes, room) {
  const placed = [];
  const corners = [{ x: 0, y: 0 }];
  for (const box of boxes) {
    const clears = ({ x, y }, other) => x >= other.right || y >= other.bottom
      || x + box.width + 2 * GAP <= other.x || y + box.height + GAP <= other.y;
    const fits = (corner) => (corner.x === 0 || corner.x + box.width <= room) && placed.every((it) => clears(corner, it));
    const { x, y } = corners.sort((a, b) => a.y - b.y || a.x - b.x).find(fits);
    const [right, bottom] = [x + box.width + 2 * GAP, y + box.height + GAP];
    placed.push({ ...box, x, y, right, bottom });
    corners.push({ x: right, y }, { x, y: bottom }, { x: 0, y: bottom });
  }
  return placed;
}

/** The clusters of tied families, each with its place, and the size of the whole. */
function layOut(lines, room) {
  const families = connected(lines, (line) => line.ends).map((members, i) => ({ key: `f${i}`, lines: members }));
  const ties = tiesOf(families);
  const endsOf = (family) => ties.filter((tie) => tie.from === family || tie.to === family);
  const loose = connected(families, endsOf).map((members) => layOutCluster(members, ties));
  // Lone families share a width, so that they line up in columns.
  const lone = loose.filter((cluster) => cluster.graph.nodeCount() === 1 && cluster.width < room / 2);
  const cell = Math.max(...lone.map((cluster) => cluster.width));
  const clusters = pack(loose.map((cluster) => (lone.includes(cluster) ? { ...cluster, width: cell } : cluster)), room);
  return {
    clusters,
    width: Math.max(...clusters.map(({ x, graph }) => x + graph.graph().width)),
    height: Math.max(...clusters.map(({ y, height }) => y + height)),
  };
}
