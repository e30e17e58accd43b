// Shows the overview or the viewer, as the address says.

function startPage() {
  const byId = (id) => document.getElementById(id);
  const run = JSON.parse(byId('overview-data').textContent);
  const report = readReport(byId('report-data').textContent);
  const darkSystem = matchMedia('(prefers-color-scheme: dark)');
  let theme;
  let app;
  let overviewScroll = 0;

  function setTheme(dark) {
    theme = dark ? 'dark' : 'light';
    document.documentElement.dataset.theme = theme;
    if (app) {
      app.theme = theme;
    }
  }

  function route() {
    const [kind, id] = location.hash.slice(1).split('/');
    const ours = ['show', 'file', 'package'].includes(kind);
    const tab = kind === 'test' ? 'test' : ours || kind === 'mutant' ? 'mutant' : 'overview';
    for (const each of document.querySelectorAll('nav a')) {
      each.ariaCurrent = each.hash === `#${tab}` ? 'page' : null;
    }
    if (!byId('overview').hidden) {
      overviewScroll = scrollY;
    }
    byId('overview').hidden = tab !== 'overview';
    // A viewer that is only hidden would still answer keys. A new one has no old selection.
    if (tab === 'overview' || ours) {
      byId('viewer').replaceChildren();
      app = undefined;
    }
    if (tab === 'overview') {
      document.title = `${visible(run.project)}: mutation report`;
      scrollTo(0, overviewScroll);
      return;
    }
    app ??= openViewer(byId('viewer'), report, theme);
    byId('viewer').querySelector('.caveats')?.remove();
    byId('viewer').prepend(viewerNotes(run, tab));
    if (ours) {
      reveal(app, kind, id);
    }
  }

  byId('project').append(visible(run.project));
  byId('version').append(run.version);
  byId('overview').append(...overviewOf(run));
  byId('theme').onclick = () => setTheme(theme !== 'dark');
  document.querySelector('a[href="#test"]').hidden = Object.keys(report.testFiles).length === 0;
  darkSystem.onchange = () => setTheme(darkSystem.matches);
  history.scrollRestoration = 'manual';
  addEventListener('hashchange', route);
  setTheme(darkSystem.matches);
  adaptViewer();
  route();
}

function viewerNotes(run, tab) {
  const notes = [
    tab === 'test' &&
      'Judging a mutant stops at its first kill, so a test that only covers may be able to kill too.',
    run.testsCutAt > 0 &&
      `Lists of covering tests are cut at ${run.testsCutAt} for each mutant` +
        (tab === 'test' ? ', so tests are missing here and counts are too low.' : '.'),
  ];
  return element('ul.caveats.column', notes.filter(Boolean).map((note) => element('li', note)));
}

startPage();
