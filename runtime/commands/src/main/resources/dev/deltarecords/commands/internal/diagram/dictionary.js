// The model: every table that is declared, referenced by a key, or known from a job.

const graph = new Graph(data.jobs?.hops ?? [], data.jobs?.accesses ?? []);
const jobs = new Map((data.jobs?.names ?? []).sort(([a], [b]) => byName(a, b)));
const declared = data.tables ?? [];
const drawn = data.drawn ?? [];
const tables = new Map(declared.map(table => [table.name, table]));
const inbound = groupBy(
  declared.flatMap(table => (table.foreignKeys ?? []).map(key => ({ ...key, from: table.name }))), key => key.table);
const same = (a, b) => a.toLowerCase() === b.toLowerCase();
for (const name of [...inbound.keys(), ...graph.tables.keys()]) {
  if (!tables.has(name)) tables.set(name, { name, undeclared: true });
}
for (const table of tables.values()) {
  table.columns ??= [];
  const mentioned = [
    ...(inbound.get(table.name) ?? []).flatMap(key => key.referenced ?? []),
    ...graph.columnsOf(table.name).map(column => column.name)];
  for (const name of mentioned) {
    if (!table.columns.some(column => same(column.name, name))) table.columns.push({ name, undeclared: true });
  }
  table.columns.forEach(column => { column.node = graph.add(table.name, column.name.toLowerCase()); });
}
const schemas = [...groupBy([...tables.values()].sort((a, b) => byName(a.name, b.name)), table => splitName(table.name)[0])]
  .sort(([, a], [, b]) => a.every(table => table.undeclared) - b.every(table => table.undeclared));
const nodesOf = table => table.columns.map(column => column.node);

// Returns a column and the fields inside it, each with the names that lead to it.
function withFields(column, above = []) {
  const path = [...above, column.name];
  return [{ column, path }, ...(column.fields ?? []).flatMap(field => withFields(field, path))];
}

// Pieces of pages.

const address = (...parts) => `#/${parts.map(part => encodeURIComponent(part.replace(/\p{Cs}/gu, '\ufffd'))).join('/')}`;
const code = text => h('code', null, text);
const tableLink = name => h('a', { href: address('table', name) }, name);
const jobLink = job => h('a', { href: address('job', job) }, job);
const columnLink = (table, name, label = name) => h('a', { href: address('table', table, name) }, code(label));
const columnLinks = (table, names = []) => joined(names.map(name => columnLink(table, name)));
const tagText = ([key, value]) => (value ? `${key}: ${value}` : key);
const tagsOf = owner => (owner.tags ?? []).map(tag => h('a.chip', { href: address('search', tagText(tag)) }, tagText(tag)));
const heading = (above, title) => [above && h('p.above', null, above), h('h1', { tabindex: -1 }, title)];
const section = (title, content) => content && [h('h2', null, title), content];
const present = facts => facts.filter(([, value]) => value && value.length !== 0);
const lines = items => items?.map(item => h('div', null, item));

function factList(facts) {
  return present(facts).length && h('dl', null,
    present(facts).map(([label, value]) => [h('dt', null, label), h('dd', null, value)]));
}

function usage(nodes) {
  const [writers, readers] = [writersOf(nodes).length, readersOf(nodes).length];
  const parts = [writers && count(writers, 'writer'), readers && count(readers, 'reader')].filter(Boolean);
  return parts.length && h('span.usage', null, parts.join(', '));
}

const keysOn = (table, column) => (table.foreignKeys ?? []).filter(key => key.columns.some(name => same(name, column.name)));
const isPrimary = (table, column) => table.primaryKey?.columns.some(name => same(name, column.name));
const typeOf = column => column.type && h('span.type', null, column.type, column.required && ' not null');
const target = key => [tableLink(key.table), ' (', columnLinks(key.table, key.referenced), ')'];
const keyNote = key => h('span.quiet', null, key.name && ` ${key.name}`, key.rely && ', RELY');

const policyOf = (table, policy, lead) => policy
  && [code(policy.function), policy.columns && [lead, columnLinks(table.name, policy.columns)]];

