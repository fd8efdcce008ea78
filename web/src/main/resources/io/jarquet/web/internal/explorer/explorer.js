// Panels that take a while, and the console's editor.
(() => {
  'use strict';

  // The server has made a cookie of the secret, and the address may now be shared.
  const address = new URL(location);
  if (address.searchParams.has('secret')) {
    address.searchParams.delete('secret');
    history.replaceState(null, '', address);
  }

  // ECharts styles its text through the attribute, which the content security policy forbids. It allows the property.
  SVGElement.prototype.setAttribute = function (name, value) {
    if (name === 'style') {
      this.style.cssText = value;
    } else {
      Element.prototype.setAttribute.call(this, name, value);
    }
  };

  // The server answers within a second: with the panel, or with 202 and how far it has come.
  async function load(panel) {
    const status = panel.querySelector('[role=status]');
    const button = panel.querySelector('.cancel');
    let isStopped = false;
    const show = (words, isRunning) => {
      status.textContent = words;
      panel.querySelector('progress').hidden = !isRunning;
      button.textContent = isRunning ? 'Cancel' : 'Run again';
      button.onclick = isRunning ? cancel : () => load(panel);
    };
    async function cancel() {
      isStopped = true;
      await fetch(panel.dataset.source, {method: 'POST'}).catch(() => {});
      show('Cancelled.', false);
    }
    show('Working…', true);
    try {
      while (!isStopped) {
        const reply = await fetch(panel.dataset.source);
        const text = await reply.text();
        if (isStopped) {
          return;
        } else if (reply.status === 200) {
          // The server's template has escaped every value.
          const finished = new DOMParser().parseFromString(text, 'text/html').body.firstElementChild;
          panel.replaceWith(finished);
          drawCharts(finished);
          return;
        }
        show(text, reply.status === 202);
        isStopped = reply.status !== 202;
      }
    } catch {
      show('The server does not answer.', false);
    }
  }

  const observer = new IntersectionObserver(changes => {
    for (const {target} of changes.filter(change => change.isIntersecting)) {
      observer.unobserve(target);
      load(target);
    }
  }, {rootMargin: '300px'});
  document.querySelectorAll('.panel[data-source]').forEach(panel => observer.observe(panel));
  drawCharts(document);

  const editor = document.querySelector('.editor textarea');
  editor?.addEventListener('keydown', event => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
      editor.form.requestSubmit();
    }
  });
  const schema = document.querySelector('.schema');
  schema?.addEventListener('click', ({target}) => {
    if (target.closest('button')) {
      editor.setRangeText(target.textContent, editor.selectionStart, editor.selectionEnd, 'end');
      editor.focus();
    }
  });
  schema?.querySelector('input').addEventListener('input', ({target}) => {
    const sought = target.value.trim().toLowerCase();
    for (const entry of schema.querySelectorAll('details')) {
      entry.hidden = ![...entry.querySelectorAll('summary, dt')].some(name => name.textContent.includes(sought));
    }
  });
})();
