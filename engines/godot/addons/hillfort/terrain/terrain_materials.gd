@tool
extends RefCounted
## The materials of the ground and the water, which read a terrain's samples from textures.

const MAX_LAYERS := 8
## The pictures of layers share one array texture, so they are all scaled to this.
const PICTURE_SIDE := 512

var ground := ShaderMaterial.new()
var water := ShaderMaterial.new()

var _data: HillfortTerrainData
var _layers: Array[Dictionary]


func _init(data: HillfortTerrainData) -> void:
	_data = data
	_layers = data.layers.slice(0, MAX_LAYERS)
	ground.shader = preload("ground.gdshader")
	water.shader = preload("water.gdshader")
	var tints := PackedVector4Array()
	var pictures: Array[Image] = []
	for layer in _layers:
		var tint := Color(layer.color).srgb_to_linear()
		tints.append(Vector4(tint.r, tint.g, tint.b, 1.0 / layer.tiling if layer.picture else 0.0))
	if _layers.any(func(layer: Dictionary) -> bool: return layer.picture != null):
		for layer in _layers:
			pictures.append(_resized(layer.picture))
	ground.set_shader_parameter("layer_count", _layers.size())
	ground.set_shader_parameter("tints", tints)
	ground.set_shader_parameter("pictures", _stacked(pictures))
	upload_samples()


## The shaders find a vertex's sample by where it is, so they must know if the terrain has moved.
func place(terrain: Transform3D) -> void:
	for material: ShaderMaterial in [ground, water]:
		material.set_shader_parameter("world_to_terrain", terrain.affine_inverse())


func upload_samples() -> void:
	var heights := ImageTexture.create_from_image(_data.heights)
	for material: ShaderMaterial in [ground, water]:
		material.set_shader_parameter("heights", heights)
		material.set_shader_parameter("origin", _data.origin)
		material.set_shader_parameter("spacing", _data.spacing)
	var weights: Array[Image] = []
	for layer in _layers:
		weights.append(layer.weights)
	ground.set_shader_parameter("weights", _stacked(weights))
	if _data.water:
		water.set_shader_parameter("surface", ImageTexture.create_from_image(_data.water))


static func _resized(picture: Image) -> Image:
	var copy: Image = Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	if picture:
		copy.copy_from(picture)
	copy.convert(Image.FORMAT_RGBA8)
	copy.resize(PICTURE_SIDE, PICTURE_SIDE)
	copy.generate_mipmaps()
	return copy


static func _stacked(images: Array[Image]) -> Texture2DArray:
	if images.is_empty():
		return null
	var texture := Texture2DArray.new()
	texture.create_from_images(images)
	return texture
