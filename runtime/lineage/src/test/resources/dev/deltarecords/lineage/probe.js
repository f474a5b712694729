// Appended to a page by BrowserTest, to use it as a reader would and say what is on screen.

function report(value) {
  document.body.dataset.report = encodeURIComponent(JSON.stringify(value));
}

// A row's name is its panel's title and its own label, as in "Output.id".
function nameOf(row) {
  const title = row.parentNode.querySelector('text[font-size="12"]').textContent;
  return title + '.' + row.querySelector('text[font-size="12"]').textContent.split(' :: ')[0];
}

// Clicks whatever is drawn at the middle of a row, and says what is then at full strength.
function click(name) {
  const rows = [...document.querySelectorAll('.row')];
  const row = rows.find(candidate => nameOf(candidate) === name);
  row.scrollIntoView({ block: 'center', inline: 'center' });
  const box = row.getBoundingClientRect();
  document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)
    .dispatchEvent(new MouseEvent('click', { bubbles: true }));
  const bright = element => getComputedStyle(element).opacity === '1';
  return {
    rows: rows.filter(bright).map(nameOf),
    edges: [...document.querySelectorAll('.edge')].filter(bright).length,
    selection: document.getElementById('selection').textContent,
  };
}

// Lists labels that overlap or stick out, panels that overlap, and arrows that run behind a panel.
function collisions() {
  const found = [];
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const boxes = (svg, selector) => [...svg.querySelectorAll(selector)]
    .map(element => ({ element, box: element.getBoundingClientRect() }));
  for (const svg of document.querySelectorAll('svg')) {
    const labels = boxes(svg, 'text');
    const panels = boxes(svg, '.panel > rect');
    for (const group of [labels, panels]) {
      group.forEach((a, i) => group.slice(i + 1).filter(b => overlap(a.box, b.box))
        .forEach(b => found.push(a.element.outerHTML + ' overlaps ' + b.element.outerHTML)));
    }
    for (const { element, box } of labels) {
      const frame = (element.closest('.panel') || svg).querySelector('rect').getBoundingClientRect();
      if (box.left < frame.left || box.right > frame.right) found.push(element.textContent + ' sticks out');
    }
    for (const edge of svg.querySelectorAll('.edge')) {
      const toScreen = edge.getScreenCTM();
      const length = edge.getTotalLength();
      for (let along = 0; along < length; along += 40) {
        const { x, y } = edge.getPointAtLength(along).matrixTransform(toScreen);
        if (panels.some(({ box }) => x > box.left + 2 && x < box.right - 2 && y > box.top && y < box.bottom)) {
          found.push(edge.dataset.from + ' to ' + edge.dataset.to + ' runs behind a panel');
        }
      }
    }
  }
  return found;
}
