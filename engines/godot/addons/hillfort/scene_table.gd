@tool
class_name HillfortSceneTable
extends Resource
## The team's own scenes, which stand in for Objects and prefabs in every level that is imported.

## By the name of an Object, such as "guard".
@export var objects: Dictionary[String, PackedScene] = {}
## By the name of a prefab, such as "house".
@export var prefabs: Dictionary[String, PackedScene] = {}


## The scene for an entity, or null.
func scene_for(object: String, prefab: String) -> PackedScene:
	var scene := _find(prefabs, prefab)
	return scene if scene else _find(objects, object)


## Why the table cannot be used, or empty.
func find_problem() -> String:
	for scene: PackedScene in objects.values() + prefabs.values():
		var root := scene.instantiate() if scene else Node3D.new()
		var is_3d := root is Node3D
		root.free()
		if not is_3d:
			return "The root of %s, in the scene table, is not a Node3D." % scene.resource_path
	return ""


## Hillfort's names ignore letter case.
static func _find(scenes: Dictionary[String, PackedScene], name: String) -> PackedScene:
	for key in scenes:
		if name and key.nocasecmp_to(name) == 0:
			return scenes[key]
	return null
