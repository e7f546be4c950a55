import GreedyQueens.Command.Format.Readers
import GreedyQueens.Tiles.Check

/-!
The rule and the automaton of an accepted certificate are those in its file. The readers keep signed numbers and
strings as they are; the obligations `rule` and `shape` show that `Certificate.rule` and `automaton` lose nothing of them.
-/
namespace GreedyQueens.Command

theorem Value.list_map {α β : Type} {write : α → Value} {write' : β → Value} {f : α → β} {items : List α}
    (same : ∀ a ∈ items, write a = write' (f a)) : Value.list write items = .list write' (items.map f) := by
  rw [Value.list, Value.list, List.map_map, List.map_congr_left same]; rfl

theorem Value.naturals_map {items : List Int} (natural : ∀ x ∈ items, 0 ≤ x) :
    Value.list .integer items = .naturals (items.map Int.toNat) :=
  Value.list_map fun x mem => by rw [Int.toNat_of_nonneg (natural x mem)]

theorem hasRule_of_check {value : Value} {f : Rule.Fields} {c : Rule.Certificate} (own : c.fields = some f)
    (read : field "rule" ruleFields value = .ok f) (checked : Rule.checkRule f = .ok ()) : value.HasRule c.rule := by
  simp only [Rule.checkRule, bind_eq_ok, exists_unit, ensure_eq_ok, checkEach_eq_ok] at checked
  obtain ⟨-, -, known, ordered, layer, -, rows, -⟩ := checked
  have rightward : ∀ leap ∈ f.leaps, 1 ≤ leap.1 := by
    rw [← List.map_fst_zip (l₁ := f.leaps) (l₂ := (0, 0) :: f.leaps) (Nat.le_succ _), List.forall_mem_map]
    exact fun both mem => (ordered both mem).1
  obtain ⟨rule, found, read⟩ := field_eq_ok.1 read
  simp only [ruleFields, bind_eq_ok, pure_eq_ok] at read
  obtain ⟨-, -, name, game, _, leaps, _, first, _, value, rfl⟩ := read
  refine ⟨rule, found, ?_⟩
  simp only [Value.Has, List.forall_mem_cons, Rule.Certificate.rule, own, reads_string.field game,
    (reads_integer.pair reads_integer).list.field leaps, reads_integer.list.field first, reads_integer.field value,
    Option.some.injEq]
  refine ⟨?_, Value.list_map fun leap mem => ?_, Value.naturals_map rows, by rw [Int.toNat_of_nonneg layer], nofun⟩
  · obtain rfl | rfl : name = _ ∨ name = _ := known <;> simp
  · rw [Int.toNat_of_nonneg (by have := rightward leap mem; omega)]

/-- A state as it is read: its children, and its sides and offsets. -/
abbrev Entry := List Int × List (String × Int)

structure Entry.Plain (entry : Entry) : Prop where
  children : ∀ child ∈ entry.1, 0 ≤ child
  sides : ∀ claim ∈ entry.2, claim.1 = "U" ∨ claim.1 = "L"

theorem plain_of_check {c : Rule.Certificate} {result : Rule.Result} (h : Rule.check c = .ok result) :
    ∀ entry ∈ c.states.toList, Entry.Plain entry := by
  simp only [Rule.check, Rule.checkEntries, bind_eq_ok, exists_unit, checkEach_eq_ok, ensure_eq_ok] at h
  obtain ⟨_, -, -, ⟨entries, -⟩, -⟩ := h
  rw [← List.zipIdx_map_fst 0 c.states.toList, List.forall_mem_map]
  intro entry mem
  obtain ⟨children, sides, -⟩ := entries entry mem
  exact ⟨by simpa using children, by simpa using sides⟩

theorem checkRule_of_check {c : Rule.Certificate} {result : Rule.Result} {f : Rule.Fields} (own : c.fields = some f)
    (h : Rule.check c = .ok result) : Rule.checkRule f = .ok () := by
  simp only [Rule.check, Rule.chooseFrame, own, bind_eq_ok, exists_unit] at h
  obtain ⟨_, ⟨checked, -⟩, -⟩ := h
  exact checked

def Entry.state (entry : Entry) : State := ⟨entry.1.map Int.toNat, entry.2.map fun claim => ⟨claim.1 == "U", claim.2⟩⟩

theorem states_automaton (c : Rule.Certificate) :
    (List.range c.automaton.size).map c.automaton.state = c.states.toList.map Entry.state :=
  List.ext_getElem (by simp [Rule.Certificate.automaton]) fun u _ inside => by
    have : u < c.states.size := by simpa using inside
    simp [Rule.Certificate.automaton, Entry.state, this]

theorem placementItems_eq {claim : String × Int} (side : claim.1 = "U" ∨ claim.1 = "L") :
    placementItems ⟨claim.1 == "U", claim.2⟩ = [.string claim.1, .integer claim.2] := by
  rcases side with side | side <;> simp [placementItems, side]

/-- `spell` writes a state as it is read, and `write` as the automaton has it. -/
theorem hasAutomaton_of_check {value : Value} {fields : Option Rule.Fields} {c : Rule.Certificate} {result : Rule.Result}
    {reader : Reader Entry} {spell : Entry → Value} {write : State → Value} (reads : Reads reader spell)
    (same : ∀ entry : Entry, entry.Plain → spell entry = write entry.state)
    (read : automatonFields fields reader value = .ok c) (checked : Rule.check c = .ok result) :
    c.fields = fields ∧ value.HasAutomaton write c.automaton := by
  have plain := plain_of_check checked
  simp only [automatonFields, bind_eq_ok, pure_eq_ok] at read
  obtain ⟨_, states, _, -, _, -, rfl⟩ := read
  refine ⟨rfl, ?_⟩
  rw [Value.HasAutomaton, states_automaton, reads.array.field states]
  exact congrArg some (Value.list_map fun entry mem => same entry (plain entry mem))

variable {value : Value} {c : Rule.Certificate} {result : Rule.Result}

theorem has_of_readRule (read : readRule value = .ok c) (checked : Rule.check c = .ok result) :
    c.fields.isSome ∧ value.HasRule c.rule ∧ value.HasAutomaton ruleState c.automaton := by
  obtain ⟨-, -, read⟩ := bind_eq_ok.1 read
  obtain ⟨f, rule, read⟩ := bind_eq_ok.1 (reader_of_readCertificate read)
  have ⟨own, automaton⟩ := hasAutomaton_of_check (write := ruleState)
    (reads_integer.list.pair (reads_side.pair reads_integer).list) (fun entry plain => by
      rw [ruleState, Entry.state, Value.naturals_map plain.children, ← Value.list_map fun claim mem => ?_]
      rw [placementItems_eq (plain.sides claim mem)]) read checked
  exact ⟨by simp [own], hasRule_of_check own rule (checkRule_of_check own checked), automaton⟩

theorem reads_automatonEntry : Reads automatonEntry fun entry =>
    .array (.list .integer entry.1 :: entry.2.flatMap fun claim => [.string claim.1, .integer claim.2]).toArray := by
  intro value _ h
  unfold automatonEntry at h
  split at h
  next =>
    simp only [bind_eq_ok, item_eq_ok, pure_eq_ok] at h
    obtain ⟨_, children, _, side, _, offset, rfl⟩ := h
    rw [reads_integer.list _ _ children, reads_side _ _ side, reads_integer _ _ offset]
    rfl
  next => cases h

theorem has_of_readAutomaton (read : readAutomaton value = .ok c) (checked : Rule.check c = .ok result) :
    c.fields = none ∧ value.HasAutomaton automatonState c.automaton := by
  refine hasAutomaton_of_check reads_automatonEntry (fun entry plain => ?_) (reader_of_readCertificate read) checked
  simp only [automatonState, Entry.state, Value.naturals_map plain.children, List.flatMap_def, List.map_map]
  rw [List.map_congr_left fun claim mem => (placementItems_eq (plain.sides claim mem)).symm]
  rfl

theorem has_of_readTiles {c : Tiles.Certificate} {result : Tiles.Result} (read : readTiles value = .ok c)
    (checked : Tiles.check c = .ok result) : value.HasRule c.rule := by
  obtain ⟨-, -, read⟩ := bind_eq_ok.1 read
  have read := reader_of_readCertificate read
  simp only [Tiles.check, bind_eq_ok, exists_unit, pure_eq_ok] at read checked
  obtain ⟨_, rule, _, -, rfl⟩ := read
  obtain ⟨-, wellFormed, -⟩ := checked
  exact hasRule_of_check rfl rule wellFormed

end GreedyQueens.Command
