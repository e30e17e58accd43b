// What the page opens on: the score, the code at most risk, and the tests to write.

const KINDS = {
  'not-reached': 'Not reached',
  'not-infected': 'Never differs',
  unnoticed: 'Differs unnoticed',
  'unchecked-call': 'Call unchecked',
  'unchecked-absence': 'Absence unchecked',
  'unchecked-method': 'Method unchecked',
};

function overviewOf(run) {
  return [
    scoreCard(run),
    run.packages.count > 0 &&
      element(
        'div.risks',
        riskTable('Packages at most risk', 'package', run.packages),
        riskTable('Files at most risk', 'file', run.files),
      ),
    gapSection(run),
    run.relations.length > 0 && relationSection(run.relations),
    run.equivalents.length > 0 && equivalentSection(run.equivalents),
  ].filter(Boolean);
}

function percent(score) {
  return `${score.toFixed(2)}%`;
}

function scoreCard(run) {
  const scored = run.score !== undefined;
  const tally = [
    ['killed', 'killed', run.killed],
    ['survived', 'survived', run.survived],
    ['not-covered', 'not covered', run.notCovered],
    ['equivalent', 'equivalent', run.equivalent],
    ['aside', 'ignored', run.ignored],
    ['aside', run.errors === 1 ? 'error' : 'errors', run.errors],
    ['pending', 'pending', run.pending],
  ].filter(([, , number], at) => at < 3 || number > 0);
  return element(
    'section.card.score',
    element(
      'div',
      element('h1', run.pending > 0 ? 'Mutation score so far' : 'Mutation score'),
      element('p.figure', scored ? percent(run.score) : 'None'),
    ),
    element(
      'div',
      element(
        'ul.tally',
        tally.map(([kind, label, number]) =>
          element(`li.${kind}`, element('b', number.toLocaleString('en')), ' ', label),
        ),
      ),
      bar(run),
      element('p.formula', formula(run)),
    ),
    notes(run),
  );
}

function formula(run) {
  if (run.score === undefined) {
    return run.total === 0 ? 'No mutant was judged.' : 'Every judged mutant is equivalent.';
  }
  return run.equivalent === 0
    ? `${run.killed} killed / ${run.total} total`
    : `${run.killed} killed / (${run.total} total − ${run.equivalent} equivalent)`;
}

function bar({ killed, survived, notCovered, pending }) {
  const parts = Object.entries({ killed, survived, 'not-covered': notCovered, pending })
    .filter(([, number]) => number > 0)
    .map(([kind, number]) => {
      const part = element(`span.${kind}`);
      part.style.flexGrow = number;
      return part;
    });
  return element('div.bar', parts);
}

function notes(run) {
  const lines = [
    [run.leftOutTests, 'test', 'left out for failing without any mutant.'],
    [run.withoutSource, 'file', 'without source. Give `--sources` to see code and diffs.'],
  ]
    .filter(([number]) => number > 0)
    .map(([number, noun, rest]) => `${count(number, noun)} ${rest}`);
  return element('ul.notes', [...run.notes, ...lines].map((line) => element('li', prose(line))));
}

function fileName(path) {
  return path.slice(path.lastIndexOf('/') + 1);
}

function riskTable(title, kind, risks) {
  const rows = risks.top.map((risk) =>
    element(
      'tr',
      Object.assign(
        element('td', link(`${kind}/${risk.member}`, kind === 'file' ? fileName(risk.name) : risk.name)),
        { title: risk.name },
      ),
      element('td', risk.survived),
      element('td', risk.notCovered),
      element('td', bar(risk)),
      element('td', percent(risk.score)),
    ),
  );
  const heads = [title, 'Survived', 'Not covered', '', 'Score'].map((head) => element('th', head));
  const rest = risks.count - rows.length;
  return element(
    `section.card.${kind}`,
    element('table', element('thead', element('tr', heads)), element('tbody', rows)),
    rest > 0 && element('p.rest', link('mutant', `and ${count(rest, `more ${kind}`)}`)),
  );
}

