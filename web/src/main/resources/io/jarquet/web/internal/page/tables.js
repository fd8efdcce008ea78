// Sorting of tables, and the contents' mark of the report that is in view.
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

  document.querySelectorAll('table').forEach(makeSortable);
  document.querySelectorAll('.rows').forEach(box => box.classList.toggle('tall', box.querySelector('table').rows.length > 21));
  document.querySelectorAll('td').forEach(cell => cell.classList.toggle('long', cell.textContent.length > 44));
  document.querySelector('nav details').open = matchMedia('(min-width: 62rem)').matches;

  const links = [...document.querySelectorAll('nav a')];
  const articles = [...document.querySelectorAll('article')];
  const observer = new IntersectionObserver(changes => {
    for (const change of changes.filter(each => each.isIntersecting)) {
      links.forEach((link, i) =>
        articles[i] === change.target ? link.setAttribute('aria-current', 'true') : link.removeAttribute('aria-current'));
    }
  }, {rootMargin: '-10% 0px -85% 0px'});
  articles.forEach(article => observer.observe(article));
})();
