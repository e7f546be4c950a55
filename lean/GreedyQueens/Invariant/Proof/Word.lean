import GreedyQueens.Invariant.Proof.Rows
/-! What the step learns from true pieces of the queen word. -/
namespace GreedyQueens.Invariant

variable {q : Nat → Nat} {graph : Graph} {L i k l m n r : Nat}

/-- The `k` symbols from index `i` on, as a list. -/
def symbols (q : Nat → Nat) (i k : Nat) : List Char := (List.range' i k).map (symbol q)

@[simp] theorem toList_word : (word q i k).toList = symbols q i k := String.toList_ofList

@[simp] theorem length_symbols : (symbols q i k).length = k := by simp [symbols]

@[simp] theorem symbols_zero : symbols q i 0 = [] := rfl

theorem symbols_succ : symbols q i (k + 1) = symbol q i :: symbols q (i + 1) k := rfl

theorem symbols_append : symbols q i k ++ symbols q (i + k) l = symbols q i (k + l) := by
  simp [symbols, ← List.map_append]

theorem symbols_concat : symbols q i k ++ [symbol q (i + k)] = symbols q i (k + 1) := symbols_append (l := 1)

theorem take_symbols (h : k ≤ l) : (symbols q i l).take k = symbols q i k := by
  obtain ⟨more, rfl⟩ := Nat.exists_eq_add_of_le h
  rw [← symbols_append, List.take_left' length_symbols]

theorem drop_symbols : (symbols q i l).drop k = symbols q (i + k) (l - k) := by
  simp [symbols, ← List.map_drop]

theorem symbol_eq : symbol q i = symbolOf (i < q i) (∃ x < i, q x = i) := by
  unfold symbol symbolOf; split <;> split <;> simp [*]

theorem columnBit_symbol : columnBit (symbol q i) = decide (i < q i) :=
  symbol_eq ▸ (by decide : ∀ u b, columnBit (symbolOf u b) = u) _ _

theorem rowBit_symbol : rowBit (symbol q i) = decide (∃ x < i, q x = i) :=
  symbol_eq ▸ (by decide : ∀ u b, rowBit (symbolOf u b) = b) _ _

theorem rowBit_symbols (h : r < l) : (symbols q m l)[r]?.any rowBit ↔ ∃ x < m + r, q x = m + r := by
  simp [symbols, h, rowBit_symbol]

theorem columnBits_symbols : U q i + (symbols q (i + 1) k).countP columnBit = U q (i + k) := by
  induction k with
  | zero => simp
  | succ k ih =>
    rw [← symbols_concat, ← Nat.add_assoc, U_succ, ← ih, Nat.add_right_comm i 1 k]
    simp [List.countP_cons, columnBit_symbol, Nat.add_assoc]

theorem shift_word (h : 0 < L) : shift (word q i L) (symbol q (i + L)) = word q (i + 1) L := by
  obtain ⟨L, rfl⟩ := Nat.exists_eq_add_one.2 h
  apply String.toList_injective
  rw [shift, String.toList_push, String.toList_copy_drop, toList_word, toList_word, drop_symbols]
  rw [← symbols_concat, Nat.add_sub_cancel, Nat.add_right_comm i 1 L, Nat.add_assoc]

theorem foldl_shift_word (h : 0 < L) : (symbols q (i + L) k).foldl shift (word q i L) = word q (i + k) L := by
  induction k with
  | zero => rfl
  | succ k ih =>
    rw [← symbols_concat, List.foldl_append, ih, Nat.add_right_comm]
    exact shift_word h

/-- The symbols before index `n` follow the graph. -/
def FollowsUpTo (q : Nat → Nat) (L : Nat) (graph : Graph) (n : Nat) : Prop :=
  ∀ i ≥ 1, i + L < n → symbol q (i + L) ∈ graph (word q i L)

/-- A request that stays before index `n` has a branch that is answered with the real symbols. -/
theorem real_mem_need (follows : FollowsUpTo q L graph n) (hL : 0 < L) (hm : L < m) (hk : m + k ≤ n) :
    symbols q m (max l k) ∈ need graph (word q (m - L) L) k (symbols q m l) := by
  obtain ⟨i, rfl⟩ := Nat.exists_eq_add_of_le' (Nat.le_of_lt hm)
  rw [need, length_symbols, Nat.add_sub_cancel]
  generalize missing : k - l = more
  induction more generalizing l with
  | zero => simp [extend, show max l k = l by omega]
  | succ more ih =>
    rw [extend, foldl_shift_word hL, List.mem_flatMap]
    refine ⟨_, follows (i + l) (by omega) (by omega), ?_⟩
    rw [Nat.add_right_comm i l L, symbols_concat, show max l k = max (l + 1) k by omega]
    exact ih (by omega)

theorem anyUpper_symbols {slope target base : Int} :
    anyUpper slope target ((i + 1 : Nat) - m) (U q i - base) (symbols q (i + 1) k) ↔
      ∃ x, i < x ∧ x ≤ i + k ∧ x < q x ∧ slope * (x - m) + (U q x - base) = target := by
  induction k generalizing i with
  | zero => simp [anyUpper]; omega
  | succ k ih =>
    have ih := @ih (i + 1)
    have hU := U_succ q i
    rw [symbols_succ, anyUpper, columnBit_symbol, show ((i + 1 : Nat) : Int) - m + 1 = (i + 1 + 1 : Nat) - m by omega]
    split at hU
    next upper =>
      rw [show (U q i : Int) - base + 1 = U q (i + 1) - base by omega]
      simp only [upper, decide_true, if_true, Bool.or_eq_true, beq_iff_eq, ih]
      constructor
      · rintro (h | ⟨x, _, _, h⟩)
        · exact ⟨i + 1, by omega, by omega, upper, h⟩
        · exact ⟨x, by omega, by omega, h⟩
      · rintro ⟨x, _, _, h⟩
        by_cases first : x = i + 1
        · exact .inl (first ▸ h.2)
        · exact .inr ⟨x, by omega, by omega, h⟩
    next notUpper =>
      rw [show U q i = U q (i + 1) by omega]
      simp only [notUpper, decide_false, Bool.false_eq_true, if_false, ih]
      exact exists_congr fun x => by grind

/-- No upper queen is overlooked: one that is older than the stored columns is below the target, and one that
is newer is above it. -/
theorem stored_iff {slope target : Int} (hL : 4 ≤ L) (hm : L < m) (hslope : slope = 1 ∨ slope = 2)
    (low : -4 ≤ target) (high : target ≤ slope * l) :
    stored (word q (m - L) L) (symbols q m l) slope target ↔
      ∃ x, x < q x ∧ slope * (x - m) + (U q x - U q (m - 1)) = target := by
  obtain ⟨i, rfl⟩ : ∃ i, m = i + 1 + 4 := ⟨m - 5, by omega⟩
  have newest : ((word q (i + 1 + 4 - L) L).takeEnd 4).copy.toList = symbols q (i + 1) 4 := by
    rw [String.toList_copy_takeEnd, toList_word, length_symbols, drop_symbols]
    congr 1 <;> omega
  have bits := columnBits_symbols (q := q) (i := i) (k := 4)
  have all := anyUpper_symbols (q := q) (i := i) (k := 4 + l) (m := i + 1 + 4) (slope := slope) (target := target)
    (base := U q (i + 4))
  rw [show ((i + 1 : Nat) : Int) - (i + 1 + 4 : Nat) = -4 by omega,
    show (U q i : Int) - U q (i + 4) = -(symbols q (i + 1) 4).countP columnBit by omega] at all
  simp only [stored, newest, symbols_append, all, show i + 1 + 4 - 1 = i + 4 by omega]
  refine exists_congr fun x => ⟨fun ⟨_, _, found⟩ => found, fun ⟨upper, hit⟩ => ?_⟩
  have := fun h : x ≤ i + 4 => U_mono q h
  have := fun h : i + 4 < x => U_lt_U h upper
  clear all bits
  rcases hslope with rfl | rfl <;> omega

end GreedyQueens.Invariant