function gapSection(run) {
  const heading = element('h2', 'Tests most worth writing');
  if (run.gaps.length > 0) {
    const mutants = run.gaps.reduce((sum, gap) => sum + gap.mutants.length, 0);
    heading.append(element('small', `${count(run.gaps.length, 'hint')} for ${count(mutants, 'mutant')}`));
    return element('section.gaps', heading, paged('ol', run.gaps, 10, gapCard));
  }
  return element('section.gaps', heading, element('p.card', whyNoGaps(run)));
}

function whyNoGaps(run) {
  const missed = run.survived + run.notCovered;
  if (missed > run.knownGaps) {
    return ['There are no hints. ', link('mutant', 'The source'), ' shows what the tests missed.'];
  }
  if (missed > 0) {
    return 'None: every mutant that the tests missed is an accepted gap.';
  }
  return run.killed === 0
    ? 'None: there is no verdict to go by.'
    : `None${run.pending > 0 ? ' so far' : ''}: the tests killed every mutant that counts.`;
}

/** A list that starts short, since thousands of cards would be slow to draw. */
function paged(selector, items, first, draw) {
  const list = element(selector, items.slice(0, first).map(draw));
  const more = element('button.more');
  const label = () => {
    more.textContent = `Show more (${(items.length - list.children.length).toLocaleString('en')} left)`;
    more.hidden = list.children.length === items.length;
  };
  more.onclick = () => {
    list.append(...items.slice(list.children.length, list.children.length + 50).map(draw));
    label();
  };
  label();
  return [list, more];
}

function place(mutant) {
  const line = mutant.line > 0 ? `:${mutant.line}` : '';
  return Object.assign(link(`show/${mutant.id}`, fileName(mutant.file) + line), { title: mutant.file });
}

function gapCard(gap) {
  const [lead, ...others] = gap.mutants;
  return element(
    'li.card.gap',
    element('span.rank', gap.rank),
    element(
      'div',
      element(
        'h3',
        place(lead),
        element('span.method', lead.method),
        element(`span.kind.${gap.kind === 'not-reached' ? 'not-covered' : 'survived'}`, KINDS[gap.kind] ?? gap.kind),
        element('span.id', lead.id.slice(0, 8)),
      ),
      element('p.hint', prose(gap.text)),
      gap.hunk ? diff(gap.hunk) : element('p.change', 'Mutant: ', element('code', lead.description)),
      gap.test !== null && element('p.extend', 'Test to extend: ', element('code', gap.test)),
      gap.suggestions.length > 0 &&
        element(
          'details.suggested',
          element('summary', `${count(gap.suggestions.length, 'suggested test')}`),
          element('p', 'Each pins what the code does today, which may itself be the bug.'),
          gap.suggestions.map(({ suggestion }) =>
            element('div', element('p', element('code', suggestion.file)), element('pre', suggestion.source)),
          ),
        ),
      others.length > 0 &&
        element(
          'details',
          element('summary', `${count(others.length, 'more mutant')} with this cause`),
          element('ul', others.map((each) => element('li', place(each), ' ', each.description))),
        ),
    ),
  );
}

function diff({ before, original, replacement, after }) {
  const indent = before.match(/^[ \t]*/)[0];
  const outdent = (text) => text.replaceAll(`\n${indent}`, '\n');
  const side = (selector, changed) =>
    element(selector, element('span', before.slice(indent.length), element('mark', outdent(changed)), after));
  const leavesCode = (before + replacement + after).trim() !== '';
  return element('pre.diff', side('del', original), leavesCode && side('ins', replacement));
}

function relationSection(relations) {
  const row = ({ name, kills, unique, example }) =>
    element(
      'li',
      element('b', name),
      `: ${count(kills, 'kill')}, ${unique.toLocaleString('en')} unique`,
      example && element('p', place(example), ' ', element('code', example.description), ' ', example.counterexample),
    );
  return element(
    'section.relations',
    element('h2', 'Relations', element('small', 'A unique kill is made by no test and no other relation')),
    paged('ul.card', relations, 10, row),
  );
}

function equivalentSection(equivalents) {
  const row = (each) =>
    element('li', place(each), ' ', element('code', each.description), element('p', prose(each.grounds)));
  return element(
    'section.equivalents',
    element('h2', 'Set aside as equivalent', element('small', count(equivalents.length, 'mutant'))),
    paged('ul.card', equivalents, 5, row),
  );
}
