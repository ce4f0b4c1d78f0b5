/** Reports the document's vitals as they change, and its load time. */
((/** @type {(json: string) => void} */ report, /** @type {typeof import('web-vitals')} */ vitals) => {
  const page = location.href;
  /** @param {{name: string, value: number}} metric */
  const send = ({ name, value }) =>
    report(JSON.stringify({ type: 'vital', page, metric: name, value }));

  for (const observe of [vitals.onLCP, vitals.onFCP, vitals.onCLS, vitals.onTTFB]) {
    observe(send, { reportAllChanges: true });
  }
  vitals.onINP(send, { reportAllChanges: true, durationThreshold: 16 });
  new PerformanceObserver((entries) => {
    for (const { duration } of entries.getEntries()) {
      if (duration > 0) send({ name: 'LOAD', value: duration });
    }
  }).observe({ type: 'navigation', buffered: true });
});
