@tool
extends RefCounted
## The flat mesh that every tile of ground or water shares. Its shader lifts it to the heights.

const CELLS := 64
const SIDE := CELLS + 1
## The cells along a block at each coarser level of detail.
const STEPS: Array[int] = [2, 4, 8]
## How far a coarser mesh is taken to stray from the ground, as a share of its blocks' side.
const ROUGHNESS := 0.1


static func whole(spacing: float, has_coarser_levels: bool) -> ArrayMesh:
	var levels := {}
	if has_coarser_levels:
		for step in STEPS:
			levels[ROUGHNESS * step * spacing] = _triangles(step)
	return of_triangles(spacing, _triangles(1), levels)


## The triangles of the cells that are not open, in a tile of [param size] samples.
static func closed_cells(size: Vector2i, open: PackedByteArray) -> PackedInt32Array:
	var indices := PackedInt32Array()
	for row in size.y - 1:
		for column in size.x - 1:
			if open[row * size.x + column] == 0:
				indices.append_array(_block(row * SIDE + column, 1))
	return indices


static func of_triangles(spacing: float, indices: PackedInt32Array, levels := {}) -> ArrayMesh:
	var vertices := PackedVector3Array()
	for row in SIDE:
		for column in SIDE:
			vertices.append(Vector3(column, 0, row) * spacing)
	# The shaders lift only the vertices whose UV is set, since rims and the open sea share them.
	var marks := PackedVector2Array()
	marks.resize(vertices.size())
	marks.fill(Vector2.ONE)
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_TEX_UV] = marks
	arrays[Mesh.ARRAY_INDEX] = indices
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], levels)
	return mesh


## The two triangles of a block whose first corner is the sample [param at], clockwise from above.
static func _block(at: int, step: int) -> PackedInt32Array:
	var below := at + step * SIDE
	return [at, at + step, below, at + step, below + step, below]


static func _triangles(step: int) -> PackedInt32Array:
	var indices := PackedInt32Array()
	for row in range(0, CELLS, step):
		for column in range(0, CELLS, step):
			var on_border: Array[bool] = [
				row == 0, column + step == CELLS, row + step == CELLS, column == 0
			]
			if step > 1 and true in on_border:
				indices.append_array(_fan(row * SIDE + column, step, on_border))
			else:
				indices.append_array(_block(row * SIDE + column, step))
	return indices


## A tile's border keeps every sample, so that no crack opens to a neighbour of other detail.
static func _fan(at: int, step: int, on_border: Array[bool]) -> PackedInt32Array:
	var indices := PackedInt32Array()
	var centre := at + (step >> 1) * (SIDE + 1)
	for side in 4:
		var direction: int = [1, SIDE, -1, -SIDE][side]
		var stride := 1 if on_border[side] else step
		for _piece in range(0, step, stride):
			indices.append_array([centre, at, at + direction * stride])
			at += direction * stride
	return indices
