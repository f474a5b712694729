(() => {
  const svg = document.querySelector('main svg');
  const selection = document.getElementById('selection');
  const edgesAt = { from: new Map(), to: new Map() };
  let chosen = null;

  for (const edge of svg.querySelectorAll('.edge')) {
    for (const end of ['from', 'to']) {
      const row = edge.dataset[end];
      if (!edgesAt[end].has(row)) edgesAt[end].set(row, []);
      edgesAt[end].get(row).push(edge);
    }
  }

  // Follows arrows one way only, so that a row's siblings stay dark. A Set visits what is added
  // while it is iterated, and only once, which makes cycles safe.
  function light(start, near, far) {
    const rows = new Set([start]);
    for (const row of rows) {
      document.getElementById(row).classList.add('lit');
      for (const edge of edgesAt[near].get(row) || []) {
        edge.classList.add('lit');
        rows.add(edge.dataset[far]);
      }
    }
  }

  function choose(row) {
    chosen = row === chosen ? null : row;
    for (const lit of svg.querySelectorAll('.lit')) lit.classList.remove('lit', 'chosen');
    svg.classList.toggle('tracing', chosen !== null);
    selection.textContent = chosen ? chosen.querySelector('title').textContent : '';
    if (chosen) {
      chosen.classList.add('chosen');
      light(chosen.id, 'to', 'from');
      light(chosen.id, 'from', 'to');
    }
  }

  for (const row of svg.querySelectorAll('.row')) {
    row.setAttribute('tabindex', '0');
    row.setAttribute('role', 'button');
  }
  svg.addEventListener('click', event => choose(event.target.closest('.row')));
  document.addEventListener('keydown', event => {
    if (event.key === 'Escape') {
      choose(null);
    } else if ((event.key === 'Enter' || event.key === ' ') && event.target.matches('.row')) {
      event.preventDefault();
      choose(event.target);
    }
  });

  // A drawing that is only a little too wide stays readable when it is shrunk.
  const fit = document.getElementById('fit');
  fit.checked = svg.width.baseVal.value * 0.7 <= svg.parentElement.clientWidth;
  fit.addEventListener('change', () => svg.classList.toggle('fit', fit.checked));
  svg.classList.toggle('fit', fit.checked);
})();
