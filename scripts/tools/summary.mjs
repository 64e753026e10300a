export const sum = (counts) => ({
  ...Object.fromEntries(
    ['passed', 'failed', 'skipped'].map((key) => [
      key,
      Object.values(counts).reduce((total, each) => total + (each[key] ?? 0), 0),
    ]),
  ),
  reruns: Object.values(counts).flatMap(({ reruns = [] }) => reruns),
});

/** The counts by file after a second run, in which each file that now passes keeps its first failure. */
export function withRerun(first, second) {
  const again = Object.entries(second).map(([file, counts]) => {
    const reruns = counts.failed > 0 ? [] : [`${file}: ${first[file].failure}`];
    return [file, { ...counts, reruns }];
  });
  return { ...first, ...Object.fromEntries(again) };
}

/** The closing lines of a run. */
export function summaryOf({ passed = 0, failed, skipped = 0, reruns = [] }) {
  const totals = [
    `${passed} passed`,
    `${failed} failed`,
    skipped > 0 && `${skipped} skipped`,
    reruns.length > 0 && `${reruns.length} ${reruns.length === 1 ? 'file' : 'files'} run again`,
  ];
  const faults = reruns.map((rerun) => `Passed only when run again, which is a fault: ${rerun}\n`);
  return `${faults.join('')}${totals.filter(Boolean).join(', ')}\n`;
}
