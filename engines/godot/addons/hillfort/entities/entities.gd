@tool
class_name HillfortEntities
extends Node3D
## Holds a node for each entity, under its parent's. An edit keeps the node wherever it can, so that
## what a game has attached to it stays.

const EntityParts := preload("entity_parts.gd")
const Parts := preload("../parts.gd")

var _by_id: Dictionary[String, Node3D] = {}


## Null if the level has no such entity, or the game has freed it.
func find(id: String) -> Node3D:
	var node: Variant = _index().get(id)
	return node if is_instance_valid(node) and not node.is_queued_for_deletion() else null


## The entities that have a component of a type, such as "health".
func with_component(type: String) -> Array[Node3D]:
	var found: Array[Node3D] = []
	for id in _index():
		var components: Array = find(id).get_meta("components").values() if find(id) else []
		if components.any(func(component: Dictionary) -> bool: return component.type == type):
			found.append(find(id))
	return found


## Where one of an entity's components stands in the level, without any scale.
func place_of(node: Node3D, component: Dictionary) -> Transform3D:
	return _place_of(node, {}).orthonormalized() * EntityParts.pose_on(node, component)


func remove(ids: PackedStringArray) -> void:
	for id in ids:
		if find(id):
			Parts.remove(find(id))
		_by_id.erase(id)


func keep_only(ids: PackedStringArray) -> void:
	var others := _index().duplicate()
	for id in ids:
		others.erase(id)
	remove(others.keys())


## Adds or updates the entities of a file.
func apply(file: HillfortBakedFile, assets: HillfortAssets, table: HillfortSceneTable) -> void:
	var rows := file.section("entities")
	var ids: PackedStringArray = rows.values("id")
	var components := _components_by_row(file)
	var parts := EntityParts.new(file, assets)
	var places: Dictionary[Node3D, Transform3D] = {}
	var parent_ids: Dictionary[Node3D, String] = {}
	# Ids are sorted, so an instance comes before its contents.
	for row in rows.rows:
		if _is_inside_team_scene(ids[row]):
			remove([ids[row]])
			continue
		var own: Dictionary = components.get(row, {})
		var scene := table.scene_for(rows.value("object", row), rows.value("prefab", row, ""))
		var node := _node_for(ids[row], scene, parts.class_of(row, own))
		_describe(node, rows, row, own)
		places[node] = rows.transform(row) if scene else rows.pose(row)
		if not scene:
			parts.fill(node, row, places[node])
		var parent: int = rows.value("parent", row)
		parent_ids[node] = rows.value("parentId", row, ids[parent] if parent >= 0 else "")
	_arrange(places, parent_ids)


## Built on first use, so that loading a level does not pay for it.
func _index() -> Dictionary[String, Node3D]:
	if _by_id.is_empty():
		for node in find_children("*", "Node3D", true, false):
			if node.has_meta("id") and node.has_meta("components"):
				_by_id[node.get_meta("id")] = node
	return _by_id


static func _components_by_row(file: HillfortBakedFile) -> Dictionary:
	var by_row := {}
	for section in file.sections("components"):
		for row in section.rows:
			var component := section.placed_variables(row, ["entityRow", "componentId"])
			component.type = section.name
			var own: Dictionary = by_row.get_or_add(section.value("entityRow", row), {})
			own[section.value("componentId", row)] = component
	return by_row


## A team's scene stands for a prefab instance with all that is in it.
func _is_inside_team_scene(id: String) -> bool:
	while "/" in id:
		id = id.get_base_dir()
		if find(id) and find(id).scene_file_path:
			return true
	return false


func _node_for(id: String, scene: PackedScene, type: String) -> Node3D:
	var old := find(id)
	var path := scene.resource_path if scene else ""
	if old and old.scene_file_path == path and (scene or old.get_class() == type):
		return old
	var node: Node3D
	if scene:
		# In the editor, this makes the level store a reference to the scene and not a copy.
		node = scene.instantiate(int(Engine.is_editor_hint()) as PackedScene.GenEditState)
	else:
		node = ClassDB.instantiate(type)
	if old:
		for child in old.get_children():
			if child == find(child.get_meta("id", "")):
				child.owner = null
				child.reparent(node, false)
		Parts.remove(old)
	_by_id[id] = node
	return node


static func _describe(node: Node3D, rows: HillfortSection, row: int, own: Dictionary) -> void:
	var id: String = rows.value("id", row)
	var title: String = rows.value("name", row)
	# Names repeat, and a path to a node should not depend on what else is in the level.
	node.name = (id if title == id else "%s (%s)" % [title, id]).validate_node_name()
	for tag: String in node.get_meta("tags", []):
		if node.is_in_group(tag):
			node.remove_from_group(tag)
	for tag: String in rows.value("tags", row):
		if tag:
			node.add_to_group(tag, true)
	for key: String in ["id", "name", "object", "prefab", "tags", "scale"]:
		node.set_meta(key, rows.value(key, row, ""))
	node.set_meta("components", own)


## All leave their old parents before any gets its new one, since an edit can swap the two.
func _arrange(
	places: Dictionary[Node3D, Transform3D], parent_ids: Dictionary[Node3D, String]
) -> void:
	var parents: Dictionary[Node3D, Node3D] = {}
	for node in places:
		var parent := find(parent_ids[node])
		var above := _place_of(parent, places)
		if not parent or above.basis.determinant() == 0:
			parent = self
			above = Transform3D.IDENTITY
		node.transform = above.affine_inverse() * places[node]
		parents[node] = parent
	for node in parents:
		if node.get_parent() and node.get_parent() != parents[node]:
			node.owner = null
			node.get_parent().remove_child(node)
	for node in parents:
		if not node.get_parent():
			parents[node].add_child(node, true)


func _place_of(node: Node3D, places: Dictionary[Node3D, Transform3D]) -> Transform3D:
	var place := Transform3D.IDENTITY
	while node and node != self and node not in places:
		place = node.transform * place
		node = node.get_parent() as Node3D
	return places[node] * place if node and node != self else place
