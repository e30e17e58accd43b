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
    byId('test-note').hidden = tab !== 'test';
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
    scrollTo(0, 0);
    app ??= openViewer(byId('viewer'), report, theme);
    if (ours) {
      reveal(app, kind, id);
    }
  }

  byId('project').append(visible(run.project));
  byId('version').append(run.version);
  byId('overview').append(...overviewOf(run));
  if (run.testsCutAt > 0) {
    byId('test-note').append(
      ` The list of covering tests is cut at ${run.testsCutAt} for each mutant,`,
      ' so tests may be missing here, and counts too low.',
    );
  }
  byId('theme').onclick = () => setTheme(theme !== 'dark');
  document.querySelector('a[href="#test"]').hidden = Object.keys(report.testFiles).length === 0;
  darkSystem.onchange = () => setTheme(darkSystem.matches);
  history.scrollRestoration = 'manual';
  addEventListener('hashchange', route);
  setTheme(darkSystem.matches);
  adaptViewer();
  route();
}

startPage();
