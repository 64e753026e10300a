@tool
extends RefCounted
## Doodads, as a MultiMesh for each kind in each block of the map, so that Godot can cull them.

const Parts := preload("../parts.gd")

const BLOCK_METRES := 128.0


## The live link numbers its own blocks, and replaces those that a message lists in `cells`.
static func apply(parent: Node3D, file: HillfortBakedFile, assets: HillfortAssets) -> void:
	var cells := file.section("cells")
	for cell: int in cells.values("cell") if cells else []:
		if parent.has_node(str(cell)):
			Parts.remove(parent.get_node(str(cell)))
	for doodads in file.sections("doodads"):
		var mesh := assets.row_of_look("doodad:" + doodads.name)
		var blocks := doodads.rows_by("cell") if cells else _rows_by_block(doodads)
		for block: Variant in blocks:
			var kinds := Parts.new(Parts.new(parent).child(str(block), Node3D))
			var instance: MultiMeshInstance3D = kinds.child(doodads.name, MultiMeshInstance3D)
			instance.multimesh = _multimesh(assets.mesh(mesh), doodads, blocks[block])
			instance.set_meta("doodad", doodads.name)
			# Godot measures to the middle of the block.
			if assets.draw_distance(mesh) > 0:
				instance.visibility_range_end = assets.draw_distance(mesh) + BLOCK_METRES / sqrt(2)


static func _rows_by_block(doodads: HillfortSection) -> Dictionary:
	var blocks := {}
	var positions := doodads.vectors("position")
	for row in doodads.rows:
		var block := (positions[row] / BLOCK_METRES).floor()
		blocks.get_or_add("%d_%d" % [block.x, block.z], []).append(row)
	return blocks


static func _multimesh(mesh: Mesh, doodads: HillfortSection, rows: Array) -> MultiMesh:
	# A buffer is kept also by an import that runs without a screen, and single transforms are not.
	var buffer := PackedFloat32Array()
	for row: int in rows:
		var place := doodads.transform(row)
		for axis in 3:
			var basis := place.basis
			buffer.append_array([basis.x[axis], basis.y[axis], basis.z[axis], place.origin[axis]])
	var multimesh := MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.mesh = mesh
	multimesh.instance_count = rows.size()
	multimesh.buffer = buffer
	return multimesh
