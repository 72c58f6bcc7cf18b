// Uses a report as a reader would, and replaces it with what was seen. It runs before the page has finished loading,
// so it tells the page of each new address itself.
tour(({ all, text, press, step }) => {
  const go = (hash) => {
    history.replaceState(null, '', hash);
    dispatchEvent(new HashChangeEvent('hashchange'));
  };

  step('overview', () => `${text('.about').split(' · ')[0]}, ${all('.line').length} lines drawn`);
  step('search', () => {
    const box = document.querySelector('input');
    box.value = 't499';
    box.dispatchEvent(new Event('input'));
    return all('nav a').map((a) => a.textContent).join();
  });
  step('neighbourhood', () => {
    go(document.querySelector('nav a').hash);
    const [near, far] = ['1 step', '3 steps'].map((label) => {
      press(label);
      return all('.node').length;
    });
    return `${text('.node.focus text')} in focus, ${far > near ? 'more' : 'no more'} at 3 steps than at 1`;
  });
  step('constant', () => {
    go('#system=D499');
    return `${text('.gaps td:nth-child(4) .tag')}, ${document.images.length} images`;
  });
  step('can fail', () => {
    go('#system=D0');
    press('Can fail');
    return all('td:last-child code', document.querySelector('.routes')).map((code) => code.textContent).join(', ');
  });
  step('unknown address', () => {
    go('#type=%E0constructor');
    return text('h1');
  });
});
