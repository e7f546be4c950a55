import GreedyQueens.Tiles.Proof.TrueState
import GreedyQueens.Tiles.Valid
/-!
The true state knows every attacker of a square in the band, if the earlier pieces are in theirs.

A lower piece attacks no upper square. An upper piece attacks a lower square along its row or its antidiagonal, and then the
letter that says so has been read. A leap comes from a recent piece, and is too short to change sides.
-/
namespace GreedyQueens.Tiles

variable {r : Rule} {q : Nat → Nat} {m z : Nat}

theorem le_reach {l : Nat × Int} (mem : l ∈ r.leaps) : l.1 ≤ reach r := by
  unfold reach
  generalize r.leaps = leaps at mem
  induction mem with
  | head => exact Nat.le_max_left _ _
  | tail _ _ ih => exact Nat.le_trans ih (Nat.le_max_right _ _)

/-- A piece left of column `m` shares a line with its row `z`. -/
def OnLine (r : Rule) (q : Nat → Nat) (m z : Nat) : Prop :=
  ∃ n < m, q n = z ∨ n + z = m + q n ∨ (r.greedy ∧ n + q n = m + z)

theorem upper_lines (side : m ≤ z) (low : s m ≤ z + 16) {x : Nat} :
    let σ := trueState r q m x
    let o := (z : Int) - s m
    σ.upperRows o ∨ σ.upperDiagonals o ∨ σ.upperAntidiagonals o ↔ OnLine r q m z := by
  simp only [trueState]
  constructor
  · rintro (⟨-, n, lt, _, _⟩ | ⟨-, n, lt, _, _⟩ | ⟨-, greedy, n, lt, _, _⟩)
    · exact ⟨n, lt, .inl (by omega)⟩
    · exact ⟨n, lt, .inr (.inl (by omega))⟩
    · exact ⟨n, lt, .inr (.inr ⟨greedy, by omega⟩)⟩
  · rintro ⟨n, lt, row | diagonal | ⟨greedy, antidiagonal⟩⟩
    · exact .inl ⟨by omega, n, by omega⟩
    · exact .inr (.inl ⟨by omega, n, by omega⟩)
    · exact .inr (.inr ⟨by omega, greedy, n, by omega⟩)

theorem lower_lines (earlier : ∀ n < m, InBand (placement n (q n))) (side : z < m) (low : p m ≤ z + 16) (high : z ≤ p m + 16) :
    let σ := trueState r q m (p m + 17)
    let o := (z : Int) - p m
    σ.lowerRows o ∨ σ.lowerDiagonals o ∨ σ.lowerAntidiagonals o ↔ OnLine r q m z := by
  simp only [trueState]
  constructor
  · rintro (⟨-, n, lt, -, _⟩ | ⟨-, n, lt, -, _⟩ | ⟨-, greedy, n, lt, -, _⟩)
    · exact ⟨n, lt, .inl (by omega)⟩
    · exact ⟨n, lt, .inr (.inl (by omega))⟩
    · exact ⟨n, lt, .inr (.inr ⟨greedy, by omega⟩)⟩
  · rintro ⟨n, lt, row | diagonal | ⟨greedy, antidiagonal⟩⟩
    · exact .inl ⟨by omega, n, by omega⟩
    · exact .inr (.inl ⟨by omega, n, by omega⟩)
    · have := inBand_iff.1 (earlier n lt)
      have := unread_above (m := m) (n := n)
      exact .inr (.inr ⟨by omega, greedy, n, by omega⟩)

theorem leap_iff (bounded : Bounded r) (far : 186 ≤ m) (earlier : ∀ n < m, InBand (placement n (q n)))
    (inBand : InBand (placement m z)) {x : Nat} {l : Nat × Int} (mem : l ∈ r.leaps) :
    let P := placement m z
    (∃ Q, (trueState r q m x).recent[l.1 - 1]? = some Q ∧ Q.upper = P.upper ∧
      base P.upper m + P.offset = base P.upper (m - l.1) + Q.offset + l.2) ↔ ∃ n < m, m = n + l.1 ∧ z = q n + l.2 := by
  obtain ⟨pos, short, flat⟩ := bounded.leaps l mem
  have recent : (trueState r q m x).recent[l.1 - 1]? = some (placement (m - l.1) (q (m - l.1))) := by
    have := le_reach mem
    simp only [trueState]
    rw [List.getElem?_map, List.getElem?_range (by omega), Option.map_some, show m - 1 - (l.1 - 1) = m - l.1 by omega]
  simp only [recent, Option.some.injEq, exists_eq_left', base_add_offset]
  constructor
  · rintro ⟨side, hit⟩
    rw [← side, base_add_offset] at hit
    exact ⟨m - l.1, by omega, by omega, hit⟩
  · rintro ⟨n, lt, column, hit⟩
    rw [show m - l.1 = n by omega]
    suffices side : (placement n (q n)).upper = (placement m z).upper from ⟨side, by rwa [← side, base_add_offset]⟩
    have := inBand_iff.1 (earlier n lt)
    have := inBand_iff.1 inBand
    have := leap_short (n := n) far (by omega)
    have := sizes m
    simp only [placement, decide_eq_decide]; omega

theorem attacks_iff (bounded : Bounded r) (far : 186 ≤ m) (earlier : ∀ n < m, InBand (placement n (q n)))
    (inBand : InBand (placement m z)) :
    (trueState r q m (p m + 17)).Attacks r m (placement m z) ↔ ∃ n < m, r.Attacks n (q n) m z := by
  have kinds : (∃ n < m, r.Attacks n (q n) m z) ↔ OnLine r q m z ∨ ∃ l ∈ r.leaps, ∃ n < m, m = n + l.1 ∧ z = q n + l.2 := by
    simp only [Rule.Attacks, OnLine, ← or_assoc]
    exact ⟨fun ⟨n, lt, hit⟩ => hit.imp (⟨n, lt, ·⟩) fun ⟨l, mem, hit⟩ => ⟨l, mem, n, lt, hit⟩,
      fun h => h.elim (fun ⟨n, lt, hit⟩ => ⟨n, lt, .inl hit⟩) fun ⟨l, mem, n, lt, hit⟩ => ⟨n, lt, .inr ⟨l, mem, hit⟩⟩⟩
  rw [kinds]
  refine or_congr ?_ (exists_congr fun l => and_congr_right (leap_iff bounded far earlier inBand))
  rcases inBand_iff.1 inBand with ⟨side, low, -⟩ | ⟨side, low, high⟩
  · rw [placement_upper side]; exact upper_lines side low
  · rw [placement_lower side]; exact lower_lines earlier side low high

end GreedyQueens.Tiles
