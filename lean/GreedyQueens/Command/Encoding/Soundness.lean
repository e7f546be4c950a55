import GreedyQueens.Command.Decode
import GreedyQueens.Command.Encoding.Unique

/-!
What the decoder accepts is the encoding of what it returns. Each part of the decoder has a lemma that relates
its result to the bytes that it has passed over, and `Yields.bind` joins them.
-/
namespace GreedyQueens.Command.Decode

variable {α β : Type}

/-- If the decoder succeeds, `P` holds of its result and of the bytes that it has passed over. -/
def Yields (decoder : Decoder α) (P : α → List Nat → Prop) : Prop :=
  ∀ bytes before a after, decoder bytes before = .ok a after →
    ∃ passed, (numbers bytes).drop before.next = passed ++ (numbers bytes).drop after.next ∧ P a passed

theorem Yields.pure {a : α} {P : α → List Nat → Prop} (h : P a []) : Yields (pure a) P := by
  rintro _ _ _ _ ⟨⟩
  exact ⟨[], rfl, h⟩

theorem Yields.bind {first : Decoder α} {next : α → Decoder β} {P : α → List Nat → Prop} {Q : β → List Nat → Prop}
    (h : Yields first P) (h' : ∀ a passed, P a passed → Yields (next a) fun b more => Q b (passed ++ more)) :
    Yields (first >>= next) Q := by
  intro bytes before b after both
  simp only [Bind.bind, ReaderT.bind, EStateM.bind] at both
  split at both
  next a between found =>
    obtain ⟨passed, split, p⟩ := h _ _ _ _ found
    obtain ⟨more, split', q⟩ := h' a passed p _ _ _ _ both
    exact ⟨_, by rw [split, split', List.append_assoc], q⟩
  next => cases both

theorem Yields.imp {decoder : Decoder α} {P Q : α → List Nat → Prop} (h : Yields decoder P)
    (weaker : ∀ a passed, P a passed → Q a passed) : Yields decoder Q :=
  fun _ _ _ _ found => (h _ _ _ _ found).imp fun _ => And.imp_right (weaker _ _)

theorem Yields.ite {c : Prop} [Decidable c] {yes no : Decoder α} {P : α → List Nat → Prop}
    (h : c → Yields yes P) (h' : ¬ c → Yields no P) : Yields (if c then yes else no) P := by
  split <;> simp [*]

theorem yields_fail {place : Nat} {why : String} {P : α → List Nat → Prop} : Yields (fail place why) P := nofun

theorem yields_failBack {back : Nat} {why : String} {P : α → List Nat → Prop} : Yields (failBack back why) P := nofun

theorem yields_position : Yields position fun _ passed => passed = [] := by
  rintro _ _ _ _ ⟨⟩
  exact ⟨[], rfl, rfl⟩

theorem yields_announce {count keys : Nat} : Yields (announce count keys) fun _ passed => passed = [] := by
  intro _ _ _ _ h
  unfold announce at h
  (repeat' split at h) <;> cases h
  exact ⟨[], rfl, rfl⟩

theorem yields_limitText : Yields limitText fun _ passed => passed = [] := by
  intro _ _ _ _ h
  unfold limitText at h
  split at h <;> cases h
  exact ⟨[], rfl, rfl⟩

theorem yields_noteBinary {size : Nat} : Yields (noteBinary size) fun _ passed => passed = [] := by
  rintro _ _ _ _ ⟨⟩
  exact ⟨[], rfl, rfl⟩

theorem yields_byte : Yields byte fun x passed => x < 256 ∧ passed = [x] := by
  intro bytes before _ _ h
  unfold byte at h
  split at h <;> cases h
  refine ⟨_, ?_, UInt8.toNat_lt _, rfl⟩
  rw [List.drop_eq_getElem_cons (by rwa [length_numbers])]
  simp [numbers, ByteArray.getElem_eq_getElem_data]

theorem yields_slice {count : Nat} : Yields (slice count) fun bytes passed => bytes.size = count ∧ passed = numbers bytes := by
  intro bytes before _ _ h
  simp only [slice] at h
  split at h <;> cases h
  refine ⟨_, ?_, by rw [ByteArray.size_extract]; omega, rfl⟩
  rw [← List.take_append_drop count (List.drop before.next _)]
  simp [numbers, List.extract_eq_take_drop]

theorem yields_number : ∀ size, Yields (number size) fun x passed => x < 256 ^ size ∧ passed = bigEndian x size
  | 0 => .pure ⟨Nat.one_pos, rfl⟩
  | size + 1 => (yields_number size).bind fun high _ ⟨_, h⟩ => yields_byte.bind fun low _ ⟨_, h'⟩ => .pure <| by
    rw [bigEndian, show (256 * high + low) / 256 = high by omega, show (256 * high + low) % 256 = low by omega]
    exact ⟨by omega, by simp [h, h']⟩

/-- A number in a form of `size` bytes, and then whatever it announces. -/
theorem Yields.afterUnsigned {size least : Nat} {next : Nat → Decoder α} {Q : α → List Nat → Prop}
    (h : ∀ x, least ≤ x → x < 256 ^ size → Yields (next x) fun a more => Q a (bigEndian x size ++ more)) :
    Yields (unsigned size least >>= next) Q := by
  have : Yields (unsigned size least) fun x passed => least ≤ x ∧ x < 256 ^ size ∧ passed = bigEndian x size :=
    (yields_number size).bind fun _ _ h => .ite (fun big => .pure (by simpa [big] using h)) fun _ => yields_failBack
  exact this.bind fun x _ ⟨big, small, passed⟩ => passed ▸ h x big small

/-- The bytes that have been passed over complete the encoding that `head` begins. -/
abbrev Completes (head : List Nat) (value : Value) (passed : List Nat) : Prop := encode value = some (head ++ passed)

variable {head : List Nat} {n : Nat}

theorem yields_string (h : (Head.string n).encode = some head) : Yields (string n) (Completes head) := by
  refine yields_slice.bind fun bytes _ ⟨size, passed⟩ => yields_limitText.bind fun _ _ none => ?_
  split
  next text found =>
    simp only [Option.filter_eq_some_iff, String.fromUTF8?, Option.dite_none_right_eq_some, Option.some.injEq,
      decide_eq_true_eq] at found
    obtain ⟨⟨_, spelled⟩, length⟩ := found
    have : text.toUTF8 = bytes := spelled ▸ rfl
    simp only [Head.encode] at h
    exact .pure (by simp only [Completes, encode, encodeString, this, length, size, h]; simp [passed, none])
  next => exact yields_failBack

theorem yields_binary (h : (Head.binary n).encode = some head) : Yields (binary n) (Completes head) :=
  yields_noteBinary.bind fun _ _ _ => yields_slice.bind fun _ _ _ => .pure (by simp_all [Completes, encode, Head.encode])

theorem yields_items {item : Decoder Value} (each : Yields item (Completes [])) : ∀ left done,
    Yields (items item left done) fun value passed =>
      ∃ more, value = .array ⟨done.toList ++ more⟩ ∧ more.length = left ∧ encodeItems more = some passed
  | 0, _ => .pure ⟨[], by simp, rfl, rfl⟩
  | left + 1, _ => each.bind fun first _ _ => (yields_items each left _).imp fun _ _ ⟨more, _⟩ =>
    ⟨first :: more, by simp_all [Completes, encodeItems]⟩

theorem yields_array {item : Decoder Value} (each : Yields item (Completes [])) (h : (Head.array n).encode = some head) :
    Yields (array item n) (Completes head) :=
  yields_announce.bind fun _ _ _ => (yields_items each n _).imp fun _ _ ⟨_, _⟩ => by
    simp_all [Completes, encode, Head.encode]

theorem yields_entries {item : Option String → Decoder Value} (each : ∀ key, Yields (item key) (Completes [])) :
    ∀ left seen, Yields (entries item left seen) fun found passed => found.length = left ∧ encodeEntries found = some passed
  | 0, _ => .pure ⟨rfl, rfl⟩
  | left + 1, _ => yields_position.bind fun _ _ _ => (each _).bind fun key _ _ => by
    split
    next =>
      exact .ite (fun _ => yields_fail) fun _ => (each _).bind fun _ _ _ =>
        (yields_entries each left _).bind fun _ _ _ => .pure (by simp_all [Completes, encode, encodeEntries])
    next => exact yields_fail

theorem yields_map {item : Option String → Decoder Value} (each : ∀ key, Yields (item key) (Completes []))
    (h : (Head.map n).encode = some head) : Yields (map item n) (Completes head) :=
  yields_announce.bind fun _ _ _ => (yields_entries each n _).bind fun _ _ _ =>
    .pure (by simp_all [Completes, encode, Head.encode])

/-- Works out which form a number takes, from the bounds on it that are at hand. -/
local macro "by_bounds" : tactic => `(tactic| (
  simp (disch := omega) only [Completes, encode, Head.encode, encodeInteger, encodeNumber, encodeUnsigned, encodeNegative,
    if_pos, if_neg]
  <;> simp <;> omega))

theorem yields_value : ∀ room place, Yields (value room place) (Completes [])
  | 0, _ => yields_failBack
  | room + 1, place => by
    have ih := yields_value room
    refine yields_byte.bind fun type _ ⟨small, passed⟩ => ?_
    subst passed
    show Yields _ (Completes [type])
    refine .ite (fun range => .pure ?_) fun _ => .ite (fun empty => .pure (empty ▸ rfl)) fun _ =>
      .ite (fun _ => yields_map (fun _ => ih _) (by by_bounds)) fun _ =>
      .ite (fun _ => yields_array (ih _) (by by_bounds)) fun _ =>
      .ite (fun _ => yields_string (by by_bounds)) fun _ => .ite (fun _ => yields_failBack) fun _ => ?_
    · simp only [smallIntegers, getElem!_pos, Array.size_ofFn, small, Array.getElem_ofFn]
      cases range <;> by_bounds
    split
    iterate 3 exact .afterUnsigned fun _ _ _ => yields_binary (head := _ :: _) (by by_bounds)
    iterate 3 exact .afterUnsigned fun _ _ _ => .pure (by by_bounds)
    iterate 3 exact .afterUnsigned fun _ _ _ => .ite (fun _ => .pure (by by_bounds)) fun _ => yields_failBack
    · exact .afterUnsigned fun _ _ _ => yields_string (head := _ :: _) (by by_bounds)
    iterate 2 exact .afterUnsigned fun _ _ _ => yields_array (head := _ :: _) (ih _) (by by_bounds)
    iterate 2 exact .afterUnsigned fun _ _ _ => yields_map (head := _ :: _) (fun _ => ih _) (by by_bounds)
    exact yields_failBack

end Decode

/-- If the decoder accepts a file, the file is the encoding of the value that it returns, and of no other. -/
theorem decode_sound {file : ByteArray} {value : Value} (h : decode file = .ok value) : Encodes file value := by
  simp only [decode, bind_eq_ok] at h
  obtain ⟨-, -, h⟩ := h
  split at h
  next => simp at h
  next whole cursor found =>
    simp only [bind_eq_ok, exists_unit, ensure_eq_ok, pure_eq_ok] at h
    obtain ⟨ended, rfl⟩ := h
    obtain ⟨passed, split, encoded⟩ := Decode.yields_value _ _ _ _ _ _ found
    rw [ended, ← length_numbers, List.drop_length, List.append_nil] at split
    exact encodes_of_encode (encoded.trans (congrArg some split.symm))

/-- info: 'GreedyQueens.Command.decode_sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms decode_sound

end GreedyQueens.Command
