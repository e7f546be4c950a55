import GreedyQueens.Verdict

/-!
MessagePack, as far as docs/format.md allows it: each value has just one encoding.
The decoder needs no proof, since the theorems hold of whatever value it yields.
-/
namespace GreedyQueens.Command

inductive Value where
  | integer (x : Int)
  | string (text : String)
  | array (items : Array Value)
  | map (entries : List (String × Value))
  deriving Inhabited

def mostBytes : Nat := 64 * 2 ^ 20

def mostValues : Nat := 10 ^ 7

def limitFileSize (size : Nat) : Except Failure Unit := limit "the file's size in bytes" size mostBytes

namespace Decode

structure Cursor where
  /-- The next byte to read. -/
  next : Nat := 0
  /-- The values announced so far, keys included. -/
  values : Nat := 1
  keys : Nat := 0

abbrev Decoder := ReaderT ByteArray (EStateM Failure Cursor)

def fail {α : Type} (byte : Nat) (why : String) : Decoder α := throw (.rejected "encoding" s!"byte {byte}: {why}")

/-- Fails unless `count` more bytes follow. Gives the place of the first. -/
@[inline] def need (count : Nat) : Decoder Nat := do
  let next := (← get).next
  let size := (← read).size
  if next + count ≤ size then pure next else fail size "the file ends early"

/-- Passes over `count` bytes, and gives the place of the first. -/
@[inline] def take (count : Nat) : Decoder Nat := do
  let first ← need count
  modify fun cursor => { cursor with next := first + count }
  return first

/-- An integer of `size` bytes, the highest first. A shorter form holds those below `least`. -/
@[inline] def unsigned (size least : Nat) : Decoder Nat := do
  let first ← take size
  let bytes ← read
  let x := size.fold (fun i _ x => 256 * x + bytes[first + i]!.toNat) 0
  if least ≤ x then pure x else fail (first - 1) "not the shortest encoding of this number or length"

/-- The same in two's complement. Another form holds those above `most`. -/
def negative (size : Nat) (most : Int) : Decoder Value := do
  let x := (← unsigned size (256 ^ size / 2)) - (256 ^ size : Int)
  if x ≤ most then pure (.integer x) else fail ((← get).next - size - 1) "not the shortest encoding of this number"

def string (length : Nat) : Decoder Value := do
  let first ← take length
  match String.fromUTF8? ((← read).extract first (first + length)) with
  -- Only an ASCII character takes one byte.
  | some text => if text.length = length then return .string text
  | none => pure ()
  fail first "a string is not ASCII"

/-- Comes before room is made for `count` more values, each of a byte or more. -/
@[inline] def announce (count : Nat) : Decoder Unit := do
  discard (need count)
  let values ← modifyGet fun cursor => (cursor.values + count, { cursor with values := cursor.values + count })
  if values > mostValues then ofExcept (limit "the number of values" values mostValues)

@[specialize] def array (item : Decoder Value) (length : Nat) : Decoder Value := do
  announce length
  .array <$> length.foldM (fun _ _ items => items.push <$> item) (.emptyWithCapacity length)

def map (item : Decoder Value) (size : Nat) : Decoder Value := do
  announce (2 * size)
  modify fun cursor => { cursor with keys := cursor.keys + size }
  if (← get).keys > 1000 then fail (← get).next "the file has more than 1000 keys"
  let mut entries := []
  for _ in [0:size] do
    let first := (← get).next
    let .string key ← item | fail first "a key is not a string"
    if (entries.lookup key).isSome then fail first s!"the key \"{key}\" is repeated"
    entries := (key, ← item) :: entries
  return .map entries.reverse

/-- The integers that take one byte, by that byte. They are most of a file's values, so they are made only once. -/
def smallIntegers : Array Value := .ofFn fun type : Fin 256 => .integer (type.val.toInt8.toInt)

/-- The next value, which may be nested fewer than `room` levels deep. -/
def value : (room : Nat) → Decoder Value
  | 0 => do fail (← get).next "the value is nested too deeply"
  | room + 1 => do
    let first ← take 1
    let type := (← read)[first]!.toNat
    if type ≤ 0x7f ∨ type ≥ 0xe0 then return smallIntegers[type]!
    if type = 0x90 then return .array #[]
    if type ≤ 0x8f then return ← map (value room) (type - 0x80)
    if type ≤ 0x9f then return ← array (value room) (type - 0x90)
    if type ≤ 0xbf then return ← string (type - 0xa0)
    match type with
    | 0xcc => return .integer (← unsigned 1 0x80)
    | 0xcd => return .integer (← unsigned 2 0x100)
    | 0xce => return .integer (← unsigned 4 0x10000)
    | 0xd0 => negative 1 (-0x21)
    | 0xd1 => negative 2 (-0x81)
    | 0xd2 => negative 4 (-0x8001)
    | 0xd9 => string (← unsigned 1 0x20)
    | 0xdc => array (value room) (← unsigned 2 0x10)
    | 0xdd => array (value room) (← unsigned 4 0x10000)
    | 0xde => map (value room) (← unsigned 2 0x10)
    | 0xdf => map (value room) (← unsigned 4 0x10000)
    | _ => fail first s!"type 0x{String.ofList (Nat.toDigits 16 type)} is not allowed"

end Decode

/-- The value whose one permitted encoding is `bytes`. No value may lie inside more than 100 others. -/
def decode (bytes : ByteArray) : Except Failure Value := do
  limitFileSize bytes.size
  match Decode.value 101 bytes {} with
  | .error failure _ => throw failure
  | .ok whole cursor =>
    ensure (cursor.next = bytes.size) "encoding" s!"byte {cursor.next}: the file goes on after its value"
    return whole

end GreedyQueens.Command
