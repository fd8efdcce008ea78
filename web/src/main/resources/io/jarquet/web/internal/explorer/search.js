// The search box: suggestions as one types, chosen with the arrow keys. "/" goes to it from anywhere.
(() => {
  'use strict';
  const input = document.querySelector('header input');
  const list = document.getElementById('_suggestions');
  let isAsking = false;
  let chosen = -1;

  function show(isShown) {
    list.hidden = !isShown || !list.children.length;
    input.setAttribute('aria-expanded', !list.hidden);
  }

  function choose(index) {
    chosen = index;
    [...list.children].forEach((option, i) => option.setAttribute('aria-selected', i === index));
    input.setAttribute('aria-activedescendant', list.children[index]?.id ?? '');
    list.children[index]?.scrollIntoView({block: 'nearest'});
  }

  function option({kind, text, href}, index) {
    const link = Object.assign(document.createElement('a'), {href, id: `_suggestion${index}`, tabIndex: -1, role: 'option'});
    link.append(Object.assign(document.createElement('small'), {textContent: kind}), text);
    return link;
  }

  // One request at a time, so fast typing makes no queue and no answer overtakes another.
  async function ask() {
    if (isAsking) {
      return;
    }
    isAsking = true;
    const asked = input.value;
    const found = await fetch('/suggest?q=' + encodeURIComponent(asked.toWellFormed())).then(reply => reply.json()).catch(() => []);
    isAsking = false;
    list.replaceChildren(...found.map(option));
    list.dataset.for = asked;
    choose(-1);
    show(document.activeElement === input);
    if (input.value !== asked) {
      ask();
    }
  }

  input.addEventListener('input', ask);
  input.addEventListener('focus', () => show(true));
  input.addEventListener('blur', () => show(false));
  // Keeps the focus in the box, so that the list is still there for the click.
  list.addEventListener('mousedown', event => event.preventDefault());
  input.addEventListener('keydown', event => {
    const places = list.children.length + 1;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      show(true);
      choose((chosen + 1 + (event.key === 'ArrowDown' ? 1 : places - 1)) % places - 1);
    } else if (event.key === 'Enter' && chosen >= 0 && !list.hidden) {
      list.children[chosen].click();
    } else if (event.key === 'Escape' && !list.hidden) {
      show(false);
    } else {
      return;
    }
    event.preventDefault();
  });
  document.addEventListener('keydown', event => {
    if (event.key === '/' && !event.target.matches('input, textarea')) {
      event.preventDefault();
      input.focus();
      input.select();
    }
  });
})();
