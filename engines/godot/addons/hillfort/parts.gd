@tool
extends RefCounted
## Makes a node's children those that are asked for. One that is there already is kept, with the
## signals that a game has connected to it, and children that a game added are left alone.

const MARK := &"_hillfort_part"

var _parent: Node
var _wanted: Dictionary[StringName, bool] = {}


func _init(parent: Node) -> void:
	_parent = parent


## The child of a name and of a class such as Area3D. A name that was asked for before is numbered.
func child(label: String, type: Variant) -> Node:
	var name := label.validate_node_name()
	var number := 1
	while name in _wanted:
		number += 1
		name = "%s %d" % [label.validate_node_name(), number]
	_wanted[name] = true
	var node := _parent.get_node_or_null(name)
	if node and node.has_meta(MARK):
		if is_instance_of(node, type):
			return node
		remove(node)
	node = type.new()
	node.name = name
	node.set_meta(MARK, true)
	_parent.add_child(node)
	return node


## Removes the parts that have not been asked for.
func finish() -> void:
	for node in _parent.get_children():
		if node.has_meta(MARK) and node.name not in _wanted:
			remove(node)


## Frees its name at once, and the node once nothing can be using it.
static func remove(node: Node) -> void:
	if node.get_parent():
		node.get_parent().remove_child(node)
	node.queue_free()
