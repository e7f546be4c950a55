import GreedyQueens.Verdict
import GreedyQueens.Command.Encoding.Statement

/-! The decoder. Encoding/Soundness.lean proves that what it accepts is the encoding of what it returns. -/
namespace GreedyQueens.Command

def mostBytes : Nat := 64 * 2 ^ 20

def mostTileBytes : Nat := 2 ^ 30 + 2 ^ 10

def mostValues : Nat := 10 ^ 7

/-- What follows the first byte in a file of the kind `tiles`. -/
def tilesHeading : List Nat := (["format", "greedy-queens", "kind", "tiles"].filterMap encodeString).flatten

def beginsAsTiles (bytes : ByteArray) : Bool := numbers (bytes.extract 1 (1 + tilesHeading.length)) == tilesHeading

/-- The most bytes that a file with this beginning may have. -/
def mostBytesFor (beginning : ByteArray) : Nat := if beginsAsTiles beginning then mostTileBytes else mostBytes

def limitFileSize (size : Nat) (most := mostBytes) : Except Failure Unit := limit "the file's size in bytes" size most

namespace Decode

structure Cursor where
  /-- The next byte to read. -/
  next : Nat := 0
  /-- The values announced so far, keys included. -/
  values : Nat := 1
  keys : Nat := 0
  /-- The size of the binary data, once that has been passed. -/
  binary : Nat := 0

abbrev Decoder := ReaderT ByteArray (EStateM Failure Cursor)

def fail {α : Type} (byte : Nat) (why : String) : Decoder α :=
  fun _ cursor => .error (.rejected "encoding" s!"byte {byte}: {why}") cursor

/-- Fails at the byte that lies so far `back` from the next. -/
def failBack {α : Type} (back : Nat) (why : String) : Decoder α :=
  fun bytes cursor => fail (cursor.next - back) why bytes cursor

def endsEarly {α : Type} : Decoder α := fun bytes => fail bytes.size "the file ends early" bytes

@[inline] def byte : Decoder Nat := fun bytes cursor =>
  if _ : cursor.next < bytes.size then .ok bytes[cursor.next].toNat { cursor with next := cursor.next + 1 }
  else endsEarly bytes cursor

/-- A copy of the next `count` bytes. -/
@[inline] def slice (count : Nat) : Decoder ByteArray := fun bytes cursor =>
  let last := cursor.next + count
  if last ≤ bytes.size then .ok (bytes.extract cursor.next last) { cursor with next := last } else endsEarly bytes cursor

/-- Comes before room is made for `count` more values, each of a byte or more, of which so many are `keys`. -/
@[inline] def announce (count : Nat) (keys := 0) : Decoder Unit := fun bytes cursor =>
  if bytes.size < cursor.next + count then endsEarly bytes cursor
  else match limit "the number of values" (cursor.values + count) mostValues with
    | .error failure => .error failure cursor
    | .ok _ =>
      if 1000 < cursor.keys + keys then failBack 0 "the file has more than 1000 keys" bytes cursor
      else .ok () { cursor with values := cursor.values + count, keys := cursor.keys + keys }

/-- A number of so many bytes, the highest first. -/
def number : Nat → Decoder Nat
  | 0 => pure 0
  | size + 1 => return 256 * (← number size) + (← byte)

/-- A shorter form holds the numbers below `least`. -/
@[inline] def unsigned (size least : Nat) : Decoder Nat := do
  let x ← number size
  if least ≤ x then pure x else failBack (size + 1) "not the shortest encoding of this number or length"

/-- The same in two's complement. Another form holds those above `most`. -/
def negative (size : Nat) (most : Int) : Decoder Value := do
  let x := (← unsigned size (256 ^ size / 2)) - (256 ^ size : Int)
  if x ≤ most then pure (.integer x) else failBack (size + 1) "not the shortest encoding of this number"

/-- A file of tiles may be larger than others only by its binary data. -/
@[inline] def limitText : Decoder Unit := fun _ cursor =>
  match limit "the size in bytes of all but the tiles" (cursor.next - cursor.binary) mostBytes with
  | .error failure => .error failure cursor
  | .ok _ => .ok () cursor

def string (length : Nat) : Decoder Value := do
  let bytes ← slice length
  limitText
  match (String.fromUTF8? bytes).filter (·.length = length) with
  | some text => pure (.string text)
  | none => failBack length "a string is not ASCII"

