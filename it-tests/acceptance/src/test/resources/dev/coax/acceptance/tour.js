// Takes steps through a page, and replaces the page with what each saw, its time and its errors.
function tour(steps) {
  const seen = [`load: ${Math.round(performance.now())} ms`];
  const thrown = [];
  let slowest = 0;
  addEventListener('error', (event) => thrown.push(event.message));

  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const text = (selector) => document.querySelector(selector).textContent;
  const press = (label) => all('button').find((button) => button.textContent === label).click();
  const step = (name, act) => {
    const start = performance.now();
    try {
      seen.push(`${name}: ${act()}`);
    } catch (error) {
      thrown.push(`${name}: ${error}`);
    }
    document.body.getBoundingClientRect();
    slowest = Math.max(slowest, performance.now() - start);
  };

  steps({ all, text, press, step });

  seen.push(`slowest step: ${Math.round(slowest)} ms`, `errors: ${thrown.join() || 'none'}`);
  // The text of this element is written out as it is.
  const result = document.createElement('xmp');
  result.textContent = seen.join('\n');
  document.body.replaceChildren(result);
}
