@tool
class_name HillfortTerrainData
extends Resource
## A terrain's samples, as images with a pixel for each.

## The x and z of the first sample.
@export var origin := Vector2.ZERO
@export var spacing := 1.0
## In metres, with roads and rivers.
@export var heights: Image
## The height of the water's surface, and NaN where dry. Null if all is dry.
@export var water: Image
## Not 0 where the cell towards the next column and row is left out. Null if none is.
@export var holes: Image
## The triangles that solids have left of those cells.
@export var rim := PackedVector3Array()
## From the bottom up. Each has an `id`, a `color`, a `tiling`, `weights`, and maybe a `picture`.
@export var layers: Array[Dictionary] = []
## The weights of each mask, by id.
@export var masks: Dictionary[String, Image] = {}


func size() -> Vector2i:
	return heights.get_size()


## The height of the ground's triangles. Beyond the terrain, it is that of the nearest edge.
func height_at(x: float, z: float) -> float:
	var place := ((Vector2(x, z) - origin) / spacing).clamp(Vector2.ZERO, size() - Vector2i.ONE)
	var cell := Vector2i(place).min(size() - Vector2i(2, 2))
	var within := place - Vector2(cell)
	var east := heights.get_pixelv(cell + Vector2i.RIGHT).r
	var south := heights.get_pixelv(cell + Vector2i.DOWN).r
	if within.x + within.y <= 1:
		var first := heights.get_pixelv(cell).r
		return first + (east - first) * within.x + (south - first) * within.y
	var last := heights.get_pixelv(cell + Vector2i.ONE).r
	return last + (south - last) * (1 - within.x) + (east - last) * (1 - within.y)


## Takes the terrain of a whole level.
func read(file: HillfortBakedFile, assets: HillfortAssets) -> void:
	var grid := file.section("terrain")
	var first: Vector3 = grid.value("origin")
	var whole := Vector2i(grid.value("width"), grid.value("depth"))
	origin = Vector2(first.x, first.z)
	spacing = grid.value("columnStep").x
	heights = _image(file.section("ground"), whole)
	water = _image(file.section("water"), whole)
	holes = _image(file.section("holes"), whole)
	_read_rim(file)
	var listed := file.section("layers")
	for row in listed.rows:
		var layer := listed.variables(row)
		layer.weights = _image(file.section("layer", layer.id), whole)
		layer.picture = assets.image(file.section("layerImages").value("image", row))
		layers.append(layer)
	for mask in file.sections("mask"):
		masks[mask.name] = _image(mask, whole)


## Takes a change of the live link, and returns the samples that it covers.
func patch(file: HillfortBakedFile) -> Rect2i:
	var place := file.section("patch").variables()
	var region := Rect2i(place.column, place.row, place.width, place.depth)
	if not water:
		water = _filled(Image.FORMAT_RF, NAN)
	if not holes:
		holes = _filled(Image.FORMAT_R8, 0)
	_paste(heights, file.section("ground"), region)
	_paste(water, file.section("water"), region)
	_paste(holes, file.section("holes"), region)
	for layer in layers:
		_paste(layer.weights, file.section("layer", layer.id), region)
	for id in masks:
		_paste(masks[id], file.section("mask", id), region)
	_read_rim(file)
	return region


func _read_rim(file: HillfortBakedFile) -> void:
	if file.section("rim"):
		rim = file.section("rim").vectors("position")
		# Godot's triangles run clockwise.
		rim.reverse()


func _filled(format: Image.Format, sample: float) -> Image:
	var image := Image.create_empty(size().x, size().y, false, format)
	image.fill(Color(sample, 0, 0))
	return image


static func _paste(target: Image, samples: HillfortSection, region: Rect2i) -> void:
	var whole := Rect2i(Vector2i.ZERO, region.size)
	target.blit_rect(_image(samples, region.size), whole, region.position)


static func _image(samples: HillfortSection, extent: Vector2i) -> Image:
	if not samples:
		return null
	var format := Image.FORMAT_RF if samples.has("height") else Image.FORMAT_R8
	var column: String = ["height", "weight", "open"].filter(samples.has).front()
	return Image.create_from_data(extent.x, extent.y, false, format, samples.bytes(column))
