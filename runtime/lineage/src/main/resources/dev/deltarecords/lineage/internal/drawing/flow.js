// What the pages about jobs share: their data, the graph of columns, and the picture of it.
'use strict';

const data = JSON.parse(document.getElementById('data').textContent);

// Strings become text nodes, never markup. Absent children and attributes are left out.
function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes || {})) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value != null) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;
const distinct = items => [...new Set(items)];
const byName = new Intl.Collator('en', { numeric: true }).compare;
const joined = items => items.flatMap((item, i) => (i ? [', ', item] : [item]));

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

// Returns a table's schema and its own name. The name of a table known by its path has dots too.
function splitName(table) {
  const slash = table.indexOf('/');
  const dot = table.lastIndexOf('.', slash < 0 ? table.length : slash);
  return [table.slice(0, Math.max(dot, 0)), table.slice(dot + 1)];
}

// A column in which no row has anything goes without its heading.
function grid(headings, rows) {
  const isUsed = i => rows.some(cells => [cells[i]].flat(Infinity).some(Boolean));
  return h('table.grid', null,
    h('thead', null, h('tr', null, headings.map((heading, i) => h('th', { scope: 'col' }, isUsed(i) && heading)))),
    h('tbody', null, rows.map(cells => h('tr', null, cells.map(cell => h('td', null, cell))))));
}

function warningBox(warnings) {
  return warnings.length && h('details.warnings', { open: warnings.length <= 3 ? '' : null },
    h('summary', null, `This may be incomplete: ${count(warnings.length, 'warning')}`),
    h('ul', null, warnings.map(warning => h('li', null, warning))));
}

const KINDS = new Map(Object.entries({
  VALUE: 'takes values', JOIN: 'joins', FILTER: 'filters', GROUP_BY: 'groups', SORT: 'sorts',
  SELECT: 'names', SELECT_ALL: 'lists with *', WRITE: 'writes',
}));
const kindsOf = accesses => distinct(accesses.map(access => access.kind)).map(kind =>
  h(kind === 'WRITE' ? 'span.chip.write' : 'span.chip', null,
    KINDS.get(kind) || kind.toLowerCase().replaceAll('_', ' ')));

// The columns that jobs use, linked by the hops that values take. It may have cycles.
class Graph {
  constructor(hops, accesses) {
    this.tables = new Map();
    this.hops = hops.map(([fromTable, from, job, toTable, to]) => {
      const hop = { from: this.add(fromTable, from), job, to: this.add(toTable, to) };
      hop.from.leaving.push(hop);
      hop.to.arriving.push(hop);
      return hop;
    });
    this.accesses = accesses.map(([table, name, job, kind]) => {
      const access = { column: this.add(table, name), job, kind };
      access.column.accesses.push(access);
      return access;
    });
  }

  add(table, name) {
    if (!this.tables.has(table)) this.tables.set(table, new Map());
    const columns = this.tables.get(table);
    if (!columns.has(name)) columns.set(name, { table, name, arriving: [], leaving: [], accesses: [] });
    return columns.get(name);
  }

  columnsOf(table) {
    return [...(this.tables.get(table)?.values() ?? [])];
  }
}

const readersOf = columns => distinct(columns.flatMap(column =>
  column.accesses.filter(access => access.kind !== 'WRITE').map(access => access.job)));
const writersOf = columns => distinct(columns.flatMap(column =>
  [...column.arriving, ...column.accesses.filter(access => access.kind === 'WRITE')].map(by => by.job)));

// Follows hops one way only, so that a column's siblings stay out. A Set visits what is added while
// it is iterated, and only once, which makes cycles safe.
function follow(start, direction, end, allowed) {
  const columns = new Set([start]);
  const hops = [];
  for (const column of columns) {
    for (const hop of column[direction].filter(allowed)) {
      hops.push(hop);
      columns.add(hop[end]);
    }
  }
  return hops;
}

function pathThrough(column, allowed = () => true) {
  return distinct([...follow(column, 'arriving', 'from', allowed), ...follow(column, 'leaving', 'to', allowed)]);
}

