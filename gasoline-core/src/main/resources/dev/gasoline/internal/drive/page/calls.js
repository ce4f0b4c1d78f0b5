/** The one way in for Java. An argument such as `{element: 3}` stands for the element with that number. */
((/** @type {DriveDom} */ dom, /** @type {Record<string, Function>} */ functions) =>
  (/** @type {string} */ name, /** @type {string} */ json) => {
    const values = JSON.parse(json).map((/** @type {any} */ value) => (value?.element === undefined ? value : dom.byId(value.element)));
    if (values.includes(undefined)) return { gone: true };
    return name === 'element' ? values[0] : functions[name](...values);
  });
