// Sorting of tables, and the contents: their search, and their mark of the report that is in view.
(() => {
  'use strict';
  const collator = new Intl.Collator('en', {numeric: true});

  function compare(a, b, isNumber) {
    const difference = isNumber ? a.replaceAll(',', '') - b.replaceAll(',', '') : NaN;
    return Number.isNaN(difference) ? collator.compare(a, b) : difference;
  }

  // A click sorts numbers from the greatest and text from A, the next reverses that, and a third restores the report's order.
  function makeSortable(table) {
    const rows = [...table.tBodies[0].rows];
    const headers = [...table.tHead.rows[0].cells];
    headers.forEach((header, column) => {
      const isNumber = header.classList.contains('n');
      const orders = isNumber ? ['descending', 'ascending', null] : ['ascending', 'descending', null];
      const button = document.createElement('button');
      button.type = 'button';
      button.append(...header.childNodes);
      header.append(button);
      button.addEventListener('click', () => {
        const order = orders[(orders.indexOf(header.getAttribute('aria-sort')) + 1) % orders.length];
        headers.forEach(other => other.removeAttribute('aria-sort'));
        const sorted = [...rows];
        if (order) {
          header.setAttribute('aria-sort', order);
          sorted.sort((first, second) => {
            const [a, b] = [first, second].map(row => row.cells[column].textContent);
            return (a === '') - (b === '') || (order === 'ascending' ? 1 : -1) * compare(a, b, isNumber);
          });
        }
        sorted.forEach(row => table.tBodies[0].append(row));
      });
    });
  }

  for (const table of document.querySelectorAll('article > .sheet table')) {
    if (table.rows.length > 2) {
      makeSortable(table);
    }
    table.parentElement.classList.toggle('tall', table.rows.length > 21);
  }
  drawCharts(document);

  const contents = document.querySelector('nav details');
  const links = [...contents.querySelectorAll('a')];
  const articles = [...document.querySelectorAll('article')];
  const isWide = matchMedia('(min-width: 62rem)');
  const fold = () => contents.open = isWide.matches;
  fold();
  isWide.addEventListener('change', fold);
  links.forEach(link => link.addEventListener('click', fold));

  // Keeps the questions whose words or rows have every word that was typed, and marks those rows.
  const search = contents.querySelector('input');
  const textOf = row => [...row.cells].map(cell => cell.textContent).join(' ').toLowerCase();
  search.addEventListener('input', () => {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const hasAll = text => words.every(word => text.includes(word));
    articles.forEach((article, i) => {
      const prose = [...article.querySelectorAll(':scope > h3, :scope > .note:not(.hint)')].map(each => each.textContent);
      const rows = [...article.querySelectorAll(':scope > .sheet tbody tr')];
      rows.forEach(row => row.classList.toggle('match', words.length > 0 && hasAll(textOf(row))));
      links[i].parentElement.hidden = !hasAll(prose.join(' ').toLowerCase()) && !article.querySelector('.match');
    });
    contents.querySelectorAll('.group').forEach(group => group.hidden = !group.querySelector('li:not([hidden])'));
    const kept = links.filter(link => !link.parentElement.hidden).length;
    contents.querySelector('[role=status]').textContent = words.length ? `${kept} of ${links.length} match` : '';
  });
  search.addEventListener('keydown', ({key}) => key === 'Enter' && links.find(link => !link.parentElement.hidden)?.click());

  const observer = new IntersectionObserver(changes => {
    for (const change of changes.filter(each => each.isIntersecting)) {
      links.forEach((link, i) =>
        articles[i] === change.target ? link.setAttribute('aria-current', 'true') : link.removeAttribute('aria-current'));
    }
  }, {rootMargin: '-10% 0px -85% 0px'});
  articles.forEach(article => observer.observe(article));
})();
