@tool
class_name HillfortBakedFile
extends RefCounted
## The sections of a baked level, or of a message of the live link, with every checksum checked.

const MAGIC := "HILLFORT"
const VERSION := 1
const ALIGNMENT := 16
const MAX_NAME_BYTES := 1024
## As the header gives them: one unit a metre, and x, y and z as they are.
const GLTF_AXES: PackedByteArray = [0x00, 0x00, 0x80, 0x3f, 1, 2, 3]

## The offset of each field, and the size of the whole.
enum Header {
	VERSION = 8,
	CHECKSUM = 12,
	FILE_SIZE = 16,
	DIRECTORY_SIZE = 20,
	SECTION_COUNT = 24,
	COLUMN_COUNT = 28,
	AXES = 32,
	BYTES = 112,
}
enum SectionEntry {
	KIND = 0,
	NAME = 4,
	ROWS = 8,
	OFFSET = 12,
	SIZE = 16,
	CHECKSUM = 20,
	FIRST_COLUMN = 24,
	COLUMN_COUNT = 28,
	BYTES = 32,
}
enum ColumnEntry { NAME = 0, TYPE = 4, WIDTH = 6, OFFSET = 8, SIZE = 12, BYTES = 16 }

## Why the file cannot be used, or empty. With a problem it has no sections.
var problem := ""

var _bytes: PackedByteArray
var _by_kind: Dictionary[String, Dictionary] = {}


func _init(bytes: PackedByteArray) -> void:
	_bytes = bytes
	problem = _check_header()
	if not problem:
		problem = _read_sections()
	if problem:
		_by_kind.clear()
	_bytes = PackedByteArray()


static func open(path: String) -> HillfortBakedFile:
	var file := HillfortBakedFile.new(FileAccess.get_file_as_bytes(path))
	var error := FileAccess.get_open_error()
	if error != OK:
		file.problem = "The file cannot be read: %s." % error_string(error).to_lower()
	return file


## The section of a kind and name, or null.
func section(kind: String, name := "") -> HillfortSection:
	return _by_kind.get(kind, {}).get(name)


func sections(kind: String) -> Array[HillfortSection]:
	var found: Array[HillfortSection] = []
	found.assign(_by_kind.get(kind, {}).values())
	return found


## Godot has no call for CRC-32, but gzip ends with it, and is far faster than a loop in GDScript.
static func _crc32(bytes: PackedByteArray) -> int:
	if bytes.is_empty():
		return 0
	var zipped := bytes.compress(FileAccess.COMPRESSION_GZIP)
	return zipped.decode_u32(zipped.size() - 8)


static func _damaged(cause: String) -> String:
	return "The baked level is damaged: %s. Bake it again." % cause


func _u32(offset: int) -> int:
	return _bytes.decode_u32(offset)


func _name_at(field: int) -> String:
	return _bytes.slice(_u32(field), _u32(field) + MAX_NAME_BYTES).get_string_from_utf8()


func _check_header() -> String:
	if _bytes.slice(0, MAGIC.length()) != MAGIC.to_ascii_buffer():
		return "This is not a baked level. `hillfort bake --assets` makes one."
	if _bytes.size() < Header.BYTES:
		return _damaged("it is cut short")
	if _u32(Header.VERSION) != VERSION:
		var versions := [_u32(Header.VERSION), VERSION]
		return "This baked level has version %d, and this add-on reads version %d." % versions
	if _bytes.size() < _u32(Header.FILE_SIZE):
		return _damaged("it is cut short")
	if _u32(Header.CHECKSUM) != _crc32(_bytes.slice(Header.FILE_SIZE, _u32(Header.DIRECTORY_SIZE))):
		return _damaged("the checksum of its directory is wrong")
	if _bytes.size() > _u32(Header.FILE_SIZE):
		return _damaged("there is more after its end")
	if _column_entry(_u32(Header.COLUMN_COUNT)) > mini(_u32(Header.DIRECTORY_SIZE), _bytes.size()):
		return _damaged("its directory is too small")
	if _bytes.slice(Header.AXES, Header.AXES + GLTF_AXES.size()) != GLTF_AXES:
		return "This level was baked in another engine's axes. Bake it without --preset."
	return ""


func _column_entry(index: int) -> int:
	var first := Header.BYTES + _u32(Header.SECTION_COUNT) * SectionEntry.BYTES
	return first + index * ColumnEntry.BYTES


## Each piece must start where the last ended, so that no byte escapes a checksum.
func _read_sections() -> String:
	var end := _u32(Header.DIRECTORY_SIZE)
	for index in _u32(Header.SECTION_COUNT):
		var entry := Header.BYTES + index * SectionEntry.BYTES
		var start := _u32(entry + SectionEntry.OFFSET)
		if start != end:
			return _damaged("a section is out of place")
		end += _u32(entry + SectionEntry.SIZE)
		var table := HillfortSection.new()
		table.kind = _name_at(entry + SectionEntry.KIND)
		table.name = _name_at(entry + SectionEntry.NAME)
		table.rows = _u32(entry + SectionEntry.ROWS)
		if _u32(entry + SectionEntry.CHECKSUM) != _crc32(_bytes.slice(start, end)):
			var label := ("%s %s" % [table.kind, table.name]).strip_edges()
			return _damaged('the checksum of its section "%s" is wrong' % label)
		if not _read_columns(table, entry, start, end):
			return _damaged('a column of its section "%s" is out of place' % table.kind)
		_by_kind.get_or_add(table.kind, {})[table.name] = table
	return "" if end == _bytes.size() else _damaged("a section is out of place")


func _read_columns(table: HillfortSection, section_entry: int, start: int, end: int) -> bool:
	var first := _u32(section_entry + SectionEntry.FIRST_COLUMN)
	var last := first + _u32(section_entry + SectionEntry.COLUMN_COUNT)
	if last == first or last > _u32(Header.COLUMN_COUNT):
		return false
	for index in range(first, last):
		var entry := _column_entry(index)
		var size := _u32(entry + ColumnEntry.SIZE)
		var fits := table.add_column(
			_name_at(entry + ColumnEntry.NAME),
			_bytes.decode_u16(entry + ColumnEntry.TYPE),
			_bytes.decode_u16(entry + ColumnEntry.WIDTH),
			_bytes.slice(start, start + size),
		)
		if not fits or _u32(entry + ColumnEntry.OFFSET) != start:
			return false
		start += size + posmod(-size, ALIGNMENT)
	return start == end