def noteBinary (size : Nat) : Decoder Unit := fun _ cursor => .ok () { cursor with binary := size }

def binary (length : Nat) : Decoder Value := do
  noteBinary length
  return .binary (← slice length)

/-- Adds so many items to those that are `done`. -/
@[specialize] def items (item : Decoder Value) : Nat → (done : Array Value) → Decoder Value
  | 0, done => pure (.array done)
  | left + 1, done => do items item left (done.push (← item))

@[specialize] def array (item : Decoder Value) (length : Nat) : Decoder Value := do
  announce length
  items item length (.emptyWithCapacity length)

@[inline] def position : Decoder Nat := fun _ cursor => .ok cursor.next cursor

/-- So many entries, whose keys are not among those `seen`. `item` is told the key of what it reads, if that has one. -/
def entries (item : Option String → Decoder Value) : Nat → (seen : List String) → Decoder (List (String × Value))
  | 0, _ => pure []
  | left + 1, seen => do
    let first ← position
    let .string key ← item none | fail first "a key is not a string"
    if key ∈ seen then fail first s!"the key \"{key}\" is repeated"
    else return (key, ← item key) :: (← entries item left (key :: seen))

def map (item : Option String → Decoder Value) (size : Nat) : Decoder Value := do
  announce (2 * size) size
  return .map (← entries item size [])

/-- The integers that take one byte, by that byte. They are most of a file's values, so they are made only once. -/
def smallIntegers : Array Value := .ofFn fun type : Fin 256 => .integer (if type.val < 128 then type.val else type.val - 256)

def forbidden {α : Type} (type : Nat) : Decoder α :=
  failBack 1 s!"type 0x{String.ofList (Nat.toDigits 16 type)} is not allowed"

/-- Where binary data may be: in the value itself, directly under one of its keys, or nowhere. -/
inductive Binary where
  | here
  | under (key : String)
  | nowhere
  deriving DecidableEq

/-- The same for the item of a map that has this key. -/
def Binary.inside (place : Binary) (key : Option String) : Binary :=
  if key.map .under = some place then .here else .nowhere

/-- The next value, which may be nested fewer than `room` levels deep. -/
def value : (room : Nat) → (place : Binary := .nowhere) → Decoder Value
  | 0, _ => failBack 0 "the value is nested too deeply"
  | room + 1, place => do
    let type ← byte
    if type ≤ 0x7f ∨ 0xe0 ≤ type then pure smallIntegers[type]!
    else if type = 0x90 then pure (.array #[])
    else if type ≤ 0x8f then map (fun key => value room (place.inside key)) (type - 0x80)
    else if type ≤ 0x9f then array (value room .nowhere) (type - 0x90)
    else if type ≤ 0xbf then string (type - 0xa0)
    else if type ≤ 0xc6 ∧ place ≠ .here then forbidden type
    else match type with
      | 0xc4 => unsigned 1 0 >>= binary
      | 0xc5 => unsigned 2 0x100 >>= binary
      | 0xc6 => unsigned 4 0x10000 >>= binary
      | 0xcc => return .integer (← unsigned 1 0x80)
      | 0xcd => return .integer (← unsigned 2 0x100)
      | 0xce => return .integer (← unsigned 4 0x10000)
      | 0xd0 => negative 1 (-0x21)
      | 0xd1 => negative 2 (-0x81)
      | 0xd2 => negative 4 (-0x8001)
      | 0xd9 => unsigned 1 0x20 >>= string
      | 0xdc => unsigned 2 0x10 >>= array (value room .nowhere)
      | 0xdd => unsigned 4 0x10000 >>= array (value room .nowhere)
      | 0xde => unsigned 2 0x10 >>= map fun key => value room (place.inside key)
      | 0xdf => unsigned 4 0x10000 >>= map fun key => value room (place.inside key)
      | _ => forbidden type

end Decode

/-- The value whose encoding is `bytes`. No value may lie inside more than 100 others. -/
def decode (bytes : ByteArray) : Except Failure Value := do
  limitFileSize bytes.size (mostBytesFor bytes)
  match Decode.value 101 (if beginsAsTiles bytes then .under "tiles" else .nowhere) bytes {} with
  | .error failure _ => throw failure
  | .ok whole cursor =>
    ensure (cursor.next = bytes.size) "encoding" s!"byte {cursor.next}: the file goes on after its value"
    return whole

end GreedyQueens.Command