function columnFacts(table, column) {
  const isOwn = table.columns.includes(column);
  return present([
    ['References', isOwn && joined(keysOn(table, column).map(target))],
    ['Masked by', policyOf(table, column.mask, ', which also gets ')],
    ['Default', column.defaultValue && code(column.defaultValue)],
    ['Generated as', column.generatedAs && code(column.generatedAs)],
    ['Identity', column.identity],
    ['Formerly', column.renamedFrom && code(column.renamedFrom)],
  ]);
}

function columnGrid(table, entries) {
  const rows = entries.map(({ column, path }) => [
    path.length > 1
      ? h('span.name.field', { style: `--depth: ${path.length - 1}`, title: path.join('.') }, column.name)
      : h('span.name', null, h('a', { href: address('table', table.name, column.name) }, column.name),
        isPrimary(table, column) && h('abbr.key', { title: 'Primary key' }, 'PK'),
        keysOn(table, column).length && h('abbr.key.foreign', { title: 'Foreign key' }, 'FK')),
    typeOf(column),
    [
      column.undeclared && !table.undeclared && h('span.chip.warm', null, 'not declared'),
      column.comment && h('span.comment', null, column.comment, ' '),
      tagsOf(column),
      columnFacts(table, column).map(([label, value]) => h('div.fact', null, `${label} `, value)),
    ],
    ...(data.jobs ? [column.node && usage([column.node])] : []),
  ]);
  return rows.length && grid(['Name', 'Type', 'Description', ...(data.jobs ? ['Jobs'] : [])], rows);
}

// A listener names a job by its table and a hash, so the name alone says little.
const jobWithOrigin = job => [jobLink(job), jobs.get(job) && h('div.fact', null, jobs.get(job))];

function jobGrid(accesses, { withColumns = false } = {}) {
  const byJob = [...groupBy(accesses, access => access.job)].sort(([a], [b]) => byName(a, b));
  const columnsOf = own => nodeLinks(own.map(access => access.column));
  return byJob.length && grid(['Job', 'What it does', ...(withColumns ? ['Columns'] : [])],
    byJob.map(([job, own]) => [jobWithOrigin(job), kindsOf(own), ...(withColumns ? [columnsOf(own)] : [])]));
}

// A reader who comes by a link has not seen the first page's warnings.
const unused = text => h('p.quiet', null, text,
  data.jobs.warnings && [' ', h('a', { href: '#/jobs' }, 'This may be incomplete.')]);

const nodeLinks = nodes => joined(distinct(nodes).map(node => columnLink(node.table, node.name)));
const byTable = nodes => lines([...groupBy(nodes, node => node.table)].map(([table, own]) => [tableLink(table), ': ', nodeLinks(own)]));
const picture = options => flowPicture({ ...options, linkTo: table => address('table', table) });

// Pages.

function overviewPage() {
  const columns = declared.flatMap(table => table.columns).filter(column => !column.undeclared);
  const totals = [count(declared.length, 'table'), count(columns.length, 'column'), data.jobs && count(jobs.size, 'job')];
  return [
    heading(null, 'Tables'),
    h('p.quiet', null, totals.filter(Boolean).join(' · ')),
    warningBox(data.jobs?.warnings ?? []),
    schemas.map(([schema, own]) => section(schema || 'Without a schema', h('div.tables', null,
      distinct(own.map(table => table.schemaComment)).map(comment => comment && h('p.comment', null, comment)),
      grid(['Table', 'Description', 'Size'], own.map(table => [
        h('a', { href: address('table', table.name) }, h('b', null, splitName(table.name)[1])),
        table.undeclared ? h('span.quiet', null, 'Not declared here') : [table.comment, ' ', tagsOf(table)],
        !table.undeclared && h('span.usage', null, count(table.columns.filter(column => !column.undeclared).length, 'column')),
      ]))))),
  ];
}

const SCOPES = {
  REFERENCE: 'Nothing: it is declared only to be referenced',
  TAGS: 'Only tags',
  ANNOTATIONS: 'Only comments and tags',
  METADATA: 'Only comments, tags, keys, masks, the row filter and grants',
};

