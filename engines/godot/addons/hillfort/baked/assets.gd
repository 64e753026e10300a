@tool
class_name HillfortAssets
extends RefCounted
## The meshes and images of a level that was baked with its assets. Each is made once, when wanted.

const Materials := preload("materials.gd")

var file: HillfortBakedFile

var _materials: Dictionary[int, Material] = {}
var _meshes: Dictionary[int, ArrayMesh] = {}
var _images: Dictionary[int, Image] = {}
var _textures: Dictionary[int, Texture2D] = {}


func _init(baked: HillfortBakedFile) -> void:
	file = baked


## The row of `meshes` that has a look such as "doodad:pine", or -1.
func row_of_look(look: String) -> int:
	return file.section("meshes").values("look").find(look)


## Where a mesh stops being drawn, or 0 for never.
func draw_distance(row: int) -> float:
	return file.section("meshes").value("drawDistance", row)


func mesh(row: int) -> ArrayMesh:
	if row not in _meshes:
		var meshes := file.section("meshes")
		var first: int = meshes.value("firstSurface", row)
		var made := ArrayMesh.new()
		made.resource_name = meshes.value("look", row)
		for surface in range(first, first + meshes.value("surfaceCount", row)):
			_add_surface(made, file.section("surfaces").variables(surface))
		_meshes[row] = made
	return _meshes[row]


## Null for the row -1.
func image(row: int) -> Image:
	if row >= 0 and row not in _images:
		var entry := file.section("images").variables(row)
		var bytes := file.section("assetData").slice("byte", entry.sourceOffset, entry.sourceSize)
		var made := Image.new()
		var decoders := {
			"image/png": made.load_png_from_buffer,
			"image/jpeg": made.load_jpg_from_buffer,
			"image/webp": made.load_webp_from_buffer,
		}
		decoders[entry.sourceType].call(bytes)
		made.generate_mipmaps()
		_images[row] = made
	return _images.get(row)


## By a row of `textures`. Null for -1.
func texture(row: int) -> Texture2D:
	if row < 0:
		return null
	var number: int = file.section("textures").value("image", row)
	if number not in _textures:
		_textures[number] = ImageTexture.create_from_image(image(number))
	return _textures[number]


func _add_surface(target: ArrayMesh, surface: Dictionary) -> void:
	var vertices := file.section("vertices")
	var column := func(key: String) -> PackedByteArray:
		return vertices.slice(key, surface.firstVertex, surface.vertexCount)
	var listed := file.section("triangles")
	var corners := listed.slice("corners", surface.firstTriangle, surface.triangleCount).to_int32_array()
	# Godot's triangles run clockwise.
	corners.reverse()
	# Godot keeps eight bits of a vertex's colour, which are too few for dark linear ones.
	var colors: PackedColorArray = column.call("color").to_color_array()
	for at in colors.size():
		colors[at] = colors[at].linear_to_srgb()

	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = column.call("position").to_vector3_array()
	arrays[Mesh.ARRAY_NORMAL] = column.call("normal").to_vector3_array()
	arrays[Mesh.ARRAY_TEX_UV] = column.call("uv").to_vector2_array()
	if vertices.has("uv2"):
		arrays[Mesh.ARRAY_TEX_UV2] = column.call("uv2").to_vector2_array()
	arrays[Mesh.ARRAY_COLOR] = colors
	arrays[Mesh.ARRAY_INDEX] = corners
	var material := _material(surface.material)
	if material.normal_enabled:
		var tool := SurfaceTool.new()
		tool.create_from_arrays(arrays)
		tool.generate_tangents()
		arrays = tool.commit_to_arrays()
	target.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	target.surface_set_material(target.get_surface_count() - 1, material)


func _material(row: int) -> StandardMaterial3D:
	if row not in _materials:
		var entry := file.section("materials").variables(row)
		_materials[row] = Materials.build(entry, file.section("textures"), texture)
	return _materials[row]
