import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  calculate,
  decompose,
  matrixOf,
  round4,
  transformOf,
  withTransform,
  type Transform,
} from '../../../../src/core/base';
import { Link } from '../../../controls/Button';
import { TextField } from '../../../controls/TextField';
import type { Subject } from './subject';

const [ROWS, COLUMNS] = [
  [0, 1, 2],
  [0, 1, 2, 3],
];

/** An entity's transform as a matrix. Typed cells wait until together they make one without shear. */
export function MatrixForm({ subject }: { subject: Subject }): VNode {
  const [entity] = subject.entities;
  const typed = useSignal<readonly number[] | undefined>(undefined);
  useLayoutEffect(() => void (typed.value = undefined), [entity]);
  const matrix = typed.value ?? matrixOf(transformOf(entity));
  const nearest = typed.value && decompose(typed.value, entity.scale);

  const apply = (transform: Transform): void => {
    typed.value = undefined;
    subject.edit('Set matrix of', (old) => withTransform(old, transform));
  };
  const setCell = (index: number, text: string): void => {
    const value = calculate(text);
    if (Number.isNaN(value)) return;
    const next = matrix.with(index, value);
    const parts = decompose(next, entity.scale);
    if (parts && !parts.sheared) apply(parts.transform);
    else typed.value = next;
  };
  return (
    <>
      <div class="matrix">
        {ROWS.flatMap((row) =>
          COLUMNS.map((column) => (
            <TextField
              key={4 * column + row}
              label={`Matrix row ${row + 1} column ${column + 1}`}
              value={String(round4(matrix[4 * column + row]))}
              selectOnFocus
              onCommit={(text) => setCell(4 * column + row, text)}
            />
          )),
        )}
      </div>
      {typed.value && (
        <span class="muted" role="status">
          Not applied yet: this matrix {nearest ? 'has shear' : 'flattens the entity'}. Go on
          typing,{' '}
          {nearest && (
            <>
              <Link onClick={() => apply(nearest.transform)}>use the nearest without</Link>,{' '}
            </>
          )}
          or <Link onClick={() => (typed.value = undefined)}>revert</Link>.
        </span>
      )}
    </>
  );
}
