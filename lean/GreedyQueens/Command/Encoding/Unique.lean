import GreedyQueens.Command.Encoding.Statement

/-!
No two values have the same encoding. An encoding is a head, which gives the sort and a number, and a body. The head
can be read back whatever follows it, and its number tells where the body ends.
-/
namespace GreedyQueens.Command

theorem length_bigEndian (x size : Nat) : (bigEndian x size).length = size := by
  induction size generalizing x <;> simp [bigEndian, *]

def fromBigEndian (bytes : List Nat) : Nat := bytes.foldl (256 * · + ·) 0

theorem fromBigEndian_bigEndian {x size : Nat} (h : x < 256 ^ size) : fromBigEndian (bigEndian x size) = x := by
  induction size generalizing x with
  | zero => simp [bigEndian, fromBigEndian]; omega
  | succ size ih =>
    have := ih (x := x / 256) (by omega)
    simp only [fromBigEndian, bigEndian, List.foldl_append, List.foldl_cons, List.foldl_nil] at this ⊢
    omega

theorem length_numbers (bytes : ByteArray) : (numbers bytes).length = bytes.size := by simp [numbers]

theorem numbers_inj {a b : ByteArray} (h : numbers a = numbers b) : a = b :=
  ByteArray.ext (Array.toList_inj.1 ((List.map_inj_right fun _ _ => UInt8.toNat_inj.1).1 h))

inductive Head where
  | integer (x : Int)
  | string (length : Nat)
  | array (length : Nat)
  | map (size : Nat)
  | binary (size : Nat)

def Head.encode : Head → Option (List Nat)
  | .integer x => encodeInteger x
  | .string n => encodeNumber n 0xa0 32 [(0xd9, 1)]
  | .array n => encodeNumber n 0x90 16 [(0xdc, 2), (0xdd, 4)]
  | .map n => encodeNumber n 0x80 16 [(0xde, 2), (0xdf, 4)]
  | .binary n => encodeUnsigned n [(0xc4, 1), (0xc5, 2), (0xc6, 4)]

/-- The head that begins with this type byte, and what follows it. -/
def Head.read (type : Nat) (rest : List Nat) : Head × List Nat :=
  let form (size : Nat) (head : Nat → Head) := (head (fromBigEndian (rest.take size)), rest.drop size)
  if type < 0x80 then (.integer type, rest)
  else if type < 0x90 then (.map (type - 0x80), rest)
  else if type < 0xa0 then (.array (type - 0x90), rest)
  else if type < 0xc0 then (.string (type - 0xa0), rest)
  else if type < 0xcc then form (2 ^ (type - 0xc4)) .binary
  else if type < 0xd0 then form (2 ^ (type - 0xcc)) (.integer ·)
  else if type < 0xd9 then form (2 ^ (type - 0xd0)) fun x => .integer (x - 256 ^ 2 ^ (type - 0xd0))
  else if type < 0xdc then form 1 .string
  else if type < 0xde then form (2 ^ (type - 0xdb)) .array
  else if type < 0xe0 then form (2 ^ (type - 0xdd)) .map
  else (.integer (type - 256), rest)

