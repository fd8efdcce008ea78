// Draws each report's chart from its table, so that the page holds every value once, and as text.
(() => {
  'use strict';
  const COLORS = ['#3b7ddd', '#e8890c', '#2aa876', '#d9534f', '#8e6bd8', '#1fb0c8', '#c9a400', '#d664a8',
    '#7a9a2e', '#a0715a', '#8fb8f2', '#f5bd73', '#86d6b2', '#f0a09d', '#c4b0ee', '#5d6b82'];
  const GREY = '#98a1b0';
  const RULE = 'rgba(128, 138, 155, 0.25)';
  const MAX_BARS = 20;
  const compact = new Intl.NumberFormat('en', {notation: 'compact', maximumSignificantDigits: 3});
  const exact = new Intl.NumberFormat('en', {maximumFractionDigits: 6});
  const collator = new Intl.Collator('en', {numeric: true});
  const words = column => column.replaceAll('_', ' ');

  // Returns the labels in the report's order, and for each series a name and a value per label.
  function read(spec, table) {
    const columns = [...table.tHead.rows[0].cells].map(cell => cell.textContent);
    const rows = [...table.tBodies[0].rows];
    const text = (row, column) => row.cells[columns.indexOf(column)].textContent;
    const label = row => spec.labels.map(column => text(row, column)).filter(Boolean).join(' · ') || 'unknown';
    const number = (row, column) => {
      const value = parseFloat(text(row, column).replaceAll(',', ''));
      return Number.isFinite(value) ? value : null;
    };
    if (!spec.series) {
      return {
        labels: rows.map(label),
        series: spec.values.map(column => ({name: words(column), data: rows.map(row => number(row, column))})),
      };
    }
    const labels = [...new Set(rows.map(label))];
    const byName = new Map();
    for (const row of rows) {
      const name = text(row, spec.series) || 'unknown';
      if (!byName.has(name)) {
        byName.set(name, {name, data: labels.map(() => null)});
      }
      byName.get(name).data[labels.indexOf(label(row))] += number(row, spec.values[0]);
    }
    return {labels, series: [...byName.values()].sort((a, b) => collator.compare(a.name, b.name))};
  }

  const fontFamily = getComputedStyle(document.body).fontFamily;
  const ruler = Object.assign(document.createElement('canvas').getContext('2d'), {font: `12px ${fontFamily}`});
  const widthOf = text => ruler.measureText(text).width;

  // A name's end says more than its start: java/lang/StringBuilder.append.
  function shorten(label, room) {
    let shown = label;
    for (let kept = Math.min(label.length - 1, 100); kept > 0 && widthOf(shown) > room; kept--) {
      shown = '…' + label.slice(-kept);
    }
    return shown;
  }

  function options(spec, {labels, series}, width) {
    const isBar = spec.type === 'bar';
    const room = width * (isBar ? 0.48 : 0.25);
    const labelWidth = 8 + Math.max(...labels.map(label => widthOf(shorten(label, room))));
    const categories = {
      type: 'category',
      data: labels,
      inverse: isBar,
      axisTick: {show: false},
      axisLine: {lineStyle: {color: RULE}},
      axisLabel: {
        color: GREY,
        interval: isBar || labels.length * 17 < width - 70 ? 0 : 'auto',
        rotate: !isBar && labelWidth * labels.length > width - 80 ? 50 : 0,
        formatter: label => shorten(label, room),
      },
    };
    const values = {
      type: 'value',
      splitNumber: isBar && width < 500 ? 2 : 4,
      minInterval: series.every(each => each.data.every(value => Number.isInteger(value ?? 0))) ? 1 : 0,
      splitLine: {lineStyle: {color: RULE}},
      axisLabel: {color: GREY, formatter: value => compact.format(value)},
    };
    const hasRoomForValues = !spec.isStacked && spec.type !== 'line'
      && (isBar ? series.length <= 2 : labels.length * series.length * 38 < width);
    return {
      animation: false,
      textStyle: {fontFamily},
      grid: isBar
        ? {left: labelWidth + 6, right: 46, top: 4, bottom: 26}
        : {left: 12, right: 16, top: 22, bottom: 8, containLabel: true},
      legend: {show: false},
      tooltip: {
        trigger: 'axis',
        confine: true,
        axisPointer: {type: spec.type === 'line' ? 'line' : 'shadow'},
        formatter: tooltip,
        backgroundColor: 'var(--card)',
        borderColor: 'var(--rule)',
        textStyle: {color: 'var(--text)', fontSize: 12},
        extraCssText: 'max-width: 20rem; white-space: normal; overflow-wrap: anywhere',
      },
      xAxis: isBar ? values : categories,
      yAxis: isBar ? categories : values,
      series: series.map(each => ({
        ...each,
        type: spec.type === 'line' ? 'line' : 'bar',
        stack: spec.isStacked ? 'all' : undefined,
        areaStyle: spec.isStacked ? {} : undefined,
        symbol: 'circle',
        barMaxWidth: 56,
        barGap: '10%',
        label: {
          show: hasRoomForValues,
          position: isBar ? 'right' : 'top',
          color: GREY,
          fontSize: 11,
          formatter: point => point.value == null ? '' : compact.format(point.value),
        },
      })),
    };
  }

  // Built from text nodes, since labels come from jars.
  function tooltip(points) {
    const box = element('div');
    box.append(element('strong', points[0].name));
    for (const point of points.filter(each => each.value != null)) {
      const swatch = element('span', '■ ');
      swatch.style.color = point.color;
      box.append(element('br'), swatch, `${point.seriesName}: ${exact.format(point.value)}`);
    }
    return box;
  }

  function element(tag, text = '', className = '') {
    return Object.assign(document.createElement(tag), {textContent: text, className});
  }

  // Buttons, unlike the library's own legend, wrap and take the keyboard.
  function legend(chart, series) {
    const box = element('div', '', 'legend');
    for (const {name, color} of series) {
      const button = element('button', name);
      const swatch = element('i');
      swatch.style.background = color;
      button.prepend(swatch);
      button.setAttribute('aria-pressed', 'true');
      button.addEventListener('click', () => {
        button.setAttribute('aria-pressed', button.getAttribute('aria-pressed') === 'false');
        chart.dispatchAction({type: 'legendToggleSelect', name});
      });
      box.append(button);
    }
    return box;
  }

  function draw(figure) {
    const spec = JSON.parse(figure.dataset.chart);
    const article = figure.closest('article');
    const data = read(spec, article.querySelector('table'));
    const isCut = (spec.type === 'bar' && data.labels.length > MAX_BARS) || article.querySelector('.cut');
    if (spec.type === 'bar') {
      data.labels = data.labels.slice(0, MAX_BARS);
    }
    data.series.forEach((each, i) => {
      each.data = each.data.slice(0, data.labels.length);
      each.color = each.name === 'unknown' ? GREY : COLORS[i % COLORS.length];
    });
    const caption = `${spec.values.map(words).join(', ')} by ${spec.labels.map(words).join(' and ')}`
      + (spec.series ? `, per ${words(spec.series)}` : '') + (isCut ? ` (the first ${data.labels.length})` : '');

    const plot = element('div', '', 'plot');
    const barHeight = 10 + 12 * (spec.isStacked ? 1 : data.series.length);
    plot.style.height = `${spec.type === 'bar' ? 40 + barHeight * data.labels.length : 290}px`;
    plot.setAttribute('role', 'img');
    plot.setAttribute('aria-label', `A chart of ${caption}. The table that follows has its values.`);
    figure.append(plot, element('figcaption', caption));
    const chart = echarts.init(plot, null, {renderer: 'svg'});
    if (data.series.length > 1 || spec.series) {
      plot.after(legend(chart, data.series));
    }

    let drawnWidth = 0;
    function fit() {
      if (plot.clientWidth > 0 && plot.clientWidth !== drawnWidth && !matchMedia('print').matches) {
        drawnWidth = plot.clientWidth;
        chart.resize();
        chart.setOption(options(spec, data, drawnWidth));
        // Lets the style sheet scale the drawing to the paper.
        plot.querySelector('svg').setAttribute('viewBox', `0 0 ${drawnWidth} ${plot.clientHeight}`);
      }
    }
    fit();
    addEventListener('resize', fit);
  }

  document.querySelectorAll('figure[data-chart]').forEach(draw);
})();
