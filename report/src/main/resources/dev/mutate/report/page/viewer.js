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
  'mte-mutant-view': 'main { padding-bottom: 40vh }',
  'mte-drawer': `
    :host { inset-inline: 0; max-width: 1280px !important }
    :host([mode=half]) { height: auto }
    :host([mode=half]) aside { max-height: 40vh; overflow-y: auto }
    header { padding-bottom: 0 !important }`,
  'mte-drawer-mutant': '.gap-4 { gap: 6px }',
  'mte-file': `
    .mutant:empty { display: none }
    .diff-old { scroll-margin: 140px 0 50vh }
    .language-plain tr.line:has(.code > span:first-child:empty) { visibility: collapse }
    table:not(:has(.diff-new)) .diff-old .line-marker::before { content: '›' }`,
};

/** Puts `replacement(original, ...arguments)` in the place of a method of one of its elements. */
function wrap(tag, method, replacement) {
  const { prototype } = customElements.get(tag);
  const original = prototype[method];
  prototype[method] = function (...values) {
    return replacement.call(this, original, ...values);
  };
}

function adaptViewer() {
  for (const [tag, rules] of Object.entries(VIEWER_STYLES)) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    customElements.get(tag).elementStyles.push(sheet);
  }
  // Its own columns have a second score and another meaning of "total". They also count the tests
  // that reach no mutant, which a result does not name.
  wrap('mte-metrics-table', 'willUpdate', function (original, changed) {
    this.columns = this.columns.some((column) => column.key === 'mutationScore')
      ? VIEWER_COLUMNS
      : this.columns.filter((column) => column.key !== 'notCovering');
    original.call(this, changed);
  });
  // Rounded as Summary does it. The viewer would show 23 of 160 as 14.37, not 14.38.
  wrap('mte-metrics-table', 'renderCell', function (original, column, metrics) {
    const score = Math.round((10000 * metrics.totalDetected) / metrics.totalValid) / 100;
    return original.call(this, column, { ...metrics, score });
  });
  // It would show the description as if that were the new code.
  wrap('mte-file', 'highlightedReplacementRows', function (original, mutant) {
    return mutant.replacement === undefined ? '' : original.call(this, mutant);
  });
  // It would leave the line behind the drawer, which is taller here to hold a hint.
  wrap('mte-file', 'toggleMutant', function (original, mutant) {
    original.call(this, mutant);
    this.code.querySelector('.diff-old')?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  });
  // It looks at each of a file's mutants for each character, so it gets the file in pieces.
  wrap('mte-file', 'updateFileRepresentation', function (original) {
    const draw = (source, mutants) => {
      const { selectedMutantStates, model } = this;
      const stand = { selectedMutantStates, model: { name: model.name, source, mutants } };
      original.call(stand);
      return stand;
    };
    this.filters = draw('', this.model.mutants).filters;
    this.lines = pieces(this.model).flatMap(({ source, mutants }) => draw(source, mutants).lines);
  });
}

/**
 * Cuts a file after closing braces, some hundred lines apart, and never inside a mutant. A cut in
 * a comment or a text block costs only its colour.
 */
function pieces({ source, mutants }) {
  const lines = source.split('\n');
  const starting = Map.groupBy(mutants, (mutant) => mutant.location.start.line);
  const found = [];
  let before = 0;
  let held = [];
  let reach = 0;
  const moved = ({ line, column }) => ({ line: line - before, column });
  for (let line = 1; line <= lines.length; line++) {
    for (const { id, status, mutatorName, location } of starting.get(line) ?? []) {
      const [start, end] = [moved(location.start), moved(location.end)];
      held.push({ id, status, mutatorName, location: { start, end } });
      reach = Math.max(reach, location.end.line);
    }
    const mayCut = line - before >= 100 && reach <= line && /^[^*]*}\s*$/.test(lines[line - 1]);
    if (mayCut || line === lines.length) {
      found.push({ source: lines.slice(before, line).join('\n'), mutants: held });
      before = line;
      held = [];
    }
  }
  return found;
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
  const mutant = [...app.mutants.values()].find((each) => each.id.startsWith(id));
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
