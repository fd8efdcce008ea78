// Draws each chart below an element from its table, so that a page holds every value once, and as text.
const drawCharts = (() => {
  'use strict';
  const COLORS = ['#3b7ddd', '#e8890c', '#2aa876', '#d9534f', '#8e6bd8', '#1fb0c8', '#c9a400', '#d664a8',
    '#7a9a2e', '#a0715a', '#8fb8f2', '#f5bd73', '#86d6b2', '#f0a09d', '#c4b0ee', '#5d6b82'];
  const GREY = '#98a1b0';
  const RULE = 'rgba(128, 138, 155, 0.25)';
  const MAX_BARS = 20;
  const MAX_TURNED_COLUMNS = 60;
  const MAX_LABEL_LINES = 3;
  const LINE_HEIGHT = 14;
  const compact = new Intl.NumberFormat('en', {notation: 'compact', maximumSignificantDigits: 3});
  const exact = new Intl.NumberFormat('en', {maximumFractionDigits: 6});
  const collator = new Intl.Collator('en', {numeric: true});
  const words = column => column.replaceAll('_', ' ');
  // These are no point on the scale of the other labels.
  const isApart = label => label === 'undated' || label === 'unknown';

  // Returns the slots in the report's order, each with its label, its first row and a value for each series.
  function read(spec, table) {
    const columns = [...table.tHead.rows[0].cells].map(cell => cell.textContent);
    const rows = [...table.tBodies[0].rows];
    const text = (row, column) => row.cells[columns.indexOf(column)].textContent;
    const label = row => spec.labels.reduce((joined, column, i) => {
      const part = text(row, column);
      const glue = !joined || !part || part.startsWith('(') ? '' : spec.labels[i - 1] === 'owner' ? '#' : ' · ';
      return joined + glue + part;
    }, '') || 'unknown';
    const number = (row, column) => {
      const value = parseFloat(text(row, column).replaceAll(',', ''));
      return Number.isFinite(value) ? value : null;
    };
    if (!spec.series) {
      return {
        names: spec.values.map(words),
        slots: rows.map(row => ({label: label(row), row, values: spec.values.map(column => number(row, column))})),
      };
    }
    const nameOf = row => text(row, spec.series) || 'unknown';
    const names = [...new Set(rows.map(nameOf))].sort(collator.compare);
    const slots = new Map();
    for (const row of rows) {
      if (!slots.has(label(row))) {
        slots.set(label(row), {label: label(row), row, values: names.map(() => null)});
      }
      slots.get(label(row)).values[names.indexOf(nameOf(row))] += number(row, spec.values[0]);
    }
    return {names, slots: [...slots.values()]};
  }

  // A year without rows keeps its place, and a gap parts the undated from the newest year, so no line joins them.
  function spaced(spec, slots) {
    const result = [];
    for (const slot of slots) {
      const previous = result.at(-1)?.label;
      const skipped = spec.labels[0].endsWith('year') ? slot.label - previous - 1 : 0;
      for (let i = 1; i <= skipped && skipped < MAX_TURNED_COLUMNS; i++) {
        result.push({label: String(Number(previous) + i), values: []});
      }
      if (previous && isApart(slot.label) !== isApart(previous)) {
        result.push({label: '', values: []});
      }
      result.push(slot);
    }
    return result;
  }

  const fontFamily = getComputedStyle(document.body).fontFamily;
  const ruler = Object.assign(document.createElement('canvas').getContext('2d'), {font: `12px ${fontFamily}`});
  const widthOf = text => ruler.measureText(text).width;
  const widest = texts => Math.max(0, ...texts.map(widthOf));

  // Breaks a label into lines, after punctuation where it can. One that needs too many loses its middle.
  function wrap(label, room) {
    const lines = [''];
    for (const word of label.split(/(?<=[ .:/#$(-])/)) {
      for (const piece of widthOf(word) > room ? [...word] : [word]) {
        if (lines.at(-1) && widthOf(lines.at(-1) + piece) > room) {
          lines.push('');
        }
        lines[lines.length - 1] += piece;
      }
    }
    return lines.length > MAX_LABEL_LINES ? [lines[0], lines[1].slice(0, -1) + '…', lines.at(-1)] : lines;
  }

  // Packages and folders say least, so they go first, unless two labels would then read the same.
  function fitted(labels, room, areNames) {
    const brief = label => label.replace(/(?<![\w$.])(?:[a-z_]\w*\.)+(?=[A-Z])/g, '').replace(/(?<=^| )[^! ]*\/(?=[^/]+\.[a-z]ar\b)/, '');
    const briefs = labels.map(brief);
    const isNeeded = areNames && widest(labels) > room;
    return labels.map((label, i) =>
      wrap(isNeeded && briefs.every((other, j) => other !== briefs[i] || labels[j] === label) ? briefs[i] : label, room));
  }

  // Names beside their bars or, where they would take most of the width, each above its bar.
  function horizontal(spec, {names, slots}, width) {
    const labels = slots.map(slot => slot.label);
    const isAbove = widest(labels) > width * 0.45 && width < 640;
    const lines = fitted(labels, isAbove ? width - 20 : width * 0.45, !spec.labels.includes('text'));
    const textHeight = LINE_HEIGHT * Math.max(...lines.map(each => each.length));
    const bars = spec.isStacked ? 1 : names.length;
    const barWidth = bars > 1 ? 9 : 12;
    const barsHeight = bars * (barWidth + 1);
    return {
      isHorizontal: true,
      height: 40 + slots.length * (isAbove ? textHeight + barsHeight + 8 : Math.max(textHeight + 3, barsHeight + 8)),
      grid: {left: isAbove ? 10 : widest(lines.flat()) + 14, right: 50, top: isAbove ? textHeight / 2 + 4 : 4, bottom: 26},
      barWidth,
      showsValues: !spec.isStacked,
      axisLabel: {
        interval: 0,
        lineHeight: LINE_HEIGHT,
        formatter: (label, i) => lines[i].join('\n'),
        ...isAbove && {inside: true, margin: 2, verticalAlign: 'bottom', padding: [0, 0, barsHeight / 2 + 1, 0]},
      },
    };
  }

  // Labels stand up as room gets short. Returns null if columns are better turned into bars.
  function vertical(spec, {names, slots}, width) {
    const labels = slots.map(slot => slot.label);
    const room = (width - 64) / slots.length;
    const isLevel = widest(labels) + 6 < room;
    if (spec.type === 'column' && !isLevel && slots.length <= MAX_TURNED_COLUMNS && (room < 10 || widest(labels) > 70)) {
      return null;
    }
    // Only where even small type overlaps is a label left out, counting back from the last on the scale.
    const step = Math.ceil(9 / room);
    const last = labels.findLastIndex(label => label && !isApart(label));
    return {
      isHorizontal: false,
      height: 290,
      grid: {left: 4, right: 8, top: 22, bottom: 8, containLabel: true},
      showsValues: spec.type === 'column' && !spec.isStacked && names.length * 36 < room,
      axisLabel: {
        interval: i => isApart(labels[i]) || (last - i) % step === 0,
        rotate: isLevel ? 0 : room < 22 ? 90 : 50,
        fontSize: room < 13 ? 10 : 12,
        formatter: label => label.length > 24 ? `${label.slice(0, 12)}…${label.slice(-11)}` : label,
      },
    };
  }

  function options(spec, {names, slots}, layout, width) {
    const unit = spec.isPercent ? '%' : '';
    const numbers = slots.flatMap(slot => slot.values);
    const categories = {
      type: 'category',
      data: slots.map(slot => slot.label),
      inverse: layout.isHorizontal,
      axisTick: {show: false},
      axisLine: {lineStyle: {color: RULE}},
      axisLabel: {color: GREY, ...layout.axisLabel},
    };
    const values = {
      type: 'value',
      splitNumber: layout.isHorizontal && width < 500 ? 2 : 4,
      minInterval: numbers.every(value => Number.isInteger(value ?? 0)) ? 1 : 0,
      splitLine: {lineStyle: {color: RULE}},
      axisLabel: {color: GREY, formatter: value => compact.format(value) + unit},
    };
    const top = Math.max(...spec.isStacked ? slots.map(slot => slot.values.reduce((a, b) => a + b, 0)) : numbers);
    if (spec.isPercent && top > 60 && top < 101) {
      Object.assign(values, {max: 100, interval: 25});
    }
    return {
      animation: false,
      textStyle: {fontFamily},
      grid: layout.grid,
      legend: {show: false},
      tooltip: {
        trigger: 'axis',
        confine: true,
        axisPointer: {type: spec.type === 'line' ? 'line' : 'shadow'},
        formatter: points => tooltip(points, unit),
        backgroundColor: 'var(--card)',
        borderColor: 'var(--rule)',
        textStyle: {color: 'var(--text)', fontSize: 12},
        extraCssText: 'max-width: 20rem; white-space: normal; overflow-wrap: anywhere',
      },
      xAxis: layout.isHorizontal ? values : categories,
      yAxis: layout.isHorizontal ? categories : values,
      series: names.map((name, i) => ({
        name,
        color: colorOf(name, i),
        data: slots.map(({label, values}) =>
          ({value: values[i] ?? null, ...isApart(label) && names.length === 1 && {itemStyle: {color: GREY}}})),
        type: spec.type === 'line' ? 'line' : 'bar',
        stack: spec.isStacked ? 'all' : undefined,
        areaStyle: spec.isStacked ? {} : undefined,
        symbol: 'circle',
        symbolSize: 5,
        showAllSymbol: true,
        barWidth: layout.barWidth,
        barMaxWidth: 56,
        barGap: '10%',
        label: {
          show: layout.showsValues,
          position: layout.isHorizontal ? 'right' : 'top',
          color: GREY,
          fontSize: names.length > 1 ? 10 : 11,
          formatter: point => point.value == null ? '' : compact.format(point.value) + unit,
        },
      })),
    };
  }

  const colorOf = (name, i) => name === 'unknown' ? GREY : COLORS[i % COLORS.length];

  // Built from text nodes, since labels come from jars.
  function tooltip(points, unit) {
    const box = element('div');
    box.append(element('strong', points[0].name));
    for (const point of points.filter(each => each.value != null)) {
      const swatch = element('span', '■ ');
      swatch.style.color = point.color;
      box.append(element('br'), swatch, `${point.seriesName}: ${exact.format(point.value)}${unit}`);
    }
    return box;
  }

  function element(tag, text = '', className = '') {
    return Object.assign(document.createElement(tag), {textContent: text, className});
  }

  // Buttons, unlike the library's own legend, wrap and take the keyboard.
  function legend(chart, names) {
    const box = element('div', '', 'legend');
    names.forEach((name, i) => {
      const button = element('button', name);
      const swatch = element('i');
      swatch.style.background = colorOf(name, i);
      button.prepend(swatch);
      button.setAttribute('aria-pressed', 'true');
      button.addEventListener('click', () => {
        button.setAttribute('aria-pressed', button.getAttribute('aria-pressed') === 'false');
        chart.dispatchAction({type: 'legendToggleSelect', name});
      });
      box.append(button);
    });
    return box;
  }

  function draw(figure) {
    const spec = JSON.parse(figure.dataset.chart);
    const sheet = figure.closest('.sheet');
    const data = read(spec, sheet.querySelector('table'));
    const isCut = (spec.type === 'bar' && data.slots.length > MAX_BARS) || sheet.querySelector('.extent');
    const drawn = spec.type === 'bar' ? data.slots.slice(0, MAX_BARS) : data.slots;
    data.slots = spec.type === 'bar' ? drawn : spaced(spec, drawn);
    const caption = `${spec.values.map(words).join(', ')} by ${spec.labels.map(words).join(' and ')}`
      + (spec.series ? `, per ${words(spec.series)}` : '') + (isCut ? ` (the first ${drawn.length})` : '');

    const plot = element('div', '', 'plot');
    plot.style.height = '290px';
    plot.setAttribute('role', 'img');
    plot.setAttribute('aria-label', `A chart of ${caption}. The table that follows has its values.`);
    figure.append(plot, element('figcaption', caption));
    const chart = echarts.init(plot, null, {renderer: 'svg'});
    chart.on('click', ({dataIndex}) => {
      const row = data.slots[dataIndex].row;
      (row.querySelector('.opener, td.n a') ?? row.querySelector('a'))?.click();
    });
    if (data.names.length > 1 || spec.series) {
      plot.after(legend(chart, data.names));
    }

    let drawnWidth = 0;
    function fit() {
      const width = plot.clientWidth;
      if (width > 0 && width !== drawnWidth && !matchMedia('print').matches) {
        drawnWidth = width;
        const layout = (spec.type !== 'bar' && vertical(spec, data, width)) || horizontal(spec, data, width);
        plot.style.height = `${layout.height}px`;
        chart.resize();
        chart.setOption(options(spec, data, layout, width), {replaceMerge: ['grid', 'xAxis', 'yAxis', 'series']});
        // Lets the style sheet scale the drawing to the paper.
        plot.querySelector('svg').setAttribute('viewBox', `0 0 ${width} ${layout.height}`);
      }
    }
    fit();
    addEventListener('resize', fit);
  }

  return root => root.querySelectorAll('figure[data-chart]').forEach(draw);
})();
