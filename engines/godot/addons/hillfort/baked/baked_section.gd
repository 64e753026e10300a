@tool
class_name HillfortSection
extends RefCounted
## One table of a baked level. A column is decoded when it is first read.

enum Type { U8 = 1, I32, U32, F32, F64, TEXT, JSON_TEXT }

const VALUE_BYTES := {Type.U8: 1, Type.I32: 4, Type.U32: 4, Type.F32: 4, Type.F64: 8}


class Column:
	var type: int
	var width: int
	var bytes: PackedByteArray
	var values: Variant


var kind: String
var name: String
var rows: int

var _columns: Dictionary[String, Column] = {}


## Returns false if the bytes do not fit the type and the number of rows.
func add_column(key: String, type: int, width: int, data: PackedByteArray) -> bool:
	var column := Column.new()
	column.type = type
	column.width = width
	column.bytes = data
	_columns[key] = column
	if type in VALUE_BYTES:
		return width > 0 and data.size() == rows * width * VALUE_BYTES[type]
	return type in [Type.TEXT, Type.JSON_TEXT] and _holds_texts(data)


func has(key: String) -> bool:
	return key in _columns


func width(key: String) -> int:
	return _columns[key].width


func bytes(key: String) -> PackedByteArray:
	return _columns[key].bytes


## The bytes of some rows of a column of numbers.
func slice(key: String, first: int, count: int) -> PackedByteArray:
	var stride: int = width(key) * VALUE_BYTES[_columns[key].type]
	return bytes(key).slice(stride * first, stride * (first + count))


## A packed array of all of a column's numbers or texts, or an Array of its JSON values.
func values(key: String) -> Variant:
	var column := _columns[key]
	if column.values == null:
		column.values = _decoded(column)
	return column.values


## A number, String, Vector3 or JSON value. A column of other width gives a packed array.
func value(key: String, row := 0, absent: Variant = null) -> Variant:
	if key not in _columns:
		return absent
	var all: Variant = values(key)
	var count := width(key)
	if count == 1:
		return all[row]
	if count == 3 and _columns[key].type == Type.F32:
		return Vector3(all[3 * row], all[3 * row + 1], all[3 * row + 2])
	return all.slice(count * row, count * (row + 1))


func vectors(key: String) -> PackedVector3Array:
	return bytes(key).to_vector3_array()


func rotation(row: int) -> Quaternion:
	var parts: PackedFloat32Array = value("quaternion", row)
	return Quaternion(parts[0], parts[1], parts[2], parts[3]).normalized()


## A row's position and rotation, without its scale.
func pose(row: int) -> Transform3D:
	return Transform3D(Basis(rotation(row)), value("position", row))


func transform(row: int) -> Transform3D:
	return pose(row).scaled_local(Vector3.ONE * value("scale", row))


## A row's variables by name: every column but those in [param except].
func variables(row := 0, except: Array[String] = []) -> Dictionary:
	var found: Dictionary = value("extra", row, {}).duplicate()
	for key in _columns:
		if key == "extra" or key in except:
			continue
		var is_truth := _columns[key].type == Type.U8 and width(key) == 1
		found[key] = value(key, row) != 0 if is_truth else value(key, row)
	return found


## The same with `position`, `rotation` and `scale`, which are names that no variable can have.
func placed_variables(row: int, except: Array[String] = []) -> Dictionary:
	var skipped: Array[String] = ["quaternion"]
	return variables(row, skipped + except).merged({"rotation": rotation(row)})


## The rows that have each value of a column.
func rows_by(key: String) -> Dictionary:
	var groups := {}
	var all: Variant = values(key)
	for row in rows:
		groups.get_or_add(all[row], []).append(row)
	return groups


func _holds_texts(data: PackedByteArray) -> bool:
	var table_size := 4 * (rows + 1)
	if table_size > data.size():
		return false
	var starts := data.slice(0, table_size).to_int32_array()
	for row in rows:
		if starts[row] >= starts[row + 1]:
			return false
	return starts[0] == table_size and starts[rows] == data.size()


func _decoded(column: Column) -> Variant:
	match column.type:
		Type.U8:
			return column.bytes
		Type.I32, Type.U32:
			return column.bytes.to_int32_array()
		Type.F32:
			return column.bytes.to_float32_array()
		Type.F64:
			return column.bytes.to_float64_array()
	var texts := PackedStringArray()
	var starts := column.bytes.slice(0, 4 * (rows + 1)).to_int32_array()
	for row in rows:
		texts.append(column.bytes.slice(starts[row], starts[row + 1] - 1).get_string_from_utf8())
	return texts if column.type == Type.TEXT else Array(texts).map(JSON.parse_string)
