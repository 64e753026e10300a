@tool
class_name HillfortLevel
extends Node3D
## The root of an imported Hillfort level. Visual scripts do not run in Godot: give entities their
## behaviour with [member scene_table], or from their `components` metadata.

## The live link has changed the level. The ids are those of the entities that it added or updated.
signal edited(entity_ids: PackedStringArray)

const Builder := preload("level_builder.gd")
const LiveLink := preload("live_link.gd")
const Parts := preload("parts.gd")

const START_VARIABLE := "HILLFORT_START"

## Whether it follows the editor, when a debug build is launched with the live link on.
@export var follows_editor := true
## Whom the editor shows as the player. Its origin is its feet, and it faces -Z.
@export var player: Node3D
@export_storage var scene_table: HillfortSceneTable
@export_storage var has_atmosphere := true


func _ready() -> void:
	if follows_editor and LiveLink.is_offered():
		add_child(LiveLink.new(self), false, Node.INTERNAL_MODE_BACK)


## Builds it from a baked file, which need not be imported. Returns a problem, or an empty string.
func read(path: String) -> String:
	var problem := Builder.new(self).apply(HillfortBakedFile.open(path))
	return "%s: %s" % [path, problem] if problem else ""


func entities() -> HillfortEntities:
	return Parts.new(self).child("Entities", HillfortEntities)


## By an id such as "gate", or a path such as "inn/door". Null if there is none.
func entity(id: String) -> Node3D:
	return entities().find(id)


## Null if it has none.
func terrain() -> HillfortTerrain:
	return get_node_or_null("Terrain")


## In the level's own space.
func player_starts() -> Array[Transform3D]:
	var starts: Array[Transform3D] = []
	for node in entities().with_component("playerStart"):
		for component: Dictionary in node.get_meta("components").values():
			if component.type == "playerStart":
				starts.append(entities().place_of(node, component))
	return starts


## Where to put the player: under the editor's cursor if it says so, or else at the first start.
func start_transform() -> Transform3D:
	var starts := player_starts()
	var start := starts[0] if starts else Transform3D.IDENTITY
	var cursor := OS.get_environment(START_VARIABLE).split_floats(" ", false)
	if cursor.size() == 3 and OS.is_debug_build():
		start.origin = Vector3(cursor[0], cursor[1], cursor[2])
	return global_transform * start
