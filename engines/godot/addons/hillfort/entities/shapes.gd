@tool
extends RefCounted
## Turns rows of `shapes` into Godot's. Those that are alike share one.

var _file: HillfortBakedFile
var _whole: HillfortBakedFile
var _made: Dictionary[Array, Shape3D] = {}


## A change of the live link numbers its collision meshes as the last [param whole] level did.
func _init(file: HillfortBakedFile, whole: HillfortBakedFile) -> void:
	_file = file
	_whole = whole


## Its scale is in its measures, where physics wants it.
func of(row: int) -> Shape3D:
	var entry := _file.section("shapes").variables(
		row, ["role", "entityRow", "moves", "position", "quaternion"]
	)
	var key := entry.values()
	if key not in _made:
		_made[key] = _build(entry)
	return _made[key]


func _build(entry: Dictionary) -> Shape3D:
	match entry.type:
		"box":
			var box := BoxShape3D.new()
			box.size = 2 * entry.halfExtents
			return box
		"sphere":
			var sphere := SphereShape3D.new()
			sphere.radius = entry.radius
			return sphere
		"capsule":
			var capsule := CapsuleShape3D.new()
			capsule.radius = entry.radius
			capsule.height = 2 * (entry.halfHeight + entry.radius)
			return capsule
		"cylinder":
			var cylinder := CylinderShape3D.new()
			cylinder.radius = entry.radius
			cylinder.height = 2 * entry.halfHeight
			return cylinder
		"convex":
			var hull := ConvexPolygonShape3D.new()
			hull.points = _triangles(entry).vertices
			return hull
	return _concave(_triangles(entry))


static func _concave(triangles: Dictionary) -> ConcavePolygonShape3D:
	var faces := PackedVector3Array()
	for corner: int in triangles.corners:
		faces.append(triangles.vertices[corner])
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	# As in Play, so that it does not matter which way a model's triangles face.
	shape.backface_collision = true
	return shape


## The `vertices` and `corners` of a mesh or a hull, in the shape's own axes.
func _triangles(entry: Dictionary) -> Dictionary:
	var vertices: PackedVector3Array
	var corners: PackedInt32Array
	if entry.mesh >= 0:
		vertices = _whole.section("collisionVertices", str(entry.mesh)).vectors("position")
		corners = _whole.section("collisionTriangles", str(entry.mesh)).values("vertices")
	else:
		var solid := _file.section("solids").variables(entry.solid)
		var points := _file.section("solidVertices")
		var triangles := _file.section("solidTriangles")
		vertices = points.slice("position", solid.firstVertex, solid.vertexCount).to_vector3_array()
		corners = triangles.slice("corners", solid.firstTriangle, solid.triangleCount).to_int32_array()
	corners = corners.duplicate()
	corners.reverse()
	var scale := Transform3D.IDENTITY.scaled(entry.scale)
	return {"vertices": scale * vertices, "corners": corners}
