// All that depends on the insides of mutation-testing-elements. HtmlPageTest holds it in place
// when the viewer's version changes.

const VIEWER_COLUMNS = [
  { key: 'score', label: 'Score', category: 'percentage', group: 'Score' },
  { key: 'totalDetected', label: 'Killed', tooltip: 'A test failed or timed out' },
  { key: 'survived', label: 'Survived', tooltip: 'Tests reach the mutant, and all pass' },
  { key: 'noCoverage', label: 'Not covered', tooltip: 'No test reaches the mutant' },
  { key: 'ignored', label: 'Equivalent or ignored', tooltip: 'Not scored. The filter is Ignored' },
  { key: 'runtimeErrors', label: 'Errors', tooltip: 'Could not be judged, and not scored' },
  { key: 'pending', label: 'Pending', tooltip: 'Not judged yet' },
];

const VIEWER_STYLES = {
  'mutation-test-report-app': 'mte-theme-switch, h1, nav, mte-result-status-bar { display: none }',
  'mte-metrics-table': '.info-icon { display: none }',
  'mte-drawer': 'aside { height: 100%; overflow-y: auto }',
  'mte-file': `
    .language-plain tr.line:has(.code > span:first-child:empty) { visibility: collapse }
    table:not(:has(.diff-new)) .diff-old .line-marker::before { content: '›' }`,
};

/** Puts `replacement(original, ...arguments)` in the place of a method of one of its elements. */
function wrap(tag, method, replacement) {
  const { prototype } = customElements.get(tag);
  const original = prototype[method];
  prototype[method] = function (...values) {
    return replacement.call(this, original.bind(this), ...values);
  };
}

function adaptViewer() {
  for (const [tag, rules] of Object.entries(VIEWER_STYLES)) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    customElements.get(tag).elementStyles.push(sheet);
  }
  // Its own columns have a second score, and another meaning of "total".
  wrap('mte-metrics-table', 'willUpdate', function (original, changed) {
    if (this.columns.some((column) => column.key === 'mutationScore')) {
      this.columns = VIEWER_COLUMNS;
    }
    original(changed);
  });
  // Rounded as Summary does it. The viewer would show 23 of 160 as 14.37, not 14.38.
  wrap('mte-metrics-table', 'renderCell', (original, column, metrics) => {
    const score = Math.round((10000 * metrics.totalDetected) / metrics.totalValid) / 100;
    return original(column, { ...metrics, score });
  });
  // It would show the description as if that were the new code.
  wrap('mte-file', 'highlightedReplacementRows', (original, mutant) =>
    mutant.replacement === undefined ? '' : original(mutant),
  );
}

/** The viewer puts names into links as they are, so what a link cannot hold gets a look-alike. */
function linkable(name) {
  return visible(name.replace(/[\t\n\r]| $/g, controlPicture))
    .replaceAll('%', '％')
    .replaceAll('\\', '＼');
}

function readReport(json) {
  const report = JSON.parse(json);
  const fit = (part) => {
    for (const field of ['source', 'replacement', 'description', 'statusReason', 'name']) {
      part[field] &&= visible(part[field]);
    }
  };
  for (const group of ['files', 'testFiles']) {
    const files = Object.entries(report[group]);
    files.flatMap(([, file]) => [file, ...(file.mutants ?? file.tests)]).forEach(fit);
    report[group] = Object.fromEntries(files.map(([name, file]) => [linkable(name), file]));
  }
  return report;
}

/** Adds a viewer to the element. It follows `#mutant/...` and `#test/...` by itself. */
function openViewer(parent, report, theme) {
  const app = Object.assign(document.createElement('mutation-test-report-app'), { report, theme });
  parent.append(app);
  if (!['mutant', 'test'].includes(app.path[0])) {
    // It would replace an address that it does not know.
    app.path = ['mutant'];
  }
  return app;
}

/** The viewer draws in microtasks, which all run before a timer. */
function drawn() {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Goes to a mutant (`show`), to its `file` or to its `package`. The viewer has no such links. */
async function reveal(app, kind, id) {
  await drawn();
  const mutant = app.mutants.get(id);
  const path = [];
  for (let node = mutant?.sourceFile.result; node?.parent; node = node.parent) {
    path.unshift(node.name);
  }
  app.path = ['mutant', ...(kind === 'package' ? path.slice(0, -1) : path)];
  if (mutant && kind === 'show') {
    await drawn();
    const view = app.shadowRoot.querySelector('mte-mutant-view');
    view.shadowRoot.querySelector('mte-file').toggleMutant(mutant);
  }
}
