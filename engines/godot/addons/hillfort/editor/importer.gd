@tool
extends EditorImportPlugin
## Imports NAME.level.bin as a scene. Godot runs it again whenever the file changes.

const EXTENSION := "level.bin"
const TABLE_SETTING := "hillfort/scene_table"
const DEFAULT_TABLE := "res://hillfort_scenes.tres"


static func table_path() -> String:
	return ResourceUID.ensure_path(ProjectSettings.get_setting(TABLE_SETTING, DEFAULT_TABLE))


func _get_importer_name() -> String:
	return "hillfort.level"


func _get_visible_name() -> String:
	return "Hillfort Level"


func _get_recognized_extensions() -> PackedStringArray:
	return [EXTENSION]


func _get_resource_type() -> String:
	return "PackedScene"


func _get_save_extension() -> String:
	return "scn"


## After models, which the team's own scenes may hold.
func _get_import_order() -> int:
	return IMPORT_ORDER_SCENE + 1


## Making meshes and textures needs the main thread.
func _can_import_threaded() -> bool:
	return false


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return [{"name": "sky_and_sun", "default_value": true}]


func _import(
	source: String, target: String, options: Dictionary, _tags: Array[String], _made: Array[String]
) -> Error:
	var level := HillfortLevel.new()
	level.name = source.get_file().left(-EXTENSION.length() - 1).validate_node_name()
	level.has_atmosphere = options.sky_and_sun
	var problem := _take_table(level)
	if not problem:
		problem = level.read(source)
	var scene := PackedScene.new()
	if problem:
		push_error(problem)
	else:
		_adopt(level)
		scene.pack(level)
	level.free()
	if problem:
		return ERR_INVALID_DATA
	# Godot reads a plain file one value at a time, so a compressed one loads three times as fast.
	var path := "%s.%s" % [target, _get_save_extension()]
	return ResourceSaver.save(scene, path, ResourceSaver.FLAG_COMPRESS)


## Returns a problem, or an empty string.
static func _take_table(level: HillfortLevel) -> String:
	var path := table_path()
	if path == DEFAULT_TABLE and not FileAccess.file_exists(path):
		return ""
	var loaded := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
	level.scene_table = loaded as HillfortSceneTable
	if not level.scene_table:
		return "%s: This is not a HillfortSceneTable that can be loaded." % path
	return level.scene_table.find_problem()


## A scene stores only the nodes that its root owns. Those inside a team's scene have their owner.
static func _adopt(level: HillfortLevel) -> void:
	for node in level.find_children("*", "", true, false):
		if not node.owner:
			node.owner = level
