@tool
extends RefCounted
## Makes a level's nodes what a file says: a baked level, or each message of the live link in turn.

const Atmosphere := preload("scenery/atmosphere.gd")
const Covers := preload("scenery/covers.gd")
const Doodads := preload("scenery/doodads.gd")
const Floor := preload("scenery/floor.gd")
const Graphs := preload("scenery/graphs.gd")
const Parts := preload("parts.gd")
const Walls := preload("scenery/walls.gd")

var _level: HillfortLevel
## Those of the last whole level, which its changes refer to by number.
var _assets: HillfortAssets


func _init(level: HillfortLevel) -> void:
	_level = level


## Returns why the file cannot be used, with nothing changed, or an empty string.
func apply(file: HillfortBakedFile) -> String:
	if file.problem:
		return file.problem
	var link := file.section("link")
	if not link or link.value("whole"):
		if not file.section("meshes"):
			return "This level was baked without its meshes. Bake it with --assets."
		_assets = HillfortAssets.new(file)
		_start_afresh(file)
	_apply_groups(file)
	return ""


func _start_afresh(file: HillfortBakedFile) -> void:
	_level.entities().keep_only(file.section("entities").values("id"))
	Parts.new(_part("Doodads", Node3D)).finish()
	Covers.apply(_part("Covers", Node3D), _assets)
	if file.section("terrain"):
		var data := HillfortTerrainData.new()
		data.read(file, _assets)
		_part("Terrain", HillfortTerrain).data = data
	elif _level.terrain():
		Parts.remove(_level.terrain())


func _apply_groups(file: HillfortBakedFile) -> void:
	if file.section("patch"):
		_level.terrain().refresh(_level.terrain().data.patch(file))
	Doodads.apply(_part("Doodads", Node3D), file, _assets)
	if file.section("removed"):
		_level.entities().remove(file.section("removed").values("id"))
	if file.section("entities"):
		var table := _level.scene_table if _level.scene_table else HillfortSceneTable.new()
		_level.entities().apply(file, _assets, table)
	if file.section("walls"):
		Walls.apply(_part("Walls", StaticBody3D), file)
		Graphs.apply(_part("Graphs", Node3D), file)
	if file.section("settings"):
		_level.set_meta("settings", file.section("settings").variables())
		_level.set_meta("environment", file.section("environment").variables())
		if _level.has_atmosphere:
			Atmosphere.apply(_part("Atmosphere", Node3D), _level.get_meta("environment"))
	if file.section("settings") or file.section("components", "playerStart"):
		_lay_floor()


func _lay_floor() -> void:
	if not _level.terrain() and _level.get_meta("settings").floor:
		Floor.apply(_part("Floor", StaticBody3D), _level.player_starts())
	elif _level.has_node("Floor"):
		Parts.remove(_level.get_node("Floor"))


func _part(name: String, type: Variant) -> Node:
	return Parts.new(_level).child(name, type)