function tablePage(table) {
  const [schema, name] = splitName(table.name);
  const nodes = nodesOf(table);
  const hops = distinct(nodes.flatMap(node => [...node.arriving, ...node.leaving]));
  const own = names => columnLinks(table.name, names);
  return [
    heading(schema, name),
    table.undeclared && h('p.quiet', null, 'This table is not declared here. Only the columns that keys and jobs name are known.'),
    table.comment && h('p.comment', null, table.comment),
    h('p', null, tagsOf(table), drawn.includes(table.name) && h('a.hint', { href: address('diagram', table.name) }, ' Show in the diagram')),
    section('Columns', columnGrid(table, table.columns.flatMap(column => withFields(column)))),
    section('Keys and checks', factList([
      ['Primary key', table.primaryKey && [own(table.primaryKey.columns), keyNote(table.primaryKey)]],
      ['Foreign keys', lines(table.foreignKeys?.map(key => [own(key.columns), ' → ', target(key), keyNote(key)]))],
      ['Referenced by', lines(inbound.get(table.name)?.map(key => [tableLink(key.from), ' (', columnLinks(key.from, key.columns), ')']))],
      ['Checks', lines(table.checks?.map(([check, expression]) => [code(expression), keyNote({ name: check })]))],
    ])),
    section('Access', factList([
      ['Row filter', policyOf(table, table.rowFilter, ' on ')],
      ['Masked columns', own(table.columns.filter(column => column.mask).map(column => column.name))],
      ['Declared grants', lines(table.grants?.map(([principal, privileges]) =>
        [h('b', null, principal), ': ', privileges.join(', ') || 'nothing']))],
    ])),
    section('Storage', factList([
      ['Partitioned by', own(table.partitionedBy)],
      ['Clustered by', table.clusterByAuto ? 'Keys that Databricks picks' : joined((table.clusteredBy ?? []).map(code))],
      ['Location', table.location && code(table.location)],
      ['Properties', lines(table.properties?.map(([key, value]) => code(`${key} = ${value}`)))],
      ['Formerly', table.renamedFrom && code(table.renamedFrom)],
      ['A sync manages', SCOPES[table.scope]],
    ])),
    section('Neighbours', hops.length && picture({ subject: nodes, hops })),
    data.jobs && section('Jobs',
      jobGrid(nodes.flatMap(node => node.accesses), { withColumns: true })
        || unused('No recorded job uses its columns.')),
  ];
}

function columnPage(table, column) {
  const { node } = column;
  const hops = pathThrough(node);
  return [
    heading(tableLink(table.name), column.name),
    column.undeclared && h('p.quiet', null, 'This column is not declared here.'),
    column.comment && h('p.comment', null, column.comment),
    factList([
      ['Type', typeOf(column)],
      ['Key', isPrimary(table, column) && 'In the primary key'],
      ['Tags', tagsOf(column)],
      ...columnFacts(table, column),
      ['Comes from', byTable(node.arriving.map(hop => hop.from))],
      ['Goes to', byTable(node.leaving.map(hop => hop.to))],
    ]),
    section('Fields', columnGrid(table, withFields(column).slice(1))),
    section('Path', hops.length && picture({ subject: [node], hops, chosen: node })),
    data.jobs && section('Jobs', jobGrid(node.accesses)
      || unused('No recorded job uses it.')),
  ];
}

const accessesByJob = groupBy(graph.accesses, access => access.job);
const hopsByJob = groupBy(graph.hops, hop => hop.job);
const readBy = job => distinct([
  ...(accessesByJob.get(job) ?? []).filter(access => access.kind !== 'WRITE').map(access => access.column),
  ...(hopsByJob.get(job) ?? []).map(hop => hop.from)]);
const writtenBy = job => distinct([
  ...(accessesByJob.get(job) ?? []).filter(access => access.kind === 'WRITE').map(access => access.column),
  ...(hopsByJob.get(job) ?? []).map(hop => hop.to)]);

function jobsPage() {
  const tablesOf = nodes => lines(distinct(nodes.map(node => node.table)).map(tableLink));
  return [
    heading(null, 'Jobs'),
    warningBox(data.jobs?.warnings ?? []),
    grid(['Job', 'Reads', 'Writes'], [...jobs.keys()].map(job =>
      [jobWithOrigin(job), tablesOf(readBy(job)), tablesOf(writtenBy(job))])),
  ];
}

function jobPage(job) {
  return [
    heading('Job', job),
    jobs.get(job) && h('p.comment', null, jobs.get(job)),
    factList([['Reads', byTable(readBy(job))], ['Writes', byTable(writtenBy(job))]]),
  ];
}

