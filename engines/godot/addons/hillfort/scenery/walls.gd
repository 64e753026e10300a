@tool
extends RefCounted
## Walls, as one mesh and a box for each straight piece.

const Parts := preload("../parts.gd")

## How far a wall goes on under the ground, so that no gap opens on a slope.
const FOOTING := 1.0
## How much wider and higher the post at each node is. It covers the joint between two links.
const POST_EXTRA := 0.2


static func apply(body: StaticBody3D, file: HillfortBakedFile) -> void:
	var parts := Parts.new(body)
	var tool := SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	var pieces := file.section("walls")
	for row in pieces.rows:
		var piece := pieces.variables(row)
		_add_block(tool, piece)
		_shape(parts.child("Shape %d" % (row + 1), CollisionShape3D), piece)
	var nodes := file.section("nodes", "wall")
	for row in nodes.rows if nodes else 0:
		_add_block(tool, _post(nodes.variables(row)))
	if nodes:
		var material := ShaderMaterial.new()
		material.shader = preload("masonry.gdshader")
		tool.set_material(material)
		parts.child("Mesh", MeshInstance3D).mesh = tool.commit()
	parts.finish()


static func _post(node: Dictionary) -> Dictionary:
	var side: float = node.thickness * sqrt(2) + POST_EXTRA
	return {
		"from": node.position + Vector3.LEFT * side / 2,
		"to": node.position + Vector3.RIGHT * side / 2,
		"height": node.height + POST_EXTRA,
		"thickness": side,
		"color": node.color,
	}


## An upright box that slopes with the ground. Its UVs are in metres, so courses stay level.
static func _add_block(tool: SurfaceTool, piece: Dictionary) -> void:
	var along: Vector3 = piece.to - piece.from
	var forward := along.slide(Vector3.UP).normalized()
	var across := forward.cross(Vector3.UP)
	var middle: Vector3 = (piece.from + piece.to + Vector3.UP * (piece.height - FOOTING)) / 2
	var box := Transform3D(
		along, Vector3.UP * (piece.height + FOOTING), across * piece.thickness, middle
	)
	var corners := box * BoxMesh.new().get_faces()
	tool.set_color(Color(piece.color))
	for first in range(0, corners.size(), 3):
		var triangle := corners.slice(first, first + 3)
		var normal := Plane(triangle[0], triangle[1], triangle[2]).normal
		var is_upright := absf(normal.y) < 0.01
		var right := normal.cross(Vector3.UP) if is_upright else forward
		tool.set_normal(normal)
		for corner in triangle:
			tool.set_uv(Vector2(corner.dot(right), corner.y if is_upright else corner.dot(across)))
			tool.add_vertex(corner)


## The same upright box as in Play. It overlaps the next, so that no gap opens at a bend.
static func _shape(collision: CollisionShape3D, piece: Dictionary) -> void:
	var along: Vector3 = (piece.to - piece.from).slide(Vector3.UP)
	var middle: Vector3 = (piece.from + piece.to) / 2
	var bottom := minf(piece.from.y, piece.to.y) - FOOTING
	var top: float = middle.y + piece.height
	var box := BoxShape3D.new()
	box.size = Vector3(piece.thickness, top - bottom, along.length() + piece.thickness)
	collision.shape = box
	collision.basis = Basis(Vector3.UP, atan2(along.x, along.z))
	collision.position = Vector3(middle.x, (top + bottom) / 2, middle.z)
