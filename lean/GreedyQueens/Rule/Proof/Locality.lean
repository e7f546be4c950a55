import GreedyQueens.Rule.Proof.Settled
/-! Far from the origin, whatever attacks a square of a band stands in a short run or below it. -/
namespace GreedyQueens.Rule

variable {r : Rule} {A : Automaton} {f : Frame} {v : Nat}

/-- Each piece is within B of s(n) on side U, and of p(n) on side L. -/
theorem row_bounds (h : A.Shape) (fits : f.Fits r A) (layer : v ≤ r.value) (n : Nat) :
    (if A.upper v n then A.s n else A.p n : Nat) ≤ A.row v n + f.B ∧
      A.row v n ≤ (if A.upper v n then A.s n else A.p n : Nat) + f.B := by
  have := fits.offsets _ (List.mem_range.2 (h.stateOf_lt n)) v (List.mem_range.2 (by omega))
  simp only [Automaton.row, Automaton.upper]
  by_cases side : ((A.state (A.stateOf n)).claim v).upper <;> simp [side] <;> omega

/-- The squares of which a band's cell asks something: the band, and for diagonals one more. -/
def InBand (B : Nat) (m : Move) (i : Nat) : Prop := i ≤ 2 * B + 2 ∨ m = .diagonal ∧ i = 2 * B + 3

/--
The columns `x` that the test of the run `a`, ..., `b` - 1 counts as attackers of a band of column `n`: earlier
grandchildren of the same side and, for the lower band, upper pieces of the run by rows and of its children by antidiagonals.
-/
def Visible (A : Automaton) (v a b : Nat) (upper : Bool) (m : Move) (n x : Nat) : Prop :=
  A.s (A.s a) ≤ x ∧ x < n ∧ A.upper v x = upper ∨
  m = .row ∧ upper = false ∧ a ≤ x ∧ x < b ∧ A.upper v x ∨
  m = .antidiagonal ∧ upper = false ∧ A.s a ≤ x ∧ x < A.s b ∧ A.upper v x

/-- Column `n` is a grandchild of the run `a`, ..., `b` - 1, and not of its margins. -/
structure Central (A : Automaton) (f : Frame) (a b n : Nat) : Prop where
  far : f.far ≤ a
  left : a + f.left ≤ A.p (A.p n)
  right : A.p (A.p n) + f.right < b

theorem lineage (h : A.Shape) (n : Nat) :
    n = A.p n + A.p (A.p n) + A.t (A.p n) + A.t n ∧ A.s n = n + A.p n + A.t n ∧ A.t n + A.t (A.p n) ≤ 1 := by
  have := h.parent n
  have := (h.parent (A.p n)).2.1
  omega

/-- Far out, a column, its parent and its grandparent lie far apart. -/
theorem Central.spread (h : A.Shape) (fits : f.Fits r A) {a b n : Nat} (central : Central A f a b n) :
    2 * f.left ≤ A.p n ∧ A.p n + A.t n + 2 * f.left ≤ n ∧ A.s n = n + A.p n + A.t n := by
  have := central.far
  have := central.left
  have := fits.far
  have := lineage h n
  have := (lineage h (A.p n)).1
  omega

theorem p_mono (h : A.Shape) {x n : Nat} (le : x ≤ n) : A.p x ≤ A.p n :=
  h.le_p_iff.2 (Nat.le_trans (h.p_spec x).1 le)

section
variable (h : A.Shape) (fits : f.Fits r A) (layer : v ≤ r.value) {a b n x i : Nat} {upper : Bool} {m : Move}
  (central : Central A f a b n) (has : r.Has m) (band : InBand f.B m i)
  (hit : m.Hits x (A.row v x) n (A.base f.B upper n + i))
include h fits layer central has hit

/-- No earlier lower piece attacks the upper band. -/
theorem no_lower_attacker (side : A.upper v x = false) (hu : upper = true) : n ≤ x := by
  refine Nat.le_of_not_lt fun earlier => ?_
  have bound := (row_bounds h fits layer x).2
  have := central.spread h fits
  have := fits.left
  have := p_mono h (Nat.le_of_lt earlier)
  have : A.p x ≤ x := by have := (lineage h x).1; omega
  cases m with
  | leap l => have := (fits.leaps l has).2; simp [Move.Hits, side, hu, A.base_upper] at hit bound; omega
  | _ => simp [Move.Hits, side, hu, A.base_upper] at hit bound; omega