function diagramPage(wanted) {
  const svg = document.getElementById('picture').content.firstElementChild.cloneNode(true);
  const frame = h('div.frame.diagram', { tabindex: 0, role: 'region', 'aria-label': 'Diagram' }, svg);
  const links = [...svg.querySelectorAll('.table')].map((box, i) => {
    const link = document.createElementNS(svg.namespaceURI, 'a');
    link.setAttribute('href', address('table', drawn[i]));
    link.setAttribute('aria-label', drawn[i]);
    box.replaceWith(link);
    link.append(box);
    return link;
  });
  const width = Number(svg.getAttribute('width'));
  const fitting = () => Math.min(1, frame.clientWidth / width);
  let scale = 1;
  const zoom = to => {
    const ratio = Math.min(2, Math.max(to, fitting() / 4)) / scale;
    const [x, y] = [frame.clientWidth / 2, frame.clientHeight / 2];
    const [left, top] = [(frame.scrollLeft + x) * ratio - x, (frame.scrollTop + y) * ratio - y];
    scale *= ratio;
    svg.style.width = `${width * scale}px`;
    frame.scrollTo(left, top);
  };
  queueMicrotask(() => {
    const found = links[drawn.indexOf(wanted)];
    found?.classList.add('found');
    // A diagram that would be too small to read starts at full size, at a table.
    if (!found && fitting() >= 0.6) zoom(fitting());
    else (found ?? links[0])?.scrollIntoView({ block: 'center', inline: 'center' });
    scrollTo(0, 0);
  });
  return [
    heading(null, 'Diagram'),
    h('p.tools', null,
      h('button', { click: () => zoom(scale / 1.4), 'aria-label': 'Zoom out' }, '−'),
      h('button', { click: () => zoom(scale * 1.4), 'aria-label': 'Zoom in' }, '+'),
      h('button', { click: () => zoom(fitting()) }, 'Fit'),
      h('span.hint', null, ' An arrow runs from a foreign key to the key that it references. Click a table for its page.')),
    frame,
  ];
}

// Search.

const MOST_RESULTS = 100;
let index;

function entry(kind, place, name, href, about) {
  const text = about.filter(Boolean).join(' · ');
  const ownText = `${name} ${text}`.toLowerCase();
  return { kind, place, name, href, text, own: name.toLowerCase(), ownText, all: place.toLowerCase() + ownText };
}

function buildIndex() {
  const about = owner => [
    owner.comment,
    ...(owner.tags ?? []).map(tagText),
    owner.renamedFrom && `formerly ${owner.renamedFrom}`,
    owner.mask && `masked by ${owner.mask.function}`,
    owner.rowFilter && `row filter ${owner.rowFilter.function}`,
    ...(owner.grants ?? []).filter(([, privileges]) => privileges.length).map(([principal]) => `granted to ${principal}`),
  ];
  return [
    ...[...tables.values()].map(({ name }) => entry('table', name.slice(0, -splitName(name)[1].length),
      splitName(name)[1], address('table', name), about(tables.get(name)))),
    ...[...tables.values()].flatMap(table => table.columns.flatMap(column => withFields(column)).map(({ column, path }) =>
      entry(path.length > 1 ? 'field' : 'column', `${[table.name, ...path.slice(0, -1)].join('.')}.`, column.name,
        address('table', table.name, path[0]), [column.type, ...about(column)]))),
    ...[...jobs].map(([job, text]) => entry('job', '', job, address('job', job), [text])),
  ];
}

// Every word must be found. A table's name alone does not bring up all of its columns.
function find(words) {
  index ??= buildIndex();
  const score = (found, word) => {
    const last = word.slice(word.lastIndexOf('.') + 1);
    if (found.own === last) return 8;
    if (found.own.startsWith(last) && last) return 4;
    if (found.own.includes(last) && last) return 3;
    return found.ownText.includes(word) || found.kind === 'table' || !last ? 1 : 0;
  };
  return index.filter(found => words.every(word => found.all.includes(word)))
    .map(found => ({ found, score: words.reduce((sum, word) => sum + score(found, word), 0) }))
    .filter(hit => hit.score > 0).sort((a, b) => b.score - a.score).map(hit => hit.found);
}

