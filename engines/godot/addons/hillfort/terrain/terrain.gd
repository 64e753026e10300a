@tool
class_name HillfortTerrain
extends StaticBody3D
## The ground, its collision and the water. A scene stores only the samples, which load far faster
## than meshes, and the tiles are made from them when this enters the tree.

const Materials := preload("terrain_materials.gd")
const Parts := preload("../parts.gd")
const TileMesh := preload("tile_mesh.gd")

const SEA_METRES := 4000.0

@export var data: HillfortTerrainData:
	set(value):
		data = value
		_materials = null
		if is_inside_tree():
			_build()

var _materials: Materials
var _ground_mesh: ArrayMesh
var _water_mesh: ArrayMesh
## The nodes of each tile, by its first sample. The rim and the open sea have keys of their own.
var _nodes: Dictionary[Variant, Array] = {}


func _enter_tree() -> void:
	set_notify_transform(true)
	if data and not _materials:
		_build()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED and _materials:
		_materials.place(global_transform)


## Call it after changing some of the samples in [member data].
func refresh(samples: Rect2i) -> void:
	if _materials:
		_materials.upload_samples()
		_build_tiles(samples)


func _build() -> void:
	for key: Variant in _nodes.keys():
		_clear(key)
	_materials = Materials.new(data)
	_materials.place(global_transform)
	_ground_mesh = TileMesh.whole(data.spacing, true)
	_water_mesh = TileMesh.whole(data.spacing, false)
	_build_tiles(Rect2i(Vector2i.ZERO, data.size()))


func _build_tiles(samples: Rect2i) -> void:
	var whole := Rect2i(Vector2i.ZERO, data.size())
	for row in range(0, whole.size.y - 1, TileMesh.CELLS):
		for column in range(0, whole.size.x - 1, TileMesh.CELLS):
			var tile := whole.intersection(Rect2i(column, row, TileMesh.SIDE, TileMesh.SIDE))
			if tile.intersects(samples):
				_build_tile(tile)
	_build_rim()
	_build_sea()


func _build_tile(tile: Rect2i) -> void:
	var key := tile.position
	var corner := data.origin + Vector2(key) * data.spacing
	var place := Vector3(corner.x, 0, corner.y)
	var field := HeightMapShape3D.new()
	field.map_width = tile.size.x
	field.map_depth = tile.size.y
	field.map_data = _in_cells(data.heights.get_region(tile).get_data().to_float32_array())
	var extent := Vector3(tile.size.x - 1, 0, tile.size.y - 1) * data.spacing
	var bounds := AABB(Vector3.UP * field.get_min_height() * data.spacing, extent)

	_clear(key)
	var surface := _highest_water(tile)
	if surface > -INF:
		_add_mesh(key, _water_mesh, _materials.water, place, bounds.expand(Vector3.UP * surface))
	bounds = bounds.expand(Vector3.UP * field.get_max_height() * data.spacing)
	var open := data.holes.get_region(tile).get_data() if data.holes else PackedByteArray()
	if open.count(0) == open.size():
		_add_mesh(key, _ground_mesh, _materials.ground, place, bounds)
		_add_shape(key, field, place + extent / 2, data.spacing)
		return
	# A height map can only leave out all the triangles around a sample, which is more than a cell.
	var closed := TileMesh.closed_cells(tile.size, open)
	if closed:
		var mesh := TileMesh.of_triangles(data.spacing, closed)
		_add_mesh(key, mesh, _materials.ground, place, bounds)
		_add_shape(key, _shape_of(_corners(field, closed)), place, data.spacing)


func _build_rim() -> void:
	_clear("rim")
	if data.rim:
		_add_mesh("rim", _mesh_of(data.rim), _materials.ground)
		_add_shape("rim", _shape_of(data.rim))


## Water that stands level at all four corners of the terrain goes on to the horizon.
func _build_sea() -> void:
	_clear("sea")
	if not data.water:
		return
	var level := data.water.get_pixel(0, 0).r
	var last := data.size() - Vector2i.ONE
	var shore: Array[Vector3] = []
	var horizon: Array[Vector3] = []
	for corner: Vector2i in [Vector2i.ZERO, Vector2i.RIGHT, Vector2i.ONE, Vector2i.DOWN]:
		if data.water.get_pixelv(corner * last).r != level:
			return
		var spot := data.origin + Vector2(corner * last) * data.spacing
		shore.append(Vector3(spot.x, level, spot.y))
		horizon.append(shore[-1] + Vector3(2 * corner.x - 1, 0, 2 * corner.y - 1) * SEA_METRES)
	var corners := PackedVector3Array()
	for side in 4:
		corners.append_array([horizon[side - 1], horizon[side], shore[side]])
		corners.append_array([horizon[side - 1], shore[side], shore[side - 1]])
	_add_mesh("sea", _mesh_of(corners), _materials.water)


## A height map's samples are one unit apart, and physics takes only an even scale.
func _in_cells(heights: PackedFloat32Array) -> PackedFloat32Array:
	if data.spacing != 1:
		for at in heights.size():
			heights[at] /= data.spacing
	return heights


func _highest_water(tile: Rect2i) -> float:
	if not data.water:
		return -INF
	var bytes := data.water.get_region(tile).get_data()
	var heights := bytes.to_float32_array()
	var highest := -INF
	# Most tiles are all dry or all one lake, which comparing bits tells without a loop.
	var is_even := bytes.to_int32_array().count(bytes.decode_s32(0)) == heights.size()
	for height in heights.slice(0, 1) if is_even else heights:
		if height > highest:
			highest = height
	return highest


static func _corners(field: HeightMapShape3D, indices: PackedInt32Array) -> PackedVector3Array:
	var heights := field.map_data
	var corners := PackedVector3Array()
	for index in indices:
		var column := index % TileMesh.SIDE
		@warning_ignore("integer_division")
		var row := index / TileMesh.SIDE
		corners.append(Vector3(column, heights[row * field.map_width + column], row))
	return corners


static func _mesh_of(corners: PackedVector3Array) -> ArrayMesh:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh


static func _shape_of(corners: PackedVector3Array) -> Shape3D:
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(corners)
	return shape


func _add_mesh(
	key: Variant, mesh: Mesh, material: Material, place := Vector3.ZERO, bounds := AABB()
) -> void:
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	instance.material_override = material
	instance.position = place
	instance.custom_aabb = bounds
	_add(key, instance)


func _add_shape(key: Variant, shape: Shape3D, place := Vector3.ZERO, size := 1.0) -> void:
	var collision := CollisionShape3D.new()
	collision.shape = shape
	collision.position = place
	collision.scale = Vector3.ONE * size
	_add(key, collision)


func _add(key: Variant, node: Node) -> void:
	_nodes.get_or_add(key, []).append(node)
	add_child(node, false, INTERNAL_MODE_BACK)


func _clear(key: Variant) -> void:
	for node: Node in _nodes.get(key, []):
		Parts.remove(node)
	_nodes.erase(key)
