const graph = new Graph(data.hops, data.accesses);
const subject = data.subject.map(([table, name]) => graph.add(table, name));
const places = new Map(data.places);
const jobs = h('section');

function listJobs(columns) {
  const byJob = [...groupBy(columns.flatMap(column => column.accesses), access => access.job)];
  const columnsOf = accesses => [...groupBy(distinct(accesses.map(access => access.column)), column => column.table)]
    .map(([table, own]) => h('div', null,
      h('span.quiet', { title: table }, `${splitName(table)[1]}: `), h('code', null, own.map(column => column.name).sort(byName).join(', '))));
  jobs.replaceChildren(h('h2', null, count(byJob.length, 'job')), grid(['Job', 'What it does', 'Columns'],
    byJob.sort(([a], [b]) => byName(a, b)).map(([job, accesses]) =>
      [[h('b', null, job), places.get(job) && h('div.hint', null, places.get(job))], kindsOf(accesses), columnsOf(accesses)])));
}

const json = h('pre');
document.body.append(h('main', null,
  h('h1', null, document.title),
  h('p.quiet', null, data.caption),
  warningBox(data.warnings),
  subject.length && [flowPicture({ subject, hops: graph.hops, onChoose: listJobs }), jobs],
  h('details', { toggle: () => { json.textContent = JSON.stringify(data.result, null, 2); } },
    h('summary', null, 'Result as JSON'), json)));