// Puts each table to the right of those that feed it, as far as cycles allow. An arrow that skips a
// layer gets a lane there, shared with the others from its table, so that it runs behind no card.
function arrange(cards, hops) {
  const feeds = new Map([...cards.values()].map(card => [card, new Set()]));
  for (const { from, to } of hops) feeds.get(cards.get(from.table)).add(cards.get(to.table));
  const order = [];
  const seen = new Set();
  const visit = card => {
    if (seen.has(card)) return;
    seen.add(card);
    feeds.get(card).forEach(visit);
    order.unshift(card);
  };
  [...cards.values()].filter(card => card.subject).forEach(visit);
  cards.forEach(visit);
  order.forEach((card, rank) => Object.assign(card, { rank, layer: 0, before: [], lanes: [] }));
  const later = card => [...feeds.get(card)].filter(fed => fed.rank > card.rank);
  for (const card of order) for (const fed of later(card)) fed.layer = Math.max(fed.layer, card.layer + 1);
  for (const card of order.filter(card => card.layer === 0 && later(card).length)) {
    card.layer = Math.min(...later(card).map(fed => fed.layer)) - 1;
  }
  const slots = [...cards.values()];
  for (const card of order) {
    for (const fed of later(card)) {
      let last = card;
      for (let i = 0; i < fed.layer - card.layer - 1; i++) {
        if (!card.lanes[i]) {
          card.lanes[i] = { layer: last.layer + 1, before: [last], element: h('div.lane') };
          slots.push(card.lanes[i]);
        }
        last = card.lanes[i];
      }
      fed.before.push(last);
    }
  }
  const layers = [...groupBy(slots, slot => slot.layer)].sort(([a], [b]) => a - b).map(([, layer]) => layer);
  const level = slot => (slot.before.length
    ? slot.before.reduce((sum, earlier) => sum + earlier.place, 0) / slot.before.length : 1e6);
  for (const layer of layers) {
    layer.sort((a, b) => !!b.subject - !!a.subject || level(a) - level(b));
    layer.forEach((slot, place) => { slot.place = place; });
  }
  return layers;
}

// Steep curves side by side would merge into a band, so those from one table share an upright trunk.
function stretch(x, y, endX, endY, place) {
  if (Math.abs(endY - y) < 220) return `C${(x + endX) / 2} ${y} ${(x + endX) / 2} ${endY} ${endX} ${endY}`;
  const trunk = x + 14 + (place % 8) * 6;
  const turn = Math.sign(endY - y) * 10;
  return `H${trunk - 10}q10 0 10 ${turn}V${endY - turn}q0 ${turn} 10 ${turn}H${endX}`;
}

function drawArrows(canvas, cards, hops) {
  const origin = canvas.getBoundingClientRect();
  const place = element => {
    const box = element.getBoundingClientRect();
    return { left: box.left - origin.left, right: box.right - origin.left, y: box.top + box.height / 2 - origin.top };
  };
  const arrows = new Map();
  for (const hop of hops) {
    const [from, to] = [cards.get(hop.from.table), cards.get(hop.to.table)];
    const detailed = from.open && to.open;
    if (from === to && !detailed) continue;
    const start = place(detailed ? from.rows.get(hop.from) : from.head);
    const end = place(detailed ? to.rows.get(hop.to) : to.head);
    let course = `M${start.right} ${start.y}`;
    if (from === to) {
      course += `c26 0 26 ${end.y - start.y} 6 ${end.y - start.y}l1 -4l-7 4l7 4l-1 -4`;
    } else {
      if (to.layer <= from.layer) {
        course += `h8V${6 + (from.place % 3) * 4}H${end.left - 14}V${end.y}H${end.left}`;
      } else {
        let [at, slot] = [start, from];
        for (const lane of from.lanes.slice(0, to.layer - from.layer - 1)) {
          const next = place(lane.element);
          course += `${stretch(at.right, at.y, next.left, next.y, slot.place)}H${next.right}`;
          [at, slot] = [next, lane];
        }
        course += `${stretch(at.right, at.y, end.left - 7, end.y, slot.place)}h7`;
      }
      course += 'm-7 -4l6 4l-6 4';
    }
    arrows.set(course, [from, to]);
  }
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  svg.setAttribute('aria-hidden', 'true');
  // Too many arrows to follow are faint, until the reader points at one of their tables.
  svg.classList.toggle('crowded', arrows.size > 60);
  cards.forEach(card => { card.arrows = []; });
  for (const [course, ends] of arrows) {
    const path = svg.appendChild(document.createElementNS(svg.namespaceURI, 'path'));
    path.setAttribute('d', course);
    ends.forEach(card => card.arrows.push(path));
  }
  canvas.querySelector('svg')?.remove();
  canvas.prepend(svg);
  cards.forEach(card => card.pointedAt && light(card, true));
}

function light(card, on) {
  card.pointedAt = on;
  for (const arrow of card.arrows ?? []) {
    arrow.classList.toggle('lit', on);
    if (on) arrow.parentNode.append(arrow);
  }
}