function searchPage(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const results = find(words);
  const pattern = new RegExp(`(${words.map(word => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|')})`, 'i');
  const marked = text => text.split(pattern).map((part, i) => (i % 2 ? h('mark', null, part) : part));
  return [
    heading(null, 'Search'),
    h('p.quiet', { role: 'status' }, results.length
      ? `${count(results.length, 'result')}${results.length > MOST_RESULTS ? `, of which these are the best ${MOST_RESULTS}` : ''}`
      : 'No name, comment or tag has all of these words.'),
    h('ul.results', null, results.slice(0, MOST_RESULTS).map(found => h('li', null, h('a', { href: found.href },
      h('span.chip', null, found.kind),
      h('span.type', null, found.place), h('span.name', null, marked(found.name)),
      found.text && h('div.fact', null, marked(found.text)))))),
  ];
}

// The frame around the pages, and the choice of one by the address.

const site = document.title;
const main = h('main');
const search = h('input', {
  type: 'search',
  placeholder: 'Search names, comments and tags  ( / )',
  'aria-label': 'Search',
  input: () => {
    // One entry in the history for a search, however many keys it took.
    const to = search.value.trim() ? address('search', search.value) : '#/';
    history[route()[0] === 'search' ? 'replaceState' : 'pushState'](null, '', to);
    show();
  },
  keydown: event => { if (event.key === 'Enter') main.querySelector('.results a')?.click(); },
});
const tabs = h('nav', { 'aria-label': 'Sections' },
  h('a', { href: '#/' }, 'Tables'), h('a', { href: '#/diagram' }, 'Diagram'), data.jobs && h('a', { href: '#/jobs' }, 'Jobs'));
// It follows the page in the document, so that the Tab key need not pass every table first.
const side = h('nav', { 'aria-label': 'Tables' }, schemas.map(([schema, own]) => [
  h('p', null, schema || 'Without a schema'),
  own.map(table => h('a', { href: address('table', table.name), class: table.undeclared && 'undeclared' }, splitName(table.name)[1])),
]));

function route() {
  try {
    return location.hash.split('/').slice(1).map(decodeURIComponent);
  } catch {
    return ['unreadable'];
  }
}

function page([kind = '', name, columnName]) {
  const table = kind === 'table' && tables.get(name);
  const column = table && columnName && table.columns.find(own => same(own.name, columnName));
  if (column) return columnPage(table, column);
  if (table && !columnName) return tablePage(table);
  if (kind === 'job' && jobs.has(name)) return jobPage(name);
  if (kind === 'jobs') return jobsPage();
  if (kind === 'diagram') return diagramPage(name);
  if (kind === 'search' && name?.trim()) return searchPage(name);
  if (kind === '' || kind === 'search') return overviewPage();
  return [heading(null, 'Not found'), h('p', null, 'It may have been renamed or dropped. ',
    name && h('a', { href: address('search', columnName ?? splitName(name)[1]) }, 'Search for it.'))];
}

function show() {
  const [kind = '', name = ''] = route();
  main.replaceChildren(h('div', null, page(route())));
  document.title = `${main.querySelector('h1').textContent} · ${site}`;
  if (kind !== 'search') search.value = '';
  else if (search.value !== name) search.value = name;
  const current = kind === 'table' ? address(kind, name) : address(kind);
  for (const link of [...tabs.children, ...side.querySelectorAll('a')]) {
    if (link.getAttribute('href') === current) link.setAttribute('aria-current', 'page');
    else link.removeAttribute('aria-current');
  }
  const marked = side.querySelector('[aria-current]');
  if (marked && Math.abs(marked.offsetTop - side.scrollTop - side.clientHeight / 2) > side.clientHeight / 2 - 30) {
    side.scrollTop = marked.offsetTop - side.clientHeight / 2;
  }
  scrollTo(0, 0);
}

addEventListener('hashchange', () => {
  show();
  main.querySelector('h1').focus({ preventScroll: true });
});
addEventListener('keydown', event => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const stops = [search, ...main.querySelectorAll('.results a')];
  const at = stops.indexOf(document.activeElement);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const next = event.key === '/' && at !== 0 ? search : at >= 0 && step && stops[at + step];
  if (next) {
    event.preventDefault();
    next.focus();
    next.select?.();
  }
});
document.body.append(h('header', null, h('a', { href: '#/' }, 'Data dictionary'), search, tabs), main, side);
show();
