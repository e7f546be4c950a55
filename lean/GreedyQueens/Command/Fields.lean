import GreedyQueens.Statement
import GreedyQueens.Command.Decode

/-! The obligation `schema`, and the order of keys: reading a decoded value as the types that a checker takes. -/
namespace GreedyQueens.Command

/-- A reader fails with the path to the fault, a space, and the fault. -/
abbrev Reader (α : Type) := Value → Except String α

variable {α : Type}

@[inline] def integer : Reader Int
  | .integer x => pure x
  | _ => throw " must be an integer"

@[inline] def string : Reader String
  | .string text => pure text
  | _ => throw " must be a string"

def binary : Reader ByteArray
  | .binary bytes => pure bytes
  | _ => throw " must be binary data"

/-- Reads the item with index `i` of an array. -/
@[inline] def item (i : Nat) (reader : Reader α) : Reader α := fun value =>
  (reader value).mapError fun fault => s!"/{i}{fault}"

/-- Reads the items from index `i` on, and adds them to those that are `done`. -/
@[specialize] def itemsFrom (reader : Reader α) (items : Array Value) (i : Nat) (done : Array α) : Except String (Array α) :=
  if _ : i < items.size then do itemsFrom reader items (i + 1) (done.push (← item i reader items[i])) else pure done

@[specialize] def array (reader : Reader α) : Reader (Array α)
  | .array items => itemsFrom reader items 0 (.emptyWithCapacity items.size)
  | _ => throw " must be an array"

@[specialize] def list (reader : Reader α) : Reader (List α) := fun value => Array.toList <$> array reader value

@[inline] def pair {β : Type} (first : Reader α) (second : Reader β) : Reader (α × β)
  | .array ⟨[a, b]⟩ => return (← item 0 first a, ← item 1 second b)
  | _ => throw " must be an array of 2 items"

/-- The digits of `text` from byte `first` up to `last`, as a number. Eighteen of them fit a machine word. -/
private def digitsValue (text : ByteArray) (first last : Nat) : Nat :=
  if last ≤ first + 18 then (last - first).fold (fun i _ x => 10 * x + (text[first + i]!.toNat - '0'.toNat)) 0
  else digitsValue text first (last - 18) * 1_000_000_000_000_000_000 + digitsValue text (last - 18) last
termination_by last - first

/-- An integer as text: at most 100 digits, with no plus sign, leading zero or -0. -/
def decimal : Reader Int := fun value => do
  let text := (← string value).toUTF8
  let first := if text[0]? = some '-'.toUInt8 then 1 else 0
  let digits := text.size - first
  let allDigits := digits.all fun i _ => '0'.toUInt8 ≤ text[first + i]! && text[first + i]! ≤ '9'.toUInt8
  unless 1 ≤ digits && digits ≤ 100 && allDigits && (text[first]! != '0'.toUInt8 || text.size == 1) do
    throw " must be an integer of at most 100 digits, in plain decimal"
  let size : Int := digitsValue text first text.size
  return if first = 0 then size else -size

/-- [a, b, c] for (a + b √5)/c. A negative c is read as 0, which the obligation `shape` rejects. -/
def surd : Reader Surd
  | .array ⟨[a, b, c]⟩ => return ⟨← item 0 decimal a, ← item 1 decimal b, (← item 2 decimal c).toNat⟩
  | _ => throw " must be an array of 3 items"

def field (key : String) (reader : Reader α) : Reader α := fun value =>
  match value.get? key with
  | some inner => (reader inner).mapError fun fault => s!"/{key}{fault}"
  | none => throw s!" must have the key \"{key}\""

/-- The value is a map, with no keys but these. -/
def onlyKeys (keys : List String) : Reader Unit
  | .map entries => entries.forM fun (key, _) => unless keys.contains key do throw s!" must not have the key \"{key}\""
  | _ => throw " must be a map"

/-- encoding: those of `keys` that a map has come in that order. -/
def checkKeyOrder (keys : List String) : Option Value → Except Failure Unit
  | some (.map entries) =>
    let found := entries.map (·.1)
    let wanted := keys.filter found.contains
    ensure (found.filter keys.contains = wanted) "encoding" s!"the keys must come in the order {", ".intercalate wanted}"
  | _ => pure ()

/-- schema: the value has the types that `reader` asks for. -/
def checkSchema (reader : Reader α) (value : Value) : Except Failure α :=
  (reader value).mapError fun fault =>
    .rejected "schema" (if fault.startsWith "/" then fault else s!"the certificate{fault}")

end GreedyQueens.Command