theorem Head.read_encode {head : Head} {type : Nat} {bytes : List Nat} (h : head.encode = some (type :: bytes))
    (rest : List Nat) : Head.read type (bytes ++ rest) = (head, rest) := by
  cases head <;> simp only [encode, encodeInteger, encodeNumber, encodeUnsigned, encodeNegative] at h <;>
    (repeat' split at h) <;> cases h
  all_goals simp (disch := omega) only [read, if_pos, if_neg]
  all_goals simp (disch := omega) [List.take_left' (length_bigEndian ..), List.drop_left' (length_bigEndian ..),
    fromBigEndian_bigEndian]
  all_goals omega

theorem Head.encode_ne_nil (head : Head) : head.encode ≠ some [] := fun h => by
  cases head <;> simp only [encode, encodeInteger, encodeNumber, encodeUnsigned, encodeNegative] at h <;>
    (repeat' split at h) <;> cases h

theorem Head.eq_of_append_eq {head head' : Head} {bytes bytes' rest rest' : List Nat} (h : head.encode = some bytes)
    (h' : head'.encode = some bytes') (same : bytes ++ rest = bytes' ++ rest') : head = head' ∧ rest = rest' :=
  match bytes, bytes' with
  | [], _ => absurd h head.encode_ne_nil
  | _, [] => absurd h' head'.encode_ne_nil
  | _ :: _, _ :: _ => by
    simp only [List.cons_append, List.cons.injEq] at same
    rw [← Prod.mk.injEq, ← read_encode h, ← read_encode h', same.1, same.2]

def Value.head : Value → Head
  | .integer x => .integer x
  | .string text => .string text.toUTF8.size
  | .array items => .array items.size
  | .map entries => .map entries.length
  | .binary bytes => .binary bytes.size

def Value.body : Value → Option (List Nat)
  | .integer _ => some []
  | .string text => some (numbers text.toUTF8)
  | .array items => encodeItems items.toList
  | .map entries => encodeEntries entries
  | .binary bytes => some (numbers bytes)

theorem head_body_of_encode {value : Value} {bytes : List Nat} (h : encode value = some bytes) :
    ∃ head, value.head.encode = some head ∧ ∃ body, value.body = some body ∧ head ++ body = bytes := by
  obtain _ | text | ⟨⟨_⟩⟩ | _ | _ := value
  case string =>
    simp only [encode, encodeString, Option.ite_none_right_eq_some] at h
    simpa [Value.head, Value.body, Head.encode, h.1] using h.2
  all_goals simpa [encode, Value.head, Value.body, Head.encode, Option.bind_eq_some_iff] using h

/-- Whatever follows an encoding of `a`, no other member of its sort has an encoding that begins the same bytes. -/
def Delimited {α : Type} (code : α → Option (List Nat)) (alike : α → Prop) (a : α) : Prop :=
  ∀ b bytes bytes' rest rest', alike b → code a = some bytes → code b = some bytes' →
    bytes ++ rest = bytes' ++ rest' → a = b ∧ rest = rest'

theorem delimited_of_body {a : Value} (h : Delimited Value.body (a.head = ·.head) a) :
    Delimited encode (fun _ => True) a := by
  intro b _ _ rest rest' _ ha hb same
  obtain ⟨_, head, _, body, rfl⟩ := head_body_of_encode ha
  obtain ⟨_, head', _, body', rfl⟩ := head_body_of_encode hb
  simp only [List.append_assoc] at same
  have ⟨heads, same⟩ := Head.eq_of_append_eq head head' same
  exact h _ _ _ _ _ heads body body' same

theorem delimited_string (text : String) : Delimited encode (fun _ => True) (.string text) := by
  refine delimited_of_body fun b _ _ _ _ alike ha hb same => ?_
  cases b <;> simp only [Value.head, reduceCtorEq, Head.string.injEq] at alike
  cases ha; cases hb
  have ⟨texts, rests⟩ := List.append_inj same (by simp only [length_numbers, alike])
  exact ⟨congrArg _ (String.toByteArray_inj.1 (numbers_inj texts)), rests⟩

mutual
theorem delimited : ∀ a : Value, Delimited encode (fun _ => True) a
  | .string text => delimited_string text
  | .integer _ => delimited_of_body fun b _ _ _ _ alike ha hb same => by
    cases b <;> cases alike
    cases ha; cases hb
    exact ⟨rfl, same⟩
  | .binary _ => delimited_of_body fun b _ _ _ _ alike ha hb same => by
    cases b <;> simp only [Value.head, reduceCtorEq, Head.binary.injEq] at alike
    cases ha; cases hb
    exact (List.append_inj same (by simp only [length_numbers, alike])).imp_left fun h => congrArg _ (numbers_inj h)
  | .array ⟨items⟩ => delimited_of_body fun b _ _ _ _ alike ha hb same => by
    cases b <;> simp only [Value.head, reduceCtorEq, Head.array.injEq] at alike
    exact (delimited_items items _ _ _ _ _ alike ha hb same).imp_left fun h => by rw [h]
  | .map entries => delimited_of_body fun b _ _ _ _ alike ha hb same => by
    cases b <;> simp only [Value.head, reduceCtorEq, Head.map.injEq] at alike
    exact (delimited_entries entries _ _ _ _ _ alike ha hb same).imp_left (congrArg _)

theorem delimited_items : ∀ items : List Value, Delimited encodeItems (items.length = ·.length) items
  | [] => fun | [], _, _, _, _, _, ha, hb, same => by cases ha; cases hb; exact ⟨rfl, same⟩
  | item :: items => fun
    | _ :: _, _, _, _, _, alike, ha, hb, same => by
      simp only [encodeItems, bind, pure, Option.bind_eq_some_iff, Option.some.injEq] at ha hb
      obtain ⟨_, first, _, later, rfl⟩ := ha
      obtain ⟨_, first', _, later', rfl⟩ := hb
      simp only [List.append_assoc] at same
      obtain ⟨rfl, same⟩ := delimited item _ _ _ _ _ trivial first first' same
      exact (delimited_items items _ _ _ _ _ (Nat.succ.inj alike) later later' same).imp_left (congrArg _)

theorem delimited_entries :
    ∀ entries : List (String × Value), Delimited encodeEntries (entries.length = ·.length) entries
  | [] => fun | [], _, _, _, _, _, ha, hb, same => by cases ha; cases hb; exact ⟨rfl, same⟩
  | (key, item) :: entries => fun
    | (key', _) :: _, _, _, _, _, alike, ha, hb, same => by
      simp only [encodeEntries, bind, pure, Option.bind_eq_some_iff, Option.some.injEq] at ha hb
      obtain ⟨_, name, _, first, _, later, rfl⟩ := ha
      obtain ⟨_, name', _, first', _, later', rfl⟩ := hb
      simp only [List.append_assoc] at same
      obtain ⟨⟨⟩, same⟩ := delimited_string key (.string key') _ _ _ _ trivial name name' same
      obtain ⟨rfl, same⟩ := delimited item _ _ _ _ _ trivial first first' same
      exact (delimited_entries entries _ _ _ _ _ (Nat.succ.inj alike) later later' same).imp_left (congrArg _)
end

theorem encodes_of_encode {file : ByteArray} {value : Value} (h : encode value = some (numbers file)) :
    Encodes file value :=
  fun other => ⟨fun h' => (delimited other value _ _ [] [] trivial h' h rfl).1, (· ▸ h)⟩

end GreedyQueens.Command
