// Uses the page of an inferred type as a reader would.
tour(({ all, text, press, step }) => {
  const names = () => all('main .name').map((name) => name.textContent).join(' ');
  const enter = (selector, value, event) => {
    const control = document.querySelector(selector);
    control.value = value;
    control.dispatchEvent(new Event(event));
  };

  step('start', () => `${text('#status')}; ${text('#notes li')}`);
  step('end', () => {
    press('Expand all');
    const main = document.querySelector('main');
    main.dispatchEvent(new KeyboardEvent('keydown', { key: 'End' }));
    main.dispatchEvent(new Event('scroll'));
    const few = all('main .row').length < 100 && names().endsWith('f99');
    return `${text('#path')}, ${few ? 'few' : 'the wrong'} rows drawn`;
  });
  step('search', () => {
    enter('#search', 'G249/f199 int', 'input');
    return names();
  });
  step('collapse', () => {
    all('main .row')[1].click();
    return names();
  });
  step('filter', () => {
    enter('#search', '', 'input');
    enter('#filter', 'Sometimes null', 'change');
    return `${names()}, bar of ${all('main .null')[0].style.width}`;
  });
  step('title', () => {
    const requests = performance.getEntriesByType('resource').length;
    return `${text('h1')}, ${document.images.length} images, ${requests} requests`;
  });
});
