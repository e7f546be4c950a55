/-! The bytes of a value: MessagePack in its shortest form, as docs/reference/format.md has it. This file imports nothing. -/
namespace GreedyQueens.Command

inductive Value where
  | integer (x : Int)
  | string (text : String)
  | array (items : Array Value)
  | map (entries : List (String × Value))
  | binary (bytes : ByteArray)
  deriving Inhabited

/-- What a map has under this key, if it has the key exactly once. -/
def Value.get? : Value → String → Option Value
  | .map entries, key => if let [(_, item)] := entries.filter (·.1 = key) then some item else none
  | _, _ => none

/-- Bytes as numbers from 0 to 255. -/
def numbers (bytes : ByteArray) : List Nat := bytes.data.toList.map UInt8.toNat

/-- `x` in so many bytes, the highest first. -/
def bigEndian (x : Nat) : Nat → List Nat
  | 0 => []
  | size + 1 => bigEndian (x / 256) size ++ [x % 256]

/-- A form is a type byte and a size. This is the first of the forms that holds `x`. -/
def encodeUnsigned (x : Nat) : List (Nat × Nat) → Option (List Nat)
  | [] => none
  | (type, size) :: longer => if x < 256 ^ size then some (type :: bigEndian x size) else encodeUnsigned x longer

/-- The same for a negative number, in two's complement. -/
def encodeNegative (x : Int) : List (Nat × Nat) → Option (List Nat)
  | [] => none
  | (type, size) :: longer =>
    if -(256 ^ size) ≤ 2 * x then some (type :: bigEndian (x + 256 ^ size).toNat size) else encodeNegative x longer

/-- A number below `room` is added to the type byte. Any other takes one of the forms. -/
def encodeNumber (x type room : Nat) (forms : List (Nat × Nat)) : Option (List Nat) :=
  if x < room then some [type + x] else encodeUnsigned x forms

def encodeInteger (x : Int) : Option (List Nat) :=
  if 0 ≤ x then encodeNumber x.toNat 0x00 128 [(0xcc, 1), (0xcd, 2), (0xce, 4)]
  else if -32 ≤ x then some [(x + 256).toNat]
  else encodeNegative x [(0xd0, 1), (0xd1, 2), (0xd2, 4)]

/-- Only ASCII has a byte for each character. -/
def encodeString (text : String) : Option (List Nat) :=
  if text.length = text.toUTF8.size then (· ++ numbers text.toUTF8) <$> encodeNumber text.length 0xa0 32 [(0xd9, 1)]
  else none

mutual
/-- The bytes of a value. It has none if it holds a number or a length that no form can. -/
def encode : Value → Option (List Nat)
  | .integer x => encodeInteger x
  | .string text => encodeString text
  | .array ⟨items⟩ => return (← encodeNumber items.length 0x90 16 [(0xdc, 2), (0xdd, 4)]) ++ (← encodeItems items)
  | .map entries => return (← encodeNumber entries.length 0x80 16 [(0xde, 2), (0xdf, 4)]) ++ (← encodeEntries entries)
  | .binary bytes => return (← encodeUnsigned bytes.size [(0xc4, 1), (0xc5, 2), (0xc6, 4)]) ++ numbers bytes

def encodeItems : List Value → Option (List Nat)
  | [] => some []
  | item :: rest => return (← encode item) ++ (← encodeItems rest)

def encodeEntries : List (String × Value) → Option (List Nat)
  | [] => some []
  | (key, item) :: rest => return (← encodeString key) ++ (← encode item) ++ (← encodeEntries rest)
end

/-- The file is the encoding of the value, and of no other. -/
def Encodes (file : ByteArray) (value : Value) : Prop := ∀ other, encode other = some (numbers file) ↔ other = value

end GreedyQueens.Command
