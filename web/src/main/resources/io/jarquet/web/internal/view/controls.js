// The button that copies a command.
document.addEventListener('click', async ({target}) => {
  if (target.matches('button.copy')) {
    const code = target.closest('details').querySelector('pre code');
    try {
      await navigator.clipboard.writeText(code.textContent);
      target.textContent = 'Copied';
    } catch {
      // A browser gives the clipboard only to a page that it trusts.
      getSelection().selectAllChildren(code);
      target.textContent = 'Selected: now copy it';
    }
    setTimeout(() => target.textContent = 'Copy the command', 3000);
  }
});