// Returns the picture of some columns and the hops between them. It starts with a card per table. A
// click on a card opens it to its columns, and a click on a column leaves only that column's path.
//   subject: the columns to start from; chosen: a column whose path is all that is shown;
//   linkTo(table): the address of a table's page; onChoose(columns): told what is now shown.
function flowPicture({ subject, hops, chosen = null, linkTo, onChoose }) {
  const MOST_OPEN = 24;
  const all = new Set(hops);
  const columnsIn = shown => distinct([...subject, ...shown.flatMap(hop => [hop.from, hop.to])]);
  const everyColumn = groupBy(columnsIn(hops), column => column.table);
  const start = chosen;
  const status = h('p.hint', { 'aria-live': 'polite' });
  const frame = h('div.frame');
  let canvas, cards, shown;
  const draw = () => drawArrows(canvas, cards, shown);
  const resized = new ResizeObserver(draw);

  function card(table, onPath, open) {
    const columns = [...(chosen?.table === table ? everyColumn.get(table) : onPath)].sort((a, b) => byName(a.name, b.name));
    const [schema, name] = splitName(table);
    const [writers, readers] = [writersOf(onPath), readersOf(onPath)];
    const self = { subject: subject.some(column => column.table === table), open, rows: new Map() };
    const list = h('div.columns', { hidden: open ? null : '' }, columns.map(column => {
      const row = h('button', {
        class: onPath.includes(column) ? null : 'off',
        'aria-pressed': String(column === chosen),
        click: () => choose(column === chosen || column === start ? start : column, column),
      }, column.name);
      self.rows.set(column, row);
      return row;
    }));
    self.head = h('button.head', {
      'aria-expanded': String(open),
      title: table,
      click: () => {
        self.open = !self.open;
        list.hidden = !self.open;
        self.head.setAttribute('aria-expanded', self.open);
        draw();
      },
    }, h('small', null, schema), h('b', null, name), h('span', null, count(onPath.length, 'column')));
    const [enter, leave] = [() => light(self, true), () => light(self, false)];
    const footer = h('footer', null,
      writers.length && h('span', { title: writers.join('\n') },
        `written by ${writers.length === 1 ? writers[0] : count(writers.length, 'job')}`),
      readers.length && h('span', { title: readers.join('\n') },
        `read by ${readers.length === 1 ? readers[0] : count(readers.length, 'job')}`),
      linkTo && !self.subject && h('a', { href: linkTo(table), 'aria-label': `Page of ${table}` }, 'Page'));
    self.element = h(self.subject ? 'div.card.subject' : 'div.card',
      { mouseenter: enter, mouseleave: leave, focusin: enter, focusout: leave },
      self.head, list, footer);
    return self;
  }

  function choose(column, clicked) {
    chosen = column;
    shown = chosen ? pathThrough(chosen, hop => all.has(hop)) : hops;
    const columns = chosen ? distinct([chosen, ...shown.flatMap(hop => [hop.from, hop.to])]) : columnsIn(hops);
    const tables = [...groupBy(columns, column => column.table)].sort(([a], [b]) => byName(a, b));
    cards = new Map(tables.map(([table, own]) => [table,
      card(table, own, (chosen && tables.length <= MOST_OPEN) || table === (clicked ?? chosen)?.table)]));
    canvas = h('div.canvas', null,
      arrange(cards, shown).map(layer => h('div.layer', null, layer.map(slot => slot.element))));
    frame.replaceChildren(canvas);
    status.replaceChildren(...(chosen === start
      ? ['Click a table for its columns, and a column for its path.',
        cards.size > MOST_OPEN ? ' Point at a table to light its arrows.' : '']
      : ['The path of ', h('code', null, `${chosen.table}.${chosen.name}`), '. ',
        h('button.link', { click: () => choose(start, chosen) }, 'Show everything')]));
    resized.disconnect();
    resized.observe(canvas);
    onChoose?.(columns);
    // Arrows are measured, so they wait until the caller has put the picture on the page.
    queueMicrotask(() => {
      draw();
      const row = clicked && cards.get(clicked.table).rows.get(clicked);
      const middle = (row ?? [...cards.values()].find(own => own.subject)?.element)?.getBoundingClientRect();
      if (middle) frame.scrollLeft += middle.left + middle.width / 2 - frame.getBoundingClientRect().left - frame.clientWidth / 2;
      row?.focus();
    });
  }

  choose(start);
  return h('div.flow', {
    keydown: event => { if (event.key === 'Escape' && chosen !== start) choose(start, chosen); },
  }, status, frame);
}
