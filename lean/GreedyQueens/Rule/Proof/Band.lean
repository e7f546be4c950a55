import GreedyQueens.Rule.Proof.Locality
/-! The cells of a column's two bands: what they show, and that the column is settled if both are met. -/
namespace GreedyQueens.Rule

variable {r : Rule} {A : Automaton} {f : Frame} {v : Nat}

abbrev cellAt (A : Automaton) (B v : Nat) (upper : Bool) (n : Nat) : Cell := bandCell B v upper (A.state (A.stateOf n))

/-- What the cell of a band of column `n` asks is true of the real board. -/
def BandMet (r : Rule) (A : Automaton) (B v : Nat) (upper : Bool) (n : Nat) : Prop :=
  (cellAt A B v upper n).Met r fun m i => Taken (A.row v) m n (A.base B upper n + i)

theorem height_eq (h : A.Shape) (B v n : Nat) :
    height (A.state (A.stateOf n)) B v = A.row v n - A.base B (A.upper v n) n := by
  rw [← h.column_row]
  simp only [height, Column.row, Column.base, Automaton.base, Automaton.column, Automaton.upper]
  cases ((A.state (A.stateOf n)).claim v).upper <;> simp <;> omega

section
variable (h : A.Shape) {B n i : Nat} {upper : Bool}
include h

theorem testBit_piece :
    (cellAt A B v upper n).piece.testBit i ↔ A.upper v n = upper ∧ A.row v n = A.base B upper n + i := by
  simp only [bandCell, height_eq h, ← Automaton.upper.eq_1]
  split <;> simp [*]; omega

theorem testBit_held (held : (cellAt A B v upper n).held.testBit i) : ∃ u < v, A.row u n = A.base B upper n + i := by
  obtain ⟨u, lower, bit⟩ := testBit_union.1 held
  exact ⟨u, lower, ((testBit_piece h).1 bit).2⟩

theorem testBit_need : (cellAt A B v upper n).need.testBit i ↔
    if A.upper v n = upper then A.base B upper n + i < A.row v n else upper = false ∧ i ≤ 2 * B + 2 := by
  simp only [bandCell, height_eq h, ← Automaton.upper.eq_1]
  split
  · simp [*]; omega
  · cases upper <;> simp; omega

theorem base_succ : A.base B upper (n + 1) = A.base B upper n + (cellAt A B v upper n).step := by
  have := h.width_add_t n
  cases upper <;> simp [A.base_lower, A.base_upper, A.s_succ, bandCell, Automaton.width] at * <;> omega

end

variable (h : A.Shape) (fits : f.Fits r A) (layer : v ≤ r.value)
include h fits layer

theorem piece_in_band (n : Nat) :
    A.base f.B (A.upper v n) n ≤ A.row v n ∧ A.row v n ≤ A.base f.B (A.upper v n) n + (2 * f.B + 2) := by
  have bounds := row_bounds h fits layer n
  have := h.parent n
  cases side : A.upper v n <;> simp [side, A.base_lower, A.base_upper] at bounds ⊢ <;> omega

/-- A band's cell asks only about squares in the band. -/
theorem met_congr {upper : Bool} {n : Nat} {P Q : Move → Nat → Prop} (met : (cellAt A f.B v upper n).Met r P)
    (same : ∀ m i, r.Has m → InBand f.B m i → (P m i ↔ Q m i)) : (cellAt A f.B v upper n).Met r Q := by
  have := piece_in_band h fits layer n
  refine ⟨fun i bit m has => ?_, fun i bit => (met.need i bit).imp_right ?_,
    fun i bit => (same .row i trivial ?_).1 (met.rowEdge i bit),
    fun i bit => (same .diagonal i trivial ?_).1 (met.diagonalEdge i bit)⟩
  · obtain ⟨rfl, _⟩ := (testBit_piece h).1 bit
    exact mt (same m i has (.inl (by omega))).2 (met.piece i bit m has)
  · rintro ⟨m, has, hit⟩
    refine ⟨m, has, (same m i has (.inl ?_)).1 hit⟩
    rw [testBit_need h] at bit
    split at bit
    · subst upper; omega
    · exact bit.2
  · cases upper <;> simp [bandCell, InBand] at bit ⊢; omega
  · cases upper <;> simp [bandCell, InBand] at bit ⊢ <;> omega

/-- Far out, the two bands lie on their own sides of the main diagonal, and so their cells ask all that matters. -/
theorem settled_of_bands {n : Nat} (far : f.far + f.left ≤ A.p (A.p n)) (met : ∀ upper, BandMet r A f.B v upper n) :
    Settled r A f.B v n := by
  have band := piece_in_band h fits layer n
  have places : 0 ≤ A.base f.B false n ∧ A.base f.B false n + (2 * f.B + 2) < n ∧ n ≤ A.base f.B true n ∧
      r.first.length ≤ n := by
    have := fits.left
    have := fits.far
    have := fits.first
    have := h.parent n
    have := h.parent (A.p n)
    have := h.parent (A.p (A.p n))
    rw [A.base_lower, A.base_upper]; omega
  refine ⟨?_, ?_, fun _ => by omega, ?_, fun _ upper y _ below low high => ?_, fun y _ edge => ?_,
    fun y _ edge => ?_, fun y _ edge => ?_⟩
  · cases side : A.upper v n <;> rw [side] at band <;> omega
  · cases side : A.upper v n <;> rw [side] at band <;> simp <;> omega
  · obtain ⟨i, hi⟩ := Int.le.dest band.1
    exact hi ▸ (met _).piece i ((testBit_piece h).2 ⟨rfl, hi.symm⟩)
  · obtain ⟨i, rfl⟩ := Int.le.dest low
    refine ((met upper).need i ((testBit_need h).2 ?_)).imp_left (testBit_held h)
    cases side : A.upper v n <;> cases upper <;> rw [side] at band <;> simp <;> omega
  · simpa [edge] using (met false).rowEdge 0 (testBit_square.2 rfl)
  · simpa [edge] using (met false).diagonalEdge (2 * f.B + 3) (testBit_square.2 rfl)
  · simpa [edge] using (met true).diagonalEdge 0 (testBit_square.2 rfl)

end GreedyQueens.Rule
