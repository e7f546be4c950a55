import GreedyQueens.Game.Statement
/-!
Every game has exactly one Sprague-Grundy function. A move goes to an earlier column or lower in its own, so play ends,
and a square has finitely many moves, so some number is the value of none.
-/
namespace GreedyQueens.Game

variable {r : Rule} {g g' : Nat → Nat → Nat} {n y x z : Nat}

/-- A move goes down the column, or is an attack backwards. -/
theorem move_iff : Move r (n, y) (x, z) ↔ x = n ∧ z < y ∨ x < n ∧ r.Attacks x z n y := by
  constructor
  · intro move
    cases move with
    | left pos => exact .inr ⟨by omega, .inl rfl⟩
    | down pos => exact .inl ⟨rfl, by omega⟩
    | downLeft pos => exact .inr ⟨by omega, .inr (.inl (by omega))⟩
    | upLeft pos greedy => exact .inr ⟨by omega, .inr (.inr (.inl ⟨greedy, by omega⟩))⟩
    | leap pos mem row => exact .inr ⟨by omega, .inr (.inr (.inr ⟨_, mem, rfl, row⟩))⟩
  · rintro (⟨rfl, lower⟩ | ⟨earlier, attacks⟩)
    · obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt lower)
      exact .down (by omega)
    obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt earlier)
    have pos : 0 < k := by omega
    rcases attacks with rfl | _ | ⟨greedy, _⟩ | ⟨⟨k', l⟩, mem, column, row⟩
    · exact .left pos
    · exact (by omega : z + k = y) ▸ .downLeft pos
    · exact (by omega : y + k = z) ▸ .upLeft pos greedy
    · exact .leap pos ((by omega : k' = k) ▸ mem) row

instance : Decidable (r.Attacks x z n y) := inferInstanceAs (Decidable (_ ∨ _))

instance : Decidable (Move r (n, y) (x, z)) := decidable_of_iff _ move_iff.symm

/-- No leap goes further up or down than this. -/
def reach (r : Rule) : Nat := (r.leaps.map (·.2.natAbs)).max?.getD 0

theorem Move.near (move : Move r (n, y) (x, z)) : x ≤ n ∧ z ≤ y + n + reach r ∧ (x < n → y ≤ z + n + reach r) := by
  rcases move_iff.1 move with _ | ⟨_, _ | _ | _ | ⟨l, mem, _⟩⟩ <;> try omega
  have : l.2.natAbs ≤ reach r := List.le_max?_getD_of_mem (List.mem_map_of_mem (f := (·.2.natAbs)) mem)
  omega

/-- The squares one move away. -/
def options (r : Rule) (n y : Nat) : List (Nat × Nat) :=
  (List.range (n + 1)).flatMap fun x => ((List.range (y + n + reach r + 1)).filter fun z => Move r (n, y) (x, z)).map (x, ·)

theorem mem_options : (x, z) ∈ options r n y ↔ Move r (n, y) (x, z) := by
  have := Move.near (r := r) (n := n) (y := y) (x := x) (z := z)
  simp only [options, List.mem_flatMap, List.mem_map, List.mem_filter, List.mem_range, decide_eq_true_eq]
  grind

theorem IsMex.unique {P : Nat → Prop} {a b : Nat} (ha : IsMex P a) (hb : IsMex P b) : a = b :=
  Nat.le_antisymm (Nat.le_of_not_lt fun lt => hb.1 (ha.2 b lt)) (Nat.le_of_not_lt fun lt => ha.1 (hb.2 a lt))

theorem exists_mex (values : List Nat) : ∃ m, IsMex (· ∈ values) m := by
  suffices ∀ k, k ∉ values → ∃ m, IsMex (· ∈ values) m from
    this (values.max?.getD 0 + 1) fun mem => Nat.not_succ_le_self _ (List.le_max?_getD_of_mem mem)
  intro k
  induction k using Nat.strongRecOn with
  | ind k ih =>
    intro missing
    by_cases least : ∀ v < k, v ∈ values
    · exact ⟨k, missing, least⟩
    · obtain ⟨v, lt, missing⟩ : ∃ v, v < k ∧ v ∉ values := by simpa using least
      exact ih v lt missing

/-- The Sprague-Grundy function. -/
noncomputable def grundy (r : Rule) (n y : Nat) : Nat :=
  (exists_mex ((options r n y).attach.map fun ⟨(x, z), _⟩ => grundy r x z)).choose
termination_by (n, y)
decreasing_by all_goals
  rcases move_iff.1 (mem_options.1 ‹_›) with ⟨rfl, lower⟩ | ⟨earlier, -⟩
  · exact .right _ lower
  · exact .left _ _ earlier

theorem isGrundy_grundy (r : Rule) : IsGrundy r (grundy r) := fun n y => by
  have mex : IsMex (· ∈ (options r n y).attach.map fun ⟨(x, z), _⟩ => grundy r x z) (grundy r n y) := by
    rw [grundy]; exact Exists.choose_spec (exists_mex _)
  simpa [mem_options] using mex

/-- A table that obeys the mex rule on a part of the board that no move leaves is right on that part. -/
theorem IsGrundy.eq_on (h : IsGrundy r g) {part : Nat → Nat → Prop}
    (closed : ∀ n y x z, part n y → Move r (n, y) (x, z) → part x z)
    (obeys : ∀ n y, part n y → IsMex (fun v => ∃ x z, Move r (n, y) (x, z) ∧ g' x z = v) (g' n y))
    (inside : part n y) : g n y = g' n y := by
  induction n using Nat.strongRecOn generalizing y with
  | ind n earlier =>
    induction y using Nat.strongRecOn with
    | ind y lower =>
      have same (x z : Nat) (move : Move r (n, y) (x, z)) : g x z = g' x z := by
        have := closed n y x z inside move
        rcases move_iff.1 move with ⟨rfl, lt⟩ | ⟨lt, -⟩
        · exact lower z lt this
        · exact earlier x lt this
      have values (v : Nat) : (∃ x z, Move r (n, y) (x, z) ∧ g x z = v) ↔ ∃ x z, Move r (n, y) (x, z) ∧ g' x z = v :=
        exists₂_congr fun x z => and_congr_right fun move => by rw [same x z move]
      exact IsMex.unique (by simpa only [values] using h n y) (obeys n y inside)

theorem IsGrundy.unique (h : IsGrundy r g) (h' : IsGrundy r g') : g = g' :=
  funext fun _ => funext fun _ => h.eq_on (part := fun _ _ => True) (by simp) (fun n y _ => h' n y) trivial

end GreedyQueens.Game