include band

/-- An attacker of the band's own side is a grandchild of the run. -/
theorem same_side_attacker (side : A.upper v x = upper) : A.s (A.s a) ≤ x := by
  refine h.le_p_iff.1 (h.le_p_iff.1 (Nat.le_of_not_lt fun outside => ?_))
  have bounds := row_bounds h fits layer x
  have := fits.left
  have grandparents : A.p (A.p x) + f.left < A.p (A.p n) := by have := central.left; omega
  have parents : A.p x + 2 * f.B + 4 ≤ A.p n := by
    have := (h.s_stretch (x := A.p (A.p x) + 1) (y := A.p (A.p n)) (by omega)).1
    have := (h.p_spec (A.p x)).2
    have := (h.p_spec (A.p n)).1
    clear bounds; omega
  have := lineage h n
  have := lineage h x
  clear outside
  cases m with
  | leap l => have := (fits.leaps l has).1; have := hit.1; clear bounds; omega
  | _ => cases upper <;> simp [Move.Hits, InBand, side, A.base_lower, A.base_upper] at hit band bounds <;> grind only

/-- An upper piece attacks the lower band from an earlier column: along a row from the run, or an antidiagonal from its children. -/
theorem upper_attacker (side : A.upper v x = true) (hl : upper = false) :
    x < n ∧ (m = .row ∧ a ≤ x ∧ x < b ∨ m = .antidiagonal ∧ A.s a ≤ x ∧ x < A.s b) := by
  have bounds := row_bounds h fits layer x
  have spread := central.spread h fits
  have := fits.left
  have := fits.right
  have own := (h.parent x).2.1
  have earlier : x < n := by
    have := A.s_mono (x := n) (y := x)
    have (l) (leap : m = .leap l) := (fits.leaps l (by subst leap; exact has)).2
    cases m <;> simp [Move.Hits, InBand, side, hl, A.base_lower] at hit band bounds <;> grind only
  refine ⟨earlier, ?_⟩
  have := central.left
  have := central.right
  cases m <;> simp [Move.Hits, InBand, side, hl, A.base_lower] at hit band bounds ⊢
  case row =>
    have := fun le => (h.s_stretch (x := x) (y := A.p (A.p n)) le).1
    have := fun le => (h.s_stretch (x := A.p (A.p n) + 1) (y := x) le).1
    have := h.p_spec (A.p n)
    have := (h.s_step n).2
    grind only
  case diagonal => grind only
  case antidiagonal =>
    have := A.s_mono (x := x) (y := A.p n)
    have := fun le => (h.s_stretch (x := A.p n) (y := x) le).1
    have := (h.s_stretch (x := a) (y := A.p (A.p n)) (by grind only)).1
    have := (h.s_stretch (x := A.p (A.p n) + 1) (y := b) (by grind only)).1
    have := h.p_spec (A.p n)
    have := h.parent n
    clear own; grind only
  case leap l =>
    have := fits.leaps l has
    have := (h.s_stretch (Nat.le_of_lt earlier)).2
    grind only

/-- A piece that is in line with a square of a band comes before it exactly if the run's test counts it. -/
theorem earlier_iff_visible : x < n ↔ Visible A v a b upper m n x := by
  have := same_side_attacker h fits layer central has band hit
  have := no_lower_attacker h fits layer central has hit
  have := upper_attacker h fits layer central has band hit
  clear hit band
  cases upper <;> grind [Visible]

end

theorem taken_iff_visible (h : A.Shape) (fits : f.Fits r A) (layer : v ≤ r.value) {a b n i : Nat} {upper : Bool}
    {m : Move} (central : Central A f a b n) (has : r.Has m) (band : InBand f.B m i) :
    Taken (A.row v) m n (A.base f.B upper n + i) ↔
      ∃ x, Visible A v a b upper m n x ∧ m.Hits x (A.row v x) n (A.base f.B upper n + i) :=
  exists_congr fun _ => and_congr_left (earlier_iff_visible h fits layer central has band)

end GreedyQueens.Rule
