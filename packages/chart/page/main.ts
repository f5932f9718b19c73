import { BarChart, CustomChart, HeatmapChart, LineChart, ScatterChart } from 'echarts/charts';
import {
  DataZoomComponent,
  GridComponent,
  LegendComponent,
  TooltipComponent,
  VisualMapComponent,
} from 'echarts/components';
import { init, use } from 'echarts/core';
import { CanvasRenderer } from 'echarts/renderers';
import { showChart } from './chart.ts';

use([BarChart, CustomChart, HeatmapChart, LineChart, ScatterChart, CanvasRenderer]);
use([DataZoomComponent, GridComponent, LegendComponent, TooltipComponent, VisualMapComponent]);

for (const element of document.querySelectorAll<HTMLElement>('[data-figure]')) {
  const json = element.textContent ?? '';
  // JSON has no NaN, and writes it as null.
  if (element.dataset.figure === 'chart')
    showChart(
      element,
      JSON.parse(json, (_, value) => value ?? Number.NaN),
    );
  else {
    const figure = init(element, document.documentElement.dataset.theme);
    figure.setOption({ backgroundColor: 'transparent', ...JSON.parse(json) });
    new ResizeObserver(() => figure.resize()).observe(element);
  }
}
